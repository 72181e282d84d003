import { isSerious } from '../../review/queries.js';
import type { WaivedFinding } from '../../rubric/scorecard.js';
import { formatNumber, listOf, plural } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { countsOf } from '../phrases.js';
import type { RenderContext } from './context.js';
import {
  byRule,
  listUpTo,
  placeOf,
  ruleItem,
  ruleOf,
  titled,
  titleOf,
  type FindingGroup,
} from './findings.js';
import type { Part } from './fit.js';
import type { Triage, OwnedFinding } from './triage.js';

type Waived = OwnedFinding & { finding: WaivedFinding };

/** Unless the report is the full one, the fold has this many lines of each kind. */
const MOST_LINES = 8;

/** One folded line for the errors and warnings that the change did not bring, and for waivers. */
export function alreadyTherePart(context: RenderContext, triage: Triage): Part {
  const { report, isFull } = context;
  const old = triage.old.filter(({ finding }) => isFull || isSerious(finding));
  const waived: Waived[] = [
    ...report.waived.map((finding) => ({ finding })),
    ...report.skills.flatMap((skill) =>
      skill.scorecards[0].waived.map((finding) => ({ finding, skill })),
    ),
  ];
  const groups = byRule(old);
  const summary = [
    old.length > 0 && `Already there: ${listOf(countsOf(old.map(({ finding }) => finding)))}`,
    waived.length > 0 && `${plural(waived.length, 'finding')} waived`,
  ];
  const item = (group: FindingGroup) =>
    isFull ? ruleItem(context, group) : countedItem(context, group);
  return {
    name: 'lines on old and waived findings',
    entries: Math.min(Math.max(groups.length, waived.length), isFull ? Infinity : MOST_LINES),
    render: (count) =>
      md.details(
        summary.filter(Boolean).join(' · '),
        listUpTo(count, groups, item),
        titled('Waived', waivedList(context, waived, count)),
      ),
  };
}

function countedItem(context: RenderContext, [first, ...others]: FindingGroup): md.Blocks {
  const place = placeOf(context, first);
  const more = others.length > 0 && ` and ${formatNumber(others.length)} more`;
  const rule = md.small(ruleOf(context, first.finding));
  return md.paragraph(titleOf(first.finding), place && [' (', place, more, ')'], ' ', rule);
}

export function waivedList(
  context: RenderContext,
  waived: readonly Waived[],
  most: number,
): md.Blocks {
  return listUpTo(most, waived, (each) => {
    const { finding } = each;
    const place = placeOf(context, each);
    const where = place && [', ', place];
    return md.paragraph(ruleOf(context, finding), where, ': ', md.message(finding.reason));
  });
}
