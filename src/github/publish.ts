import { verdictOf } from '../report/verdict.js';
import { annotateFindings } from './annotations.js';
import type { Assessment } from './assess.js';
import { postCheckRun } from './check-run.js';
import { updateComments } from './comments.js';
import { writeOutputs } from './outputs.js';
import type { Run } from './run.js';
import { postStatus } from './status.js';
import { renderSummary } from './view.js';
import { trackWrites } from './writes.js';

/** Puts a result everywhere that it goes. Gives whether the job succeeds. */
export async function publish(run: Run, assessment: Assessment): Promise<boolean> {
  const { runner, log, target } = run;
  const { report, configuration, range, passed, overriddenBy } = assessment;
  const { settings } = configuration;
  const verdict = verdictOf(report, { overriddenBy });
  await writeOutputs(runner, assessment);
  await runner.writeSummary(await renderSummary(run, assessment)).catch((error: unknown) => {
    log.annotate('warning', `Could not write the job summary. ${log.describe(error)}`);
  });
  for (const { path, scorecards, failures } of report.skills) {
    const [{ grade, score, max }] = scorecards;
    log.print(`${[`${grade} ${score}/${max}`, ...failures].join(', ')}: ${path}`);
  }
  for (const note of report.notes) log.print(note);

  const writes = trackWrites(log);
  const pull = target.kind === 'pull' ? range.pull : undefined;
  let url: string | undefined;
  const isTold =
    pull !== undefined &&
    (!settings.comment ||
      (await writes.attempt('comment', 'pull-requests', async () => {
        url = await updateComments(run, assessment, pull, writes);
      })));
  const hasCheckRun =
    settings['check-run'] &&
    (await writes.attempt('add the check run', 'checks', () =>
      postCheckRun(run, assessment, verdict),
    ));
  const state = passed ? 'success' : 'failure';
  const hasStatus = await writes.attempt('set the status', 'statuses', () =>
    postStatus(run, { name: settings['status-name'], state, description: verdict, url }),
  );
  writes.explainRefusals(pull);
  if (!isTold && !hasCheckRun) annotateFindings(log, report);

  // A relayed run belongs to the default branch, where a red job would blame the wrong commit.
  const succeeds = passed || (target.kind === 'pull' && target.isRelayed === true && hasStatus);
  if (succeeds) log.print(verdict);
  else log.annotate('error', verdict);
  return succeeds;
}
