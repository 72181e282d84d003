import * as z from 'zod';
import { groupBy } from '../../util/collections.js';
import type { PassEvidence } from '../../detectors/guidance/best-practice.js';
import type { DimensionScore, Scorecard } from '../../rubric/scorecard.js';
import * as md from '../markdown/nodes.js';
import type { SkillResult } from '../../review/report.js';
import { reportSettings, type ReportLayout } from './layout.js';
import { closingNotes, findingList, findingWithPlace } from './parts.js';
import { fill } from '../../util/text.js';

const settingsOf = reportSettings(
  z.strictObject({
    title: z.string(),
    /** May name `{passed}` and `{criteria}`. */
    summary: z.string(),
    caveat: z.string(),
  }),
);

export const startupEngineeringLayout: ReportLayout = (skill, card, rubric) => {
  const { title, summary, caveat } = settingsOf(rubric);
  const passed = card.dimensions.filter(({ score, max }) => score === max).length;
  const count = fill(summary, { passed, criteria: card.dimensions.length });
  // The table has the first finding of each criterion.
  const others = [...groupBy(card.findings, ({ dimension }) => dimension).values()].flatMap((own) =>
    own.slice(1),
  );
  return md.blocks(
    md.heading(1, `${title}: `, skill.name),
    md.paragraph(md.strong(count)),
    md.table(
      ['#', 'Criterion', 'Result', 'Evidence'],
      card.dimensions.map((each, index) => [
        index + 1,
        each.name,
        resultOf(each),
        evidenceOf(each, card, skill),
      ]),
    ),
    others.length > 0 && [md.heading(2, 'More findings'), findingList(others, skill)],
    md.paragraph(md.message(caveat)),
    closingNotes(card, rubric, skill),
  );
};

function resultOf({ score, max, estimated }: DimensionScore): string {
  if (score === null) return 'Not assessed';
  return `${score === max ? 'Pass' : 'Fail'}${estimated ? ' (estimated)' : ''}`;
}

function evidenceOf({ id }: DimensionScore, card: Scorecard, skill: SkillResult): md.Inline {
  const finding = card.findings.find(({ dimension }) => dimension === id);
  if (finding) return findingWithPlace(finding, skill);
  if (card.waived.some(({ dimension }) => dimension === id)) return 'Waived.';
  const passes = card.measures['pass-evidence'] as Record<string, PassEvidence> | undefined;
  const { note, line, quote } = passes?.[id] ?? {};
  return [note, line !== undefined && !!quote && [` (line ${line}: `, md.code(quote), ')']];
}
