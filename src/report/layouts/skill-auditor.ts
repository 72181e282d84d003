import * as z from 'zod';
import type { Quotation } from '../../detectors/guidance/best-lines.js';
import type { RelatedSkills } from '../../detectors/repository/related-skills.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { DimensionScore, Scorecard } from '../../rubric/scorecard.js';
import { plural } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { describeEdit } from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import { reportSettings, type ReportLayout } from './layout.js';
import {
  bandOf,
  capNote,
  closingNotes,
  field,
  findingList,
  findingsIn,
  firstFindingsOf,
  meaningOf,
  NONE,
} from './parts.js';

const settingsOf = reportSettings(
  z.strictObject({ title: z.string(), umbrellaAdvice: z.string() }),
);

export const skillAuditorLayout: ReportLayout = (skill, card, rubric) => {
  const { title, umbrellaAdvice } = settingsOf(rubric);
  const lost = ({ score, max }: DimensionScore) => max - (score ?? max);
  const ranked = card.dimensions
    .filter((each) => lost(each) > 0)
    .sort((left, right) => lost(right) - lost(left));
  const gain = ({ improvement }: DimensionScore) => improvement?.gain ?? 0;
  const fixes = ranked
    .filter((each) => gain(each) > 0)
    .sort((left, right) => gain(right) - gain(left))
    .map((each) => fixFor(each, card));
  return md.blocks(
    md.heading(2, `${title}: `, skill.name),
    md.paragraph(
      md.strong(`Grade: ${card.grade}/${card.score}`),
      card.provisional && ' (provisional)',
    ),
    md.paragraph(meaningOf(card, rubric), ranked[0] && `; it loses most in ${ranked[0].name}`, '.'),
    md.heading(3, 'Dimension Scores'),
    md.list(card.dimensions.map((each) => assessment(each, card, rubric, skill))),
    md.heading(3, 'Fix Suggestions (ranked by impact)'),
    md.list(fixes, { ordered: true }) ?? NONE,
    related(card.measures['related-skills'] as RelatedSkills | undefined, umbrellaAdvice),
    closingNotes(card, rubric, skill),
  );
};

function assessment(
  dimension: DimensionScore,
  card: Scorecard,
  rubric: Rubric,
  skill: SkillResult,
): md.Blocks {
  const { id, name, score, max, estimated } = dimension;
  const best = (card.measures['best-lines'] as Record<string, Quotation> | undefined)?.[id];
  const findings = findingsIn(dimension, card);
  const held = capNote(dimension, card, rubric);
  const isQuoted = findings.some(({ line }) => line !== undefined);
  return [
    md.paragraph(
      md.strong(`${name}: ${score === null ? 'not assessed' : `${score}/${max}`}`),
      estimated && ' (estimated)',
      score !== null && [' — ', held || bandOf(dimension, rubric)],
      best && !isQuoted && !held && [` At its best on line ${best.line}: `, md.code(best.quote)],
    ),
    findingList(findings, skill),
  ];
}

/** The change that gains most in a dimension, as before and after. */
function fixFor({ name, improvement }: DimensionScore, card: Scorecard) {
  const { rules = [], gain = 0 } = improvement ?? {};
  const [finding, ...others] = firstFindingsOf(rules, card);
  if (!finding) return false;
  const { title, excerpt, fix, advice, message } = finding;
  return [
    md.paragraph(
      md.strong(`[${name}]`),
      ' ',
      md.message(title),
      others.map((each) => ['; ', md.message(each.title)]),
      ` (gains ${plural(gain, 'point')}).`,
    ),
    md.list([
      field(
        'Before',
        excerpt
          ? md.code(excerpt.join(' ').trim())
          : '(nothing to quote; this concerns the skill as a whole)',
      ),
      fix
        ? [field('After', describeEdit(fix)), fix.text !== '' && md.codeBlock(fix.text)]
        : field('After (guidance)', md.message(advice ?? message)),
    ]),
  ];
}

function related(facts: RelatedSkills | undefined, umbrellaAdvice: string): md.Blocks {
  if (!facts) return false;
  const { declared, unknown, overlapping, umbrella } = facts;
  const names = (all: readonly string[]) => md.joined(all.map((each) => md.code(each)));
  return [
    md.heading(3, 'Related Skills Check'),
    md.list([
      md.paragraph(
        md.code('related_skills'),
        declared?.length ? [': present (', names(declared), ')'] : ': missing',
        unknown.length > 0 && ['. Not in this repository: ', names(unknown)],
      ),
      md.paragraph(
        'Overlapping peers: ',
        overlapping.length > 0 ? names(overlapping) : 'none detected',
      ),
      (umbrella !== null || overlapping.length > 0) &&
        md.paragraph(
          'Umbrella skill: ',
          umbrella === null ? 'this one is the broadest' : md.code(umbrella),
          '. ',
          md.message(umbrellaAdvice),
        ),
    ]),
  ];
}
