import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { events, TOKENS } from '../../support/github/index.js';
import { broken } from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

const FOLDER = new URL('../../../examples/workflows/', import.meta.url);

function exampleOf(file) {
  const workflow = parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const [job] = Object.values(workflow.jobs);
  const step = job.steps.find(({ uses }) => uses.startsWith('OWNER/skill-scorecard@'));
  const inputs = JSON.parse(
    JSON.stringify(step.with ?? {}).replace('${{ inputs.pr-number }}', '1'),
  );
  // Without a key, no provider is ever called.
  delete inputs['model-api-key'];
  const writes = Object.keys(job.permissions).filter((name) => job.permissions[name] === 'write');
  return { workflow, job, inputs, writes };
}

const eventsFor = (pull) => ({
  pull_request: events.pullRequest(pull),
  pull_request_target: events.pullRequest(pull, 'pull_request_target'),
  merge_group: events.mergeGroup(pull, pull.baseSha, pull.head),
  workflow_run: events.workflowRun(pull),
  workflow_dispatch: events.dispatch(pull.head),
  schedule: events.schedule(pull.head),
  push: events.push(pull.baseSha, pull.head),
});

test.each(readdirSync(FOLDER))(
  '%s works on each of its events with its own permissions',
  async (file) => {
    const { workflow, job, inputs, writes } = exampleOf(file);
    // A label would cancel the run on the same commit, and a required check can keep that result.
    expect(workflow.concurrency).toEqual({ group: expect.any(String) });
    const github = await gitHubWith();
    const as = github.issueToken({ ...TOKENS.workflow, permissions: writes });
    const pull = github.openPull(broken('totals'), { fork: 'someone/skills' });
    for (const [name, filters] of Object.entries(workflow.on)) {
      const { outputs } = await run(github, eventsFor(pull)[name], { as, inputs });
      expect([name, outputs.grade, filters?.paths]).toEqual([name, 'F', undefined]);
      expect(github.statuses.pop().context).not.toBe(job.name);
    }
    expect(github.refusals).toEqual([]);
  },
);

test('the workflow for forks follows the main one, and judges as it does', () => {
  const [main, forks] = ['pull-request.yml', 'forks.yml'].map(exampleOf);
  expect(forks.workflow.on.workflow_run.workflows).toEqual([main.workflow.name]);
  expect(forks.inputs).toEqual(main.inputs);
});
