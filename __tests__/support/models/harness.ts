import { join } from 'node:path';
import { stringify } from 'yaml';
import { folderWith, runCli } from '../cli.js';
import { skillText } from '../skills.js';
import { cast, SCENARIOS } from './actors.js';
import { startModelServer } from './server.js';

export const KEY = 'key-for-tests-only';
export const SKILL = 'skills/invoice-totals';
export const MODELS = [
  'anthropic/claude-sonnet-4-5',
  'openai/gpt-4.1',
  'google/gemini-2.5-pro',
  'openai-compatible/local',
];

/** The judge's work in small: a question, and a dimension with bands that a detector gives full marks. */
export const RUBRIC = `version: 1
id: small
name: Small
scale: 20
threshold: Good
grades: [{ name: Good, percent: 70 }, { name: Poor, percent: 0 }]
dimensions:
  - { id: form, name: Form, max: 10 }
  - id: depth
    name: Depth
    max: 10
    question: How deep is it?
    bands: [{ min: 0, max: 5, meaning: Shallow }, { min: 6, max: 10, meaning: Deep }]
criteria:
  - { id: plain, dimension: form, title: Write plainly, why: It is read., severity: warning, cost: 4, question: Is it plain? }
  - { id: readable, dimension: depth, title: Mend it, why: It is read., severity: info, detector: file-readable }
`;

const open = [];
afterEach(() => Promise.all(open.splice(0).map((api) => api.close())));

/** A server that is closed when the test ends. */
export async function serve(respond = cast, host = undefined) {
  const api = await startModelServer(respond, host);
  open.push(api);
  return api;
}

/**
 * A folder with one skill, a model server and a cache of its own, and the commands to run there.
 * The review for defects is off unless `settings` has `rules` of its own.
 */
export async function project({ respond, files, settings = {}, skill } = {}) {
  const api = await serve(respond);
  const cwd = folderWith({
    [`${SKILL}/SKILL.md`]: skillText(skill),
    [`${SKILL}/evals/scenarios.yml`]: SCENARIOS,
    '.github/skill-scorecard.yml': stringify({ rules: { 'model-defect': 'off' }, ...settings }),
    'small.yml': RUBRIC,
    ...files,
  });
  const cache = join(folderWith(), 'skill-scorecard');
  // Every provider's address is this server's, so that no test can reach a real one.
  const addresses = ['ANTHROPIC', 'OPENAI', 'GOOGLE_GENERATIVE_AI', 'OPENAI_COMPATIBLE'].map(
    (name) => [`${name}_BASE_URL`, api.url],
  );
  const keyless = { XDG_CACHE_HOME: join(cache, '..'), ...Object.fromEntries(addresses) };
  const keys = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY };
  const run = (args, { env = keys, ...options } = {}) =>
    runCli(args, { cwd, env: { ...keyless, ...env }, ...options });
  const parsed = async (args, options) => {
    const result = await run([...args, '--format', 'json'], options);
    if (!result.stdout) throw new Error(result.stderr);
    const report = JSON.parse(result.stdout);
    return { ...result, report, skill: report.skills[0] };
  };
  return {
    api,
    cwd,
    cache,
    run,
    score: (args = [], options) => parsed(['score', ...args], options),
    judge: (model = MODELS[3], options) =>
      parsed(['score', '--rubric', 'small.yml', '--model', model], options),
    test: (args = ['--model', MODELS[3]], options) => parsed(['test', SKILL, ...args], options),
  };
}
