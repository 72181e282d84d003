import { distributionOf, gatingFindings, isSerious } from '../../review/queries.js';
import type { Report } from '../../review/report.js';
import { groupBy, uniqueBy } from '../../util/collections.js';
import { compareText, formatNumber } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { SEVERITY_ICONS } from '../phrases.js';
import { columnsOf, type Column } from './columns.js';
import { renderContext, type RenderContext, type ScorecardOptions } from './context.js';
import { verdictHeading } from './notes.js';
import { composeComment } from './scorecard.js';

const BAR_LENGTH = 24;
const COMMON_RULES = 5;
const UNFOLDED_ROWS = 100;

/** Every skill of a repository: how the grades are spread, what is most often wrong, and a ranking. */
export function renderAudit(report: Report, options: ScorecardOptions): string {
  const context = renderContext(report, options);
  return composeComment(context, {
    verdict: verdictHeading(context),
    overview: report.skills.length > 0 && [
      md.heading(4, 'Grade distribution'),
      distributionTable(context),
      commonFaults(report),
      md.heading(4, 'Ranking, with failures and the lowest scores first'),
    ],
    columns: [rankColumn(report), ...columnsOf(context)],
    unfoldedRows: UNFOLDED_ROWS,
  });
}

function distributionTable({ report, rubrics }: RenderContext): md.Blocks {
  const grades = distributionOf(report, rubrics);
  const most = Math.max(...grades.map(({ count }) => count));
  const rows = grades.map(({ grade, count }) => [
    md.strong(grade),
    formatNumber(count),
    `${'█'.repeat(Math.ceil((BAR_LENGTH * count) / most))} ${Math.round((100 * count) / report.skills.length)}%`.trim(),
  ]);
  return md.table(['Grade', 'Skills', 'Share'], rows, ['center', 'right']);
}

function commonFaults({ skills }: Report): md.Blocks {
  const oncePerSkill = skills.flatMap((skill) =>
    uniqueBy(gatingFindings(skill).filter(isSerious), ({ rule }) => rule),
  );
  const rows = [...groupBy(oncePerSkill, ({ rule }) => rule)]
    .sort(([one, ones], [other, others]) => others.length - ones.length || compareText(one, other))
    .slice(0, COMMON_RULES)
    .map(([rule, [first, ...rest]]) => [
      first && [SEVERITY_ICONS[first.severity], ' ', md.message(first.title)],
      md.code(rule),
      formatNumber(rest.length + 1),
    ]);
  if (rows.length === 0) return [];
  return [
    md.heading(4, 'Most common errors and warnings'),
    md.table(['Change', 'Rule', 'Skills'], rows, [null, null, 'right']),
  ];
}

/** 1 is the best. Equal scores share a rank. */
function rankColumn({ skills }: Report): Column {
  const scores = skills
    .map(({ scorecards }) => scorecards[0].score)
    .sort((left, right) => right - left);
  const ranks = new Map(scores.map((score, index) => [score, index + 1] as const).reverse());
  return {
    header: 'Rank',
    align: 'right',
    cell: ({ scorecards }) => ranks.get(scorecards[0].score),
  };
}
