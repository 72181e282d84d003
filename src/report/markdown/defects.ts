import type { Defect } from '../../model/defects/defect.js';
import type { SkillResult } from '../../review/report.js';
import { formatNumber, plural, quote } from '../../util/text.js';
import { describeEdit, SEVERITY_ICONS } from '../phrases.js';
import {
  code,
  codeBlock,
  list,
  message,
  paragraph,
  small,
  strong,
  type Blocks,
  type Inline,
} from './nodes.js';

const QUOTED_CHARACTERS = 160;

/** A model's review of one skill. */
export function defectBlocks(
  { name, review }: SkillResult,
  linked: (place: Defect, content: Inline) => Inline = (_, content) => content,
): Blocks {
  if (!review || review.outcome === 'unchanged') return [];
  const { model, outcome, defects, waived, notes } = review;
  const item = (defect: Defect): Blocks => {
    const { severity, path, line, evidence, advice, fix } = defect;
    const place = linked(defect, code(`${path}:${line}`));
    const quoted = message(quote(evidence, QUOTED_CHARACTERS));
    return [
      paragraph(SEVERITY_ICONS[severity], ' ', place, ', ', quoted),
      paragraph(message(defect.message), advice && [' ', strong('Remedy:'), ' ', message(advice)]),
      fix && [paragraph(describeEdit(fix)), codeBlock(fix.text)],
    ];
  };
  const count = defects.length > 0 ? strong(plural(defects.length, 'defect')) : 'no defects';
  const accepted = waived.length > 0 && `, besides ${formatNumber(waived.length)} waived`;
  return [
    outcome === 'reviewed' &&
      paragraph('The model ', code(model), ' reports ', count, ' in ', code(name), accepted, '.'),
    list(defects.map(item)),
    notes.length > 0 && paragraph(small(message(notes.join(' ')))),
  ];
}
