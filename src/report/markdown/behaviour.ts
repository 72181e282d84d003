import type { Behaviour, BehaviourReport, RunOutcome } from '../../model/behaviour/behaviour.js';
import { plural, truncate } from '../../util/text.js';
import {
  categoryText,
  caveatsOf,
  cellText,
  describeMethod,
  LEGEND,
  notesAndUsage,
  passRateSummary,
  summaryRowsOf,
} from '../behaviour-phrases.js';
import * as md from './nodes.js';

const ICONS: Record<RunOutcome, string> = { pass: '✅', partial: '🟡', fail: '❌', error: '⚪' };
const LONGEST_ID = 80;

/** The matrix as a fold of a skill's scorecard, with at most `most` scenarios. */
export function behaviourFold(behaviour: Behaviour, most: number): md.Blocks {
  const changed = behaviour.rows.filter(({ change }) => change).length;
  const flag = changed > 0 && `, ${plural(changed, 'scenario')} added or edited here`;
  const title = 'Behaviour (model-graded, not part of the score): ';
  return md.details([title, passRateSummary(behaviour), flag], matrixOf(behaviour, most));
}

/** What `test --format markdown` prints. */
export function renderBehaviourMarkdown(report: BehaviourReport): string {
  return md.serialise(
    report.skills.map(
      ({ name, behaviour }) =>
        behaviour && [
          md.heading(2, 'Behaviour of ', md.code(name), `: ${passRateSummary(behaviour)}`),
          matrixOf(behaviour, Infinity),
        ],
    ),
    notesAndUsage(report).map((note) => md.paragraph(md.message(note))),
  );
}

function matrixOf(behaviour: Behaviour, most: number): md.Blocks {
  const { rows, agents, method } = behaviour;

  const shown = rows
    .slice(0, most)
    .map((row) => [
      [md.code(truncate(row.scenario.id, LONGEST_ID)), row.change && [' ', md.strong(row.change)]],
      categoryText(row),
      ...row.cells.map((cell) => `${ICONS[cell.outcome]} ${cellText(cell)}`),
    ]);
  return [
    md.table(
      ['Scenario', 'Category', ...agents.map(({ agent }) => md.code(agent))],
      [
        ...shown,
        ...(rows.length > most ? [[`… and ${plural(rows.length - most, 'more', 'more')}`]] : []),
        ...summaryRowsOf(behaviour).map(({ label, values }) => [md.strong(label), '', ...values]),
      ],
    ),
    md.messageList(caveatsOf(behaviour).slice(0, most)),
    md.paragraph(md.small(md.message([LEGEND, ...describeMethod(method)].join(' ')))),
  ];
}
