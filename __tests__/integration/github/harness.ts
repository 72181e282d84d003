import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runAction } from '../../../src/github/main.js';
import { events, startGitHub, TOKENS } from '../../support/github/index.js';

export const scratch = mkdtempSync(join(tmpdir(), 'skill-scorecard-'));
const started = [];
afterEach(() => Promise.all(started.splice(0).map((github) => github.close())));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A stand-in that is closed when the test ends. */
export async function gitHubWith(files = {}, options = {}) {
  started.push(await startGitHub(files, options));
  return started.at(-1);
}

/** Runs the action from source, on an event or a pull request. It records waits and does not sleep. */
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
    env: { XDG_CACHE_HOME: scratch },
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
