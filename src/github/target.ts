import type { GitHub } from '../source/github-client.js';
import { unlessMissing } from '../source/github-failure.js';
import { UsageError } from '../util/errors.js';
import { fetchPull, findPulls, isFork, pullOf, type Pull, type PullData } from './pull.js';
import type { WorkflowEvent } from './runner.js';

/** What a run is to score. `head` gets the status. */
export type RunTarget =
  | { kind: 'pull'; head: string; pull: Pull; isRelayed?: boolean }
  | { kind: 'queue'; head: string; base: string; pullNumber?: number }
  | { kind: 'push'; head: string; base?: string }
  | { kind: 'audit'; head: string };

interface Skip {
  kind: 'skip';
  reason: string;
}

interface Payload {
  pull_request?: { number: number; head?: { sha?: string }; base?: { ref?: string } };
  merge_group?: { head_sha: string; base_sha: string; head_ref?: string };
  workflow_run?: WorkflowRun;
  repository?: { default_branch?: string };
  before?: string;
  deleted?: boolean;
}

interface WorkflowRun {
  event?: string;
  head_sha: string;
  head_branch: string;
  head_repository?: { full_name: string } | null;
  actor?: { login: string } | null;
}

const EVENTS =
  'pull_request, pull_request_target, merge_group, push, schedule, workflow_dispatch or workflow_run';

export async function targetOf(
  github: GitHub,
  event: WorkflowEvent,
  pullNumber: string | undefined,
): Promise<RunTarget | Skip> {
  const payload = event.payload as Payload;
  if (pullNumber !== undefined) return reviewOf(await namedPull(github, pullNumber));
  if (payload.pull_request) {
    const { number, head, base } = payload.pull_request;
    // An event written by hand, for a local runner, often has only the number.
    const isWhole = head?.sha !== undefined && base?.ref !== undefined;
    return reviewOf(
      isWhole ? pullOf(github, payload.pull_request as PullData) : await fetchPull(github, number),
    );
  }
  if (payload.workflow_run) {
    return relayOf(github, payload.workflow_run, payload.repository?.default_branch);
  }
  if (payload.merge_group) {
    const { head_sha: head, base_sha: base, head_ref: ref = '' } = payload.merge_group;
    const number = /\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1];
    return { kind: 'queue', head, base, pullNumber: Number(number) || undefined };
  }
  if (event.name === 'push') {
    if (payload.deleted) return { kind: 'skip', reason: 'The push deleted a branch or a tag.' };
    const isNew = /^0*$/.test(payload.before ?? '');
    return { kind: 'push', head: event.sha, base: isNew ? undefined : payload.before };
  }
  if (event.name === 'workflow_dispatch' || event.name === 'schedule') {
    return { kind: 'audit', head: event.sha };
  }
  throw new UsageError(
    `the "${event.name}" event names nothing to review; give pr-number, or run on ${EVENTS}`,
  );
}

/** A push or an audit has a status of its own, so that it never overwrites a pull request's. */
export function statusContext({ kind }: RunTarget, statusName: string): string {
  return kind === 'push' || kind === 'audit' ? `${statusName}/${kind}` : statusName;
}

function reviewOf(pull: Pull): Extract<RunTarget, { kind: 'pull' }> {
  return { kind: 'pull', head: pull.head, pull };
}

async function namedPull(github: GitHub, text: string): Promise<Pull> {
  const number = /^#?([1-9]\d{0,9})$/.exec(text)?.[1];
  if (!number) {
    throw new UsageError(`pr-number: "${text}" is not a number; give a pull request's, such as 42`);
  }
  const pull = await unlessMissing(fetchPull(github, Number(number)));
  if (!pull) throw new UsageError(`pr-number: this repository has no pull request ${number}`);
  return pull;
}

/** Reviews the pull request of an earlier run whose token could not write. Only its head is trusted. */
async function relayOf(
  github: GitHub,
  run: WorkflowRun,
  defaultBranch: string | undefined,
): Promise<RunTarget | Skip> {
  const skip = (reason: string): Skip => ({ kind: 'skip', reason });
  if (run.event !== 'pull_request') return skip('The run was not for a pull request.');
  const repository = run.head_repository?.full_name;
  if (repository === undefined) return skip('The fork has been deleted.');
  if (!isFork(github, repository) && run.actor?.login !== 'dependabot[bot]') {
    return skip("The pull request's own run could post its review.");
  }
  const head = { repository, branch: run.head_branch, commit: run.head_sha };
  const pulls = await findPulls(github, head);
  // Of several pull requests from that branch, the one into the default branch matters most.
  const pull = pulls.find(({ baseBranch }) => baseBranch === defaultBranch) ?? pulls[0];
  if (!pull) return skip('No open pull request has that commit as its head any more.');
  return { ...reviewOf(pull), isRelayed: true };
}
