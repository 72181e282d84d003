import type { Scorecard } from '../../rubric/scorecard.js';
import { joined, list, message, paragraph, strong, type Blocks } from '../markdown/nodes.js';
import { assessedCount, dimensionPoints, gainOf, totalExplanation } from '../phrases.js';
import type { RenderContext } from './context.js';
import { byRule, ruleItem } from './findings.js';
import type { Gain } from './triage.js';

/** An improvement shows this many of its causes, unless the report is the full one. */
const MOST_CAUSES = 3;

/** Where a scorecard's points went, and why they do not add up to its score if they do not. */
export function dimensionsOf(card: Scorecard): Blocks {
  const entries = card.dimensions.map((dimension) => {
    const entry = `${dimension.name} ${dimensionPoints(dimension)}`;
    return dimension.score !== null && dimension.score < dimension.max ? strong(entry) : entry;
  });
  const remarks = [
    totalExplanation(card),
    card.provisional && `The grade is provisional: ${assessedCount(card)}.`,
  ].filter(Boolean);
  return [
    card.dimensions.some(({ score }) => score !== null) && paragraph(joined(entries, ' · ')),
    remarks.length > 0 && paragraph(message(remarks.join(' '))),
  ];
}

/** Improvements in the order to make them, each with what it gains. */
export function gainList(context: RenderContext, gains: readonly Gain[]): Blocks {
  const brief = context.isFull ? context : { ...context, mostNested: MOST_CAUSES };
  const items = gains.map(({ points, findings }) =>
    byRule(findings).map((group, index) => {
      const lead = index === 0 && points > 0 && `${gainOf({ gain: points }, 'point')}: `;
      return ruleItem(brief, group, lead);
    }),
  );
  return list(items, { ordered: true });
}
