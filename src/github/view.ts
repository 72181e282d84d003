import { renderAudit } from '../report/comment/audit.js';
import { renderScorecard } from '../report/comment/scorecard.js';
import type { ReviewOutcome } from './assess.js';
import type { ActionRun } from './run.js';
import type { ScorecardOptions } from '../report/comment/context.js';

/** GitHub's limits, less room for a marker. */
const MOST_BYTES = { comment: 60_000, checkRun: 60_000, summary: 1_000_000 };

/** The scorecard of a change, or the ranking of an audit. */
export function renderView(
  { runner, target }: ActionRun,
  { report, configuration, range, overriddenBy }: ReviewOutcome,
  place: keyof typeof MOST_BYTES,
  inlineOf?: ScorecardOptions['inlineOf'],
): string {
  const render = target.kind === 'audit' ? renderAudit : renderScorecard;
  const urlAt = (commit: string, path: string, line?: number, endLine?: number) =>
    `${runner.repositoryUrl}/blob/${commit}/${encodePath(path)}${fragmentOf(line, endLine)}`;
  const { base } = range;
  return render(report, {
    rubrics: configuration.rubrics,
    maxBytes: MOST_BYTES[place],
    permalink: (path, ...lines) => urlAt(range.fromBase.get(path) ?? target.head, path, ...lines),
    basePermalink: base && ((...where) => urlAt(base.commit, ...where)),
    rulesUrl: rulesUrlOf(runner),
    inlineOf,
    isFull: place === 'summary',
    isComment: place === 'comment',
    overriddenBy,
    commit: target.head,
    detailsUrl: place === 'summary' ? undefined : runner.runUrl,
  });
}

/** The view and then, in the room that is left, the reports of the rubrics that have their own. */
export async function renderSummary(run: ActionRun, outcome: ReviewOutcome): Promise<string> {
  const view = renderView(run, outcome, 'summary');
  const { rubrics } = outcome.configuration;
  if (!rubrics.some(({ layout }) => layout)) return view;
  const { renderFoldedReports } = await import('../report/markdown/report.js');
  const room = MOST_BYTES.summary - Buffer.byteLength(view);
  return `${view}\n${renderFoldedReports(outcome.report, rubrics, room)}`;
}

/** The pages on the rules, at the version of the action that runs. A local action has none. */
function rulesUrlOf({ env, repositoryUrl }: ActionRun['runner']): string | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  if (!repository || !ref) return undefined;
  return `${new URL(repositoryUrl).origin}/${repository}/blob/${encodePath(ref)}/docs/rubrics`;
}

function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

// Without `plain`, GitHub renders Markdown and has no line to go to.
function fragmentOf(line: number | undefined, endLine = line): string {
  if (line === undefined || endLine === undefined) return '';
  return `?plain=1#L${line}${endLine > line ? `-L${endLine}` : ''}`;
}
