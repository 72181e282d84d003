import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { formatNumber, plural } from '../../text.js';
import { joined, list, message, paragraph, strong, type Blocks, type Inline } from '../markdown.js';
import { dimensionPoints, stepsOf } from '../phrases.js';
import { placeOf, type Subject } from './findings.js';

/** Where a scorecard's points went, and how to win most back. */
export function pointsSection(subject: Subject, card: Scorecard): Blocks {
  const steps = stepsOf(card).map(({ gain, changes }) => {
    const each = changes.map(({ title, findings }) => [message(title), where(subject, findings)]);
    return paragraph(strong(`+${plural(gain, 'point')}:`), ' ', joined(each, '; '));
  });
  return [dimensionsOf(card), steps.length > 0 && list(steps, { ordered: true })];
}

function dimensionsOf({ dimensions }: Scorecard): Blocks {
  const entries = dimensions.map((dimension) => {
    const entry = `${dimension.name} ${dimensionPoints(dimension)}`;
    return dimension.score !== null && dimension.score < dimension.max ? strong(entry) : entry;
  });
  return dimensions.some(({ score }) => score !== null) && paragraph(joined(entries, ' · '));
}

function where({ scene, skill }: Subject, [first, ...others]: readonly Finding[]): Inline {
  const place = first && placeOf(skill, first);
  if (!first || !place) return '';
  const more = others.length > 0 && ` and ${formatNumber(others.length)} more`;
  return [' (', scene.linked(first, place), more, ')'];
}
