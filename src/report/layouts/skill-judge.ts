import * as z from 'zod';
import type { KnowledgeRatio } from '../../detectors/guidance/knowledge-ratio.js';
import type { SkillPattern } from '../../detectors/structure/skill-pattern.js';
import { reaches } from '../../rubric/grade.js';
import { round } from '../../rubric/compute-score.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { DimensionScore, Scorecard } from '../../rubric/scorecard.js';
import * as md from '../markdown/nodes.js';
import { gainOf } from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import { markOn, ofSeverity } from '../../review/queries.js';
import { reportSettings, type ReportLayout } from './layout.js';
import {
  capNote,
  closingNotes,
  field,
  findingList,
  findingsIn,
  firstFindingsOf,
  isBelow,
  meaningOf,
  NONE,
  titledFinding,
} from './parts.js';

const settingsOf = reportSettings(
  z.strictObject({
    title: z.string(),
    /** Percentages: of a dimension, for it to be analysed, and of the total, for a diagnosis. */
    detailBelow: z.number(),
    diagnoseBelow: z.number(),
    failurePatterns: z.array(
      z.strictObject({ name: z.string(), rules: z.array(z.string()), remedy: z.string() }),
    ),
  }),
);

const MARKS = { E: 'Expert', A: 'Activation', R: 'Redundant' };
const MOST_SECTIONS = 60;
const WITHHELD = 'Points are withheld for what was not assessed.';

export const skillJudgeLayout: ReportLayout = (skill, card, rubric) => {
  const { title, detailBelow } = settingsOf(rubric);
  const ratio = card.measures['knowledge-ratio'] as KnowledgeRatio | undefined;
  const critical = ofSeverity(card.findings, 'error');
  const weak = card.dimensions.filter((each) => isBelow(each, detailBelow));
  return md.blocks(
    md.heading(1, `${title}: `, skill.name),
    md.heading(2, 'Summary'),
    summary(card, rubric, ratio),
    md.heading(2, 'Dimension Scores'),
    md.table(
      ['Dimension', 'Score', 'Max', 'Notes'],
      card.dimensions.map((each) => [
        each.name,
        each.score ?? '–',
        each.max,
        note(each, card, rubric),
      ]),
      [null, 'right', 'right'],
    ),
    sectionMarks(ratio),
    md.heading(2, 'Critical Issues'),
    findingList(critical, skill) || NONE,
    diagnosis(card, rubric),
    md.heading(2, 'Top 3 Improvements'),
    improvements(card, skill),
    md.heading(2, 'Detailed Analysis'),
    weak.length === 0 && md.paragraph(`No dimension is below ${detailBelow}%.`),
    weak.map((each) => [
      md.heading(3, `${each.name} (${each.score ?? 0}/${each.max})`),
      explanation(each, card, rubric),
      findingList(findingsIn(each, card), skill),
    ]),
    closingNotes(card, rubric, skill),
  );
};

function summary(card: Scorecard, rubric: Rubric, ratio: KnowledgeRatio | undefined): md.Blocks {
  const pattern = card.measures['skill-pattern'] as SkillPattern | undefined;
  const share = ({ score, max }: DimensionScore) => (score ?? max) / max;
  const [weakest] = card.dimensions.toSorted((left, right) => share(left) - share(right));
  const percent = round((card.score * 100) / card.max, 1);
  return md.list([
    field('Total Score', `${card.score}/${card.max} (${percent}%)`),
    field('Grade', card.grade, card.provisional && ' (provisional)'),
    pattern && field('Pattern', pattern.name ?? 'None recognised', ' (estimated)'),
    ratio && field('Knowledge Ratio', describeRatio(ratio)),
    field(
      'Verdict',
      meaningOf(card, rubric),
      weakest && share(weakest) < 1 && `; it is weakest in ${weakest.name}`,
      '.',
    ),
  ]);
}

function note(dimension: DimensionScore, card: Scorecard, rubric: Rubric): md.Inline {
  const { id, score, max, estimated } = dimension;
  if (score === null) return 'Not assessed.';
  const mark = markOn(card, id);
  // Where a cap holds the score under the model's points, the finding explains it better.
  if (mark && mark.points <= score) return md.message(mark.reason);
  const own = findingsIn(dimension, card);
  const main = own.find(({ rule }) => dimension.improvement?.rules.includes(rule)) ?? own[0];
  const held = capNote(dimension, card, rubric);
  if (!held && !main && score < max) return WITHHELD;
  const fault = main ? [md.message(main.title), '.'] : 'No fault found.';
  return [held || fault, estimated && ' (estimated)'];
}

/** What a dimension's own findings do not say. */
function explanation(dimension: DimensionScore, card: Scorecard, rubric: Rubric): md.Blocks {
  const mark = markOn(card, dimension.id);
  const hasFindings = findingsIn(dimension, card).length > 0;
  const text = mark
    ? md.message(mark.reason)
    : capNote(dimension, card, rubric) || (!hasFindings && WITHHELD);
  return !!text && md.paragraph(text);
}

function describeRatio({ expert, activation, redundant, sections, estimated }: KnowledgeRatio) {
  if (sections.length === 0) return 'none, since the body has no text';
  if (sections.some(({ mark }) => mark === null)) return 'not assessed in this language';
  return `E:A:R = ${expert}:${activation}:${redundant}${estimated ? ' (estimated)' : ''}`;
}

function sectionMarks(ratio: KnowledgeRatio | undefined): md.Blocks {
  if (!ratio?.sections.some(({ mark }) => mark)) return false;
  const rows = ratio.sections
    .slice(0, MOST_SECTIONS)
    .map(({ title, line, mark, tokens }) => [
      title || '(opening)',
      line,
      mark ? MARKS[mark] : '–',
      tokens,
    ]);
  const more = ratio.sections.length - rows.length;
  return md.details(
    'Knowledge ratio by section',
    md.table(['Section', 'Line', 'Mark', 'Tokens (about)'], rows, [null, 'right', null, 'right']),
    more > 0 && md.paragraph(`${more} more are in the JSON report.`),
  );
}

function diagnosis(card: Scorecard, rubric: Rubric): md.Blocks {
  const { diagnoseBelow, failurePatterns } = settingsOf(rubric);
  if (reaches(card.score, card.max, diagnoseBelow)) return false;
  const found = failurePatterns.filter(({ rules }) =>
    rules.some((rule) => card.outcomes[rule] === 'failed'),
  );
  return [
    md.heading(2, 'Failure Patterns'),
    md.list(found.map(({ name, remedy }) => field(name, remedy))) ??
      md.paragraph('None of the known patterns fits. The analysis below says what is missing.'),
  ];
}

function improvements(card: Scorecard, skill: SkillResult): md.Blocks {
  const items = card.improvements.map(({ rules, gain }) => {
    const changes = firstFindingsOf(rules, card).map((each) => titledFinding(each, skill));
    return md.paragraph(md.joined(changes, ' '), ` (${gainOf({ gain })})`);
  });
  return md.list(items, { ordered: true }) ?? NONE;
}
