import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach } from '@jest/globals';
import { runAction } from '../../src/github/main.js';
import { events, startGitHub, TOKENS } from '../support/github/index.js';
import { skillText } from '../support/skills.js';

export const scratch = mkdtempSync(join(tmpdir(), 'skill-scorecard-'));
const started = [];
afterEach(() => Promise.all(started.splice(0).map((github) => github.close())));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A stand-in that is closed when the test ends. */
export async function gitHubWith(files = {}, options = {}) {
  started.push(await startGitHub(files, options));
  return started.at(-1);
}

export const pathOf = (name) => `skills/${name}/SKILL.md`;

/** A sound skill. Its description is its own, so that it competes with no neighbour. */
export function sound(name, parts = {}) {
  const word = name.replaceAll('-', '');
  const description = `Totals ${word}a ${word}b ${word}c invoices in ${word}d exports. Use when the user asks to add up ${word}e or ${word}f.`;
  return { [pathOf(name)]: skillText({ name, description, ...parts }) };
}

/** A skill that would not load, for a fault on line 3 that has a fix. */
export function broken(name) {
  return edit(sound(name), (text) => text.replace('. Use when', '. Trigger: use when'));
}

/** A skill with an error on each of its last `count` lines. */
export function withDeadLinks(name, count) {
  const link = (_, index) =>
    `Read [part ${index}](references/part-${index}-of-${name}.md) first.\n`;
  return edit(sound(name), (text) => `${text}\n${Array.from({ length: count }, link).join('')}`);
}

export function edit(files, change) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

export function many(count, filesOf) {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => filesOf(index)));
}

/** Runs the action from source, in this process. It records its waits and does not sleep. */
export async function run(github, event, { inputs = {}, as = TOKENS.workflow } = {}) {
  const given = { 'github-token': as.token, ...inputs };
  const [owner, repo] = github.repository.split('/');
  const result = { lines: [], annotations: [], outputs: {}, masked: [], waits: [], summary: '' };
  const start = github.requests.length;
  const succeeded = await runAction({
    event: event.payload ? event : events.pullRequest(event),
    connection: {
      owner,
      repo,
      apiUrl: github.apiUrl,
      wait: async (seconds) => void result.waits.push(seconds),
    },
    repositoryUrl: github.repositoryUrl,
    runUrl: `${github.repositoryUrl}/actions/runs/1`,
    workspace: scratch,
    temporaryFolder: scratch,
    input: (name) => String(given[name] ?? '') || undefined,
    mask: (secret) => result.masked.push(secret),
    print: (line) => result.lines.push(line),
    annotate: (level, message, place) => result.annotations.push({ level, message, ...place }),
    setOutput: (name, value) => (result.outputs[name] = value),
    writeSummary: async (markdown) => void (result.summary += markdown),
  });
  const requests = github.requests.slice(start);
  return {
    ...result,
    succeeded,
    requests,
    writes: requests.filter((name) => !/^GET|^POST \/graphql/.test(name)),
    report: result.outputs.report && JSON.parse(readFileSync(result.outputs.report, 'utf8')),
  };
}

export const pathsIn = ({ report }) => report.skills.map(({ path }) => path);
