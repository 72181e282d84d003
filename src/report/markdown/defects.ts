import type { Defect } from '../../model/defects/defect.js';
import type { SkillResult } from '../../review/report.js';
import { formatNumber, plural, quote } from '../../util/text.js';
import { describeEdit, SEVERITY_ICONS } from '../phrases.js';
import * as md from './nodes.js';

const QUOTED_CHARACTERS = 160;

/** A model's review of one skill. */
export function defectBlocks(
  { name, review }: SkillResult,
  linked: (place: Defect, content: md.Inline) => md.Inline = (_, content) => content,
): md.Blocks {
  if (!review || review.outcome === 'unchanged') return [];
  const { model, outcome, defects, waived, notes } = review;
  const item = (defect: Defect): md.Blocks => {
    const { severity, path, line, evidence, advice, fix } = defect;
    const place = linked(defect, md.code(`${path}:${line}`));
    const quoted = md.message(quote(evidence, QUOTED_CHARACTERS));
    return [
      md.paragraph(SEVERITY_ICONS[severity], ' ', place, ', ', quoted),
      md.paragraph(
        md.message(defect.message),
        advice && [' ', md.strong('Remedy:'), ' ', md.message(advice)],
      ),
      fix && [md.paragraph(describeEdit(fix)), md.codeBlock(fix.text)],
    ];
  };
  const count = defects.length > 0 ? md.strong(plural(defects.length, 'defect')) : 'no defects';
  const accepted = waived.length > 0 && `, besides ${formatNumber(waived.length)} waived`;
  return [
    outcome === 'reviewed' &&
      md.paragraph(
        'The model ',
        md.code(model),
        ' reports ',
        count,
        ' in ',
        md.code(name),
        accepted,
        '.',
      ),
    md.list(defects.map(item)),
    notes.length > 0 && md.paragraph(md.small(md.message(notes.join(' ')))),
  ];
}
