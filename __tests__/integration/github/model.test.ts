import { join } from 'node:path';
import { events, installAction, runBundle } from '../../support/github/index.js';
import { sound } from '../../support/github/skills.js';
import { judged } from '../../support/models/actors.js';
import { startModelServer } from '../../support/models/server.js';
import { gitHubWith, run, scratch } from './harness.js';

const WEAK = 'Totals invoices.';
const BETTER =
  'Totals the line items of supplier invoices in CSV exports. Use when the user asks to add up or reconcile an invoice.';
const KEY = 'test-key-of-a-model';

const api = await startModelServer((request) => judged(request, { description: BETTER }));
afterAll(() => api.close());
const inputs = {
  model: 'openai-compatible/local',
  'model-base-url': api.url,
  'model-api-key': KEY,
};

test("a fork's skill is not sent to the model", async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals', { description: WEAK }), { fork: 'someone/skills' });
  const earlier = api.requests.length;
  await run(github, events.workflowRun(pull), { inputs });
  expect(api.requests).toHaveLength(earlier);
  expect(pull.comments[0].body).toContain('comes from a fork');
});

test("the bundle posts a model's rewrite as a suggestion", async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals', { description: WEAK }));
  const installed = installAction(join(scratch, 'action'));
  const env = { XDG_CACHE_HOME: scratch };
  await runBundle(installed, github, events.pullRequest(pull), { inputs, env });
  expect(api.requests.at(-1).key).toBe(KEY);
  expect(pull.inline.map(({ body }) => body)).toEqual([expect.stringContaining(inputs.model)]);
  expect(pull.suggestions()).toMatchObject([{ first: 3, text: expect.stringContaining(BETTER) }]);
});
