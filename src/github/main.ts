import { UsageError } from '../util/errors.js';
import { connect } from '../source/github-client.js';
import { isRefusal } from '../source/github-failure.js';
import { commitReader } from '../source/github.js';
import { quote } from '../util/text.js';
import { assess } from './assess.js';
import { openLog } from './log.js';
import { publish } from './publish.js';
import type { ActionRun } from './run.js';
import type { Runner } from './runner.js';
import { fallbackStatusName } from './settings.js';
import { postStatus } from './status.js';
import { targetOf } from './target.js';
import { Writes } from './writes.js';

const READ_PERMISSIONS = 'The job needs "contents: read" and "pull-requests: read" at least.';

/** Runs the action. Gives whether the job succeeds, and never throws. */
export async function runAction(runner: Runner): Promise<boolean> {
  const log = openLog(runner);
  let run: ActionRun | undefined;
  try {
    const token = runner.input('github-token');
    if (!token) throw new UsageError("github-token: it is empty; omit it to use the workflow's");
    const github = connect({ ...runner.connection, token });
    const target = await targetOf(github, runner.event, runner.input('pr-number'));
    if (target.kind === 'skip') {
      log.print(`Nothing to review. ${target.reason}`);
      return true;
    }
    run = { runner, log, github, commits: commitReader(github), target };
    return await publish(run, await assess(run));
  } catch (error) {
    const message = log.describe(error);
    log.annotate('error', isRefusal(error) ? `${message}. ${READ_PERMISSIONS}` : message);
    runner.setOutput('passed', 'false');
    const summary = `**The skills were not scored.** ${quote(message, message.length)}\n`;
    // The log already has the message.
    await runner.writeSummary(summary).catch(() => undefined);
    if (run) await postError(run, message);
    return false;
  }
}

/** Sets an `error` status, so that a failure of the action is not mistaken for a grade. */
async function postError(run: ActionRun, message: string): Promise<void> {
  const name = await fallbackStatusName(run);
  await new Writes(run.log).attempt('set the status', 'statuses', () =>
    postStatus(run, { name, state: 'error', description: `Not scored: ${message}` }),
  );
}
