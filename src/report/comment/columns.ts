import type { AlignType } from 'mdast';
import {
  gatingFindings,
  isSerious,
  newFindings,
  ofSeverity,
  opinionOn,
} from '../../review/queries.js';
import type { Report, SkillResult } from '../../review/report.js';
import type { Severity } from '../../rubric/schema.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import { formatNumber, plural } from '../../util/text.js';
import { passRatesOf } from '../behaviour-phrases.js';
import * as md from '../markdown/nodes.js';
import { isGradeACount, pointsOf, type Graded } from '../phrases.js';
import type { RenderContext } from './context.js';

export interface Column {
  header: md.Inline;
  align?: AlignType;
  cell: (skill: SkillResult) => md.Inline;
}

/** A longer table has no links, which would triple its size. */
const MOST_LINKED_ROWS = 10;
const PROVISIONAL = '†';
const ESTIMATED = '‡';

export function columnsOf(context: RenderContext): Column[] {
  const { report, isChange } = context;
  const name: Column = { header: 'Skill', cell: (skill) => nameCell(context, skill) };
  const gate = report.gate === 'off' ? [] : [{ header: 'Gate', cell: gateCell }];
  const result = isChange
    ? [{ header: 'Result', cell: (skill: SkillResult) => resultCell(report, skill) }]
    : gate;
  const middle = [
    ...opinionColumns(report),
    ...behaviourColumns(report),
    ...(isChange ? [] : COUNTS),
  ];
  if (report.rubrics.length === 1) return [name, ...gradeColumns(context), ...middle, ...result];
  // A table with several rubrics scrolls sideways, so the columns that decide the gate come first.
  const rubrics = rubricColumns(report);
  return [name, ...result, ...rubrics.slice(0, 1), ...middle, ...rubrics.slice(1)];
}

/** Explains the marks that the table uses. */
export function legendOf({ report: { skills, rubrics }, isChange }: RenderContext): md.Blocks {
  const own = skills.flatMap(({ scorecards }) => scorecards);
  const opinions = skills.flatMap(({ opinion }) => opinion?.scorecards ?? []);
  const marked = isChange && rubrics.length === 1 ? opinions : [...own, ...opinions];
  const entries = [
    marked.some(({ provisional }) => provisional) &&
      `${PROVISIONAL} Provisional: some criteria were not assessed.`,
    marked.some(isEstimated) && `${ESTIMATED} Partly estimated: detectors stood in for judgement.`,
  ];
  return entries.some(Boolean) && md.paragraph(md.small(md.joined(entries, ' ')));
}

/** A change has one column for both, which leaves room on a phone for its result. */
function gradeColumns({ isChange }: RenderContext): Column[] {
  if (isChange) return [{ header: 'Grade', cell: changedGradeCell }];
  return [
    {
      header: 'Grade',
      align: 'center',
      cell: ({ scorecards: [card] }) => [md.strong(card.grade), marksOf(card)],
    },
    { header: 'Score', align: 'right', cell: ({ scorecards: [card] }) => pointsOf(card) },
  ];
}

function changedGradeCell({ scorecards: [card], change }: SkillResult): md.Inline {
  const points = !isGradeACount(card) && withNoBreakSpaces(` ${card.score}`);
  const provisional = card.provisional && ' (provisional)';
  return [previousGrade(change?.before[0], card), md.strong(card.grade), points, provisional];
}

function previousGrade(before: Graded | undefined, now: Scorecard): md.Inline {
  if (!before || before.score === now.score) return false;
  const was = isGradeACount(before) ? before.grade : `${before.grade} ${before.score}`;
  return `${withNoBreakSpaces(`${was} →`)} `;
}

const COUNTS: Column[] = [
  { header: 'Errors', align: 'right', cell: (skill) => countCell(skill, 'error') },
  { header: 'Warnings', align: 'right', cell: (skill) => countCell(skill, 'warning') },
];

function rubricColumns({ rubrics, gate }: Report): Column[] {
  return rubrics.map((rubric, index) => ({
    header: [rubric, index === 0 && gate !== 'off' && ' (gates)'],
    cell: ({ scorecards, change }) => {
      const card = scorecards[index];
      return card && [previousGrade(change?.before[index], card), cardCell(card)];
    },
  }));
}

function behaviourColumns({ skills }: Report): Column[] {
  if (!skills.some(({ behaviour }) => behaviour)) return [];
  const cell = ({ behaviour }: SkillResult) => (behaviour && passRatesOf(behaviour)) ?? 'none';
  return [{ header: 'Pass rate', cell }];
}

function opinionColumns({ skills }: Report): Column[] {
  const model = skills.find((skill) => opinionOn(skill))?.opinion?.model;
  if (model === undefined) return [];
  const cell = (skill: SkillResult) => {
    const card = opinionOn(skill);
    return card ? cardCell(card) : 'none';
  };
  return [{ header: ['Opinion of ', md.code(model)], cell }];
}

function cardCell(card: Scorecard): md.Inline {
  const points = !isGradeACount(card) && withNoBreakSpaces(` ${pointsOf(card)}`);
  return [md.strong(card.grade), points, marksOf(card)];
}

function nameCell({ report, labelOf, linked }: RenderContext, skill: SkillResult): md.Inline {
  const name = md.code(labelOf(skill));
  const status = skill.change?.status;
  return [
    report.skills.length <= MOST_LINKED_ROWS ? linked(skill, name) : name,
    status === 'added' && ' (new)',
    status === 'renamed' && ' (renamed)',
  ];
}

function countCell(skill: SkillResult, severity: Severity): md.Inline {
  return ofSeverity(gatingFindings(skill), severity).length;
}

/** Why a changed skill fails or, if it does not, what it gains and loses in errors and warnings. */
function resultCell({ gate }: Report, skill: SkillResult): md.Inline {
  if (!skill.passed) return gateCell(skill);
  const added = (['error', 'warning'] as const).flatMap((severity) => {
    const { length } = newFindings(gatingFindings(skill), severity);
    return length > 0 ? plural(length, `new ${severity}`) : [];
  });
  const fixed = skill.change?.fixed.filter(isSerious).length ?? 0;
  const news = [...added, ...(fixed > 0 ? [`${formatNumber(fixed)} fixed`] : [])].join(', ');
  if (gate === 'off') return news || 'nothing new';
  return news ? `${added.length > 0 ? '⚠️' : '✅'} passes, ${news}` : gateCell(skill);
}

function gateCell({ passed, failures }: SkillResult): md.Inline {
  return passed ? withNoBreakSpaces('✅ passes') : `❌ ${failures.join(', ')}`;
}

function marksOf(card: Scorecard): md.Inline {
  const marks = (card.provisional ? PROVISIONAL : '') + (isEstimated(card) ? ESTIMATED : '');
  return marks && withNoBreakSpaces(` ${marks}`);
}

function isEstimated({ dimensions }: Scorecard): boolean {
  return dimensions.some(({ estimated }) => estimated);
}

/** Uses no-break spaces, so that in a wide table the names wrap and the figures do not. */
function withNoBreakSpaces(text: string): string {
  return text.replaceAll(' ', '\u00A0');
}
