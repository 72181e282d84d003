import type { Scorecard } from '../../rubric/scorecard.js';
import * as md from '../markdown/nodes.js';
import { assessedCount, dimensionPoints, gainOf, totalExplanation } from '../phrases.js';
import type { RenderContext } from './context.js';
import { byRule, ruleItem } from './findings.js';
import type { Gain } from './triage.js';

/** An improvement shows this many of its causes, unless the report is the full one. */
const MOST_CAUSES = 3;

/** Where a scorecard's points went, and why they do not add up to its score if they do not. */
export function dimensionsOf(card: Scorecard): md.Blocks {
  const entries = card.dimensions.map((dimension) => {
    const entry = `${dimension.name} ${dimensionPoints(dimension)}`;
    return dimension.score !== null && dimension.score < dimension.max ? md.strong(entry) : entry;
  });
  const remarks = [
    totalExplanation(card),
    card.provisional && `The grade is provisional: ${assessedCount(card)}.`,
  ].filter(Boolean);
  return [
    card.dimensions.some(({ score }) => score !== null) && md.paragraph(md.joined(entries, ' · ')),
    remarks.length > 0 && md.paragraph(md.message(remarks.join(' '))),
  ];
}

/** Improvements in the order to make them, each with what it gains. */
export function gainList(context: RenderContext, gains: readonly Gain[]): md.Blocks {
  const brief = context.isFull ? context : { ...context, mostNested: MOST_CAUSES };
  const items = gains.map(({ points, findings }) =>
    byRule(findings).map((group, index) => {
      const lead = index === 0 && points > 0 && `${gainOf({ gain: points }, 'point')}: `;
      return ruleItem(brief, group, lead);
    }),
  );
  return md.list(items, { ordered: true });
}
