import { locationOf } from '../report/phrases.js';
import { verdictOf } from '../report/verdict.js';
import { once } from '../util/collections.js';
import { annotateFindings } from './annotations.js';
import { passes, type ReviewOutcome } from './assess.js';
import { postCheckRun } from './check-run.js';
import { readPosts, updateComments } from './comments.js';
import { Conversation } from './conversation.js';
import { markersOf } from './markers.js';
import { writeOutputs } from './outputs.js';
import { decide, OUTDATED_LABEL, type Decision } from './override.js';
import { fetchPull } from './pull.js';
import type { ActionRun } from './run.js';
import { mayShareHead, postSharedSuccess, postStatus } from './status.js';
import { renderSummary } from './view.js';
import { Writes } from './writes.js';

interface Posted {
  decision: Decision;
  verdict: string;
  /** Whether comments or a check run show the findings, or comments are switched off. */
  showsFindings: boolean;
  hasStatus: boolean;
}

/** Puts a result everywhere that it goes. Gives whether the job succeeds. */
export async function publish(run: ActionRun, outcome: ReviewOutcome): Promise<boolean> {
  const { runner, log, target } = run;
  const writes = new Writes(log);
  let posted: Posted | undefined;
  while (!posted) posted = await post(run, outcome, writes);
  const { decision, verdict, showsFindings, hasStatus } = posted;

  await runner.writeSummary(await renderSummary(run, decision)).catch((error: unknown) => {
    log.annotate('warning', `Could not write the job summary. ${log.describe(error)}`);
  });
  for (const { path, scorecards, failures } of decision.report.skills) {
    const [{ grade, score, max }] = scorecards;
    log.print(`${[`${grade} ${score}/${max}`, ...failures].join(', ')}: ${path}`);
  }
  for (const each of decision.report.findings) log.print(`${locationOf(each)}: ${each.message}`);
  const { notes, warnings = [] } = decision.report;
  for (const note of notes) {
    if (warnings.includes(note)) log.annotate('warning', note, { title: 'A model did not answer' });
    else log.print(note);
  }
  writes.explainRefusals(target.kind === 'pull' ? decision.range.pull : undefined);
  if (!showsFindings) annotateFindings(log, decision);

  // A relayed run belongs to the default branch, where a red job would blame the wrong commit.
  const isRelayed = target.kind === 'pull' && target.isRelayed === true;
  const succeeds = passes(decision) || (isRelayed && hasStatus);
  if (succeeds) log.print(verdict);
  else log.annotate('error', verdict);
  return succeeds;
}

/**
 * Reads what may have changed during scoring, all at once, and then writes in order. Undefined when
 * the override label was removed meanwhile, so that the result has to be posted again.
 */
async function post(
  run: ActionRun,
  outcome: ReviewOutcome,
  writes: Writes,
): Promise<Posted | undefined> {
  const { github, runner, target } = run;
  const { report, range, configuration } = outcome;
  const { settings } = configuration;
  const { pull } = range;
  const name = settings['status-name'];
  const conversation = pull && new Conversation(github, pull.number, markersOf(name));
  const currentPull = pull && once(() => fetchPull(github, pull.number));

  const commentsHere = target.kind === 'pull' && settings.comment;
  const posts =
    commentsHere && conversation && currentPull
      ? readPosts(conversation, report, currentPull)
      : undefined;
  const latestPull = report.passed ? undefined : currentPull?.();
  const mayShare = report.passed || pull?.hasOverrideLabel ? mayShareHead(run) : true;
  await Promise.allSettled([posts, latestPull, mayShare]);
  // If the pull request cannot be read again, a plain failure is still posted, but an override is not.
  const now = pull?.hasOverrideLabel ? await latestPull : await latestPull?.catch(() => undefined);
  const decision = await decide(run, outcome, now ?? pull, conversation);
  const { overriddenBy, isLabelOutdated } = decision;
  const verdict = isLabelOutdated ? OUTDATED_LABEL : verdictOf(report, { overriddenBy });
  const isLabelGone = async () =>
    pull && overriddenBy && !(await fetchPull(github, pull.number)).hasOverrideLabel;
  await writeOutputs(runner, decision);

  let url: string | undefined;
  const hasComments =
    target.kind === 'pull' &&
    (await writes.attempt('comment', 'pull-requests', async () => {
      const earlier = await posts;
      url = earlier && (await updateComments(run, decision, earlier, writes));
    }));
  if (await isLabelGone()) return undefined;
  const hasCheckRun =
    settings['check-run'] &&
    (await writes.attempt('add the check run', 'checks', () =>
      postCheckRun(run, decision, verdict),
    ));
  if (hasCheckRun && (await isLabelGone())) return undefined;
  const status = { name, description: verdict, url };
  const hasStatus = await writes.attempt('set the status', 'statuses', async () => {
    if (!passes(decision)) return postStatus(run, { ...status, state: 'failure' });
    if (await mayShare) return postSharedSuccess(run, status);
    return postStatus(run, { ...status, state: 'success' });
  });
  // The write itself can be slow, and land after that of the run that the label's removal started.
  if (await isLabelGone()) return undefined;
  return { decision, verdict, showsFindings: hasComments || hasCheckRun, hasStatus };
}
