import { gatingFindings, ofSeverity } from '../review/queries.js';
import type { SkillResult } from '../review/report.js';
import type { Finding } from '../rubric/scorecard.js';
import { PAGE } from '../source/github-client.js';
import { unlessMissing, unlessRefused } from '../source/github-failure.js';
import { UsageError } from '../util/errors.js';
import { folderOf, isWithin } from '../util/paths.js';
import { allFinished } from '../util/promises.js';
import { firstAndMore, listOf, quote } from '../util/text.js';
import { assess, type ReviewOutcome } from './assess.js';
import { changesBetween } from './changes.js';
import type { Conversation } from './conversation.js';
import type { Marker } from './markers.js';
import { isOverrideLabel, OVERRIDE_LABEL, type Pull, type PullData } from './pull.js';
import type { ActionRun } from './run.js';
import { pathsOf } from '../source/source.js';

/** A review, with the override label taken into account. */
export interface Decision extends ReviewOutcome {
  /** The label is there, and does not cover the failures. */
  isLabelOutdated?: boolean;
  /**
   * What the scorecard records for later runs: `head`, the commit that it shows; `label`, the id
   * of the event that applied the label; and `covers`, the commit that was the head at that time.
   */
  marker: Marker;
}

interface Labelling {
  id?: number;
  event?: string;
  created_at?: string;
  label?: { name: string };
}

export const OUTDATED_LABEL = `Failed: there are new failures since the label ${OVERRIDE_LABEL} was applied; remove it and apply it again to accept them`;

const MOST_NAMED = 5;

/** The label covers the failures that stood when it was applied. `pull` is as it is now. */
export async function decide(
  run: ActionRun,
  outcome: ReviewOutcome,
  pull: Pull | undefined,
  conversation: Conversation | undefined,
): Promise<Decision> {
  const { head } = run.target;
  if (!pull?.hasOverrideLabel || !conversation) return { ...outcome, marker: { head } };
  const [labelling, [scorecard] = []] = await allFinished([
    lastLabelling(run, pull),
    unlessRefused(conversation.list('scorecard')),
  ]);
  const label = String(labelling?.id ?? 'unknown');
  const covers = await labelledCommit(run, pull, labelling, label, scorecard?.marker);
  const marker = { head, label, covers };
  const { report } = outcome;
  if (report.passed) return { ...outcome, marker };

  const uncovered = covers === head ? [] : await failuresSince(run, outcome, pull, covers);
  if (uncovered.length === 0) return { ...outcome, marker, overriddenBy: OVERRIDE_LABEL };
  const named = listOf(
    firstAndMore(
      uncovered.map((path) => quote(path)),
      MOST_NAMED,
    ),
  );
  const note = `The label ${quote(OVERRIDE_LABEL)} covers only the failures that stood when it was applied, and not what has since failed in ${named}. To accept that too, remove the label and apply it again.`;
  const notes = [note, ...report.notes];
  return { ...outcome, report: { ...report, notes }, marker, isLabelOutdated: true };
}

async function lastLabelling(
  { github }: ActionRun,
  { number }: Pull,
): Promise<Labelling | undefined> {
  const request = { ...github.repository, ...PAGE, issue_number: number };
  const events: Labelling[] | undefined = await unlessRefused(
    github.paginate(github.rest.issues.listEvents, request),
  );
  return events?.findLast(({ event, label }) => event === 'labeled' && isOverrideLabel(label));
}

/** The commit that was the head when the label was applied, from the surest evidence there is. */
async function labelledCommit(
  run: ActionRun,
  pull: Pull,
  labelling: Labelling | undefined,
  label: string,
  recorded: Marker = {},
): Promise<string | undefined> {
  const { runner, target } = run;
  const event = runner.event.payload as {
    action?: string;
    label?: { name: string };
    pull_request?: Partial<PullData>;
  };
  if (event.action === 'labeled' && isOverrideLabel(event.label)) return target.head;
  const isRecorded = recorded.label === label;
  if (isRecorded && recorded.covers) return recorded.covers;
  // The label came after an event that already had this head.
  const isLater = event.pull_request?.labels?.some(isOverrideLabel) === false;
  if (isLater && pull.head === target.head) return target.head;

  const pushed = await headAt(run, pull, labelling?.created_at);
  if (pushed ?? isRecorded) return pushed;
  // Whoever applied the label was looking at the scorecard, which records its commit.
  if (recorded.head) return recorded.head;
  // A pull request had to pass to join the queue.
  if (target.kind === 'queue') return pull.head;
  return pull.commitCount === 1 && event.action !== 'synchronize' ? pull.head : undefined;
}

/** By GitHub's own record of pushes, since an author can give a commit any date. */
async function headAt(
  { github }: ActionRun,
  pull: Pull,
  time?: string,
): Promise<string | undefined> {
  const [owner, repo] = pull.headRepository?.split('/') ?? [];
  if (!time || !owner || !repo || !pull.headBranch) return undefined;
  const request = { owner, repo, ...PAGE, ref: `refs/heads/${pull.headBranch}` };
  const pushes = await unlessRefused(github.rest.repos.listActivities(request));
  return pushes?.data.find(({ timestamp }) => Date.parse(timestamp) <= Date.parse(time))?.after;
}

/** The paths that fail now, in a way that they did not at the labelled commit. */
async function failuresSince(
  run: ActionRun,
  { report, range }: ReviewOutcome,
  pull: Pull,
  labelled: string | undefined,
): Promise<string[]> {
  const earlier = labelled === undefined ? undefined : await assessAt(run, pull, labelled);
  const edited = earlier
    ? changesBetween(earlier.range.source.entries, range.source.entries).flatMap(pathsOf)
    : [];
  const isCovered = (skill: SkillResult) => {
    const then = earlier && sameSkillIn(earlier.report.skills, skill, report.skills);
    if (!then || newIn(gatingFindings(skill), gatingFindings(then)).length > 0) return false;
    // No model is asked about the earlier commit, so its verdict is covered while the skill is unedited.
    return !then.passed || !edited.some((path) => isWithin(folderOf(skill.path), path));
  };
  const errors = ofSeverity(report.findings, 'error');
  const failing = [
    ...newIn(errors, earlier?.report.findings ?? []),
    ...report.skills.filter((skill) => !skill.passed && !isCovered(skill)),
  ];
  return [...new Set(failing.map(({ path }) => path))];
}

/** Undefined when the commit is gone, or could not have been reviewed. */
async function assessAt(
  run: ActionRun,
  pull: Pull,
  head: string,
): Promise<ReviewOutcome | undefined> {
  try {
    const target = { kind: 'pull' as const, head, pull };
    return await unlessMissing(assess({ ...run, target }, { asksModel: false }));
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** By its path, or by its name if it has moved since. A copy under the same name is another skill. */
function sameSkillIn(
  earlier: readonly SkillResult[],
  skill: SkillResult,
  current: readonly SkillResult[],
): SkillResult | undefined {
  const hasMoved = ({ path }: SkillResult) => !current.some((each) => each.path === path);
  return (
    earlier.find(({ path }) => path === skill.path) ??
    earlier.find((each) => each.name === skill.name && hasMoved(each))
  );
}

function newIn(findings: readonly Finding[], earlier: readonly Finding[]): Finding[] {
  const known = new Set(earlier.map(({ fingerprint }) => fingerprint));
  return findings.filter(
    ({ severity, fingerprint }) => severity !== 'info' && !known.has(fingerprint),
  );
}
