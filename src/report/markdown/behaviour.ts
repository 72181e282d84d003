import { plural, truncate } from '../../util/text.js';
import {
  code,
  details,
  heading,
  message,
  messageList,
  paragraph,
  serialise,
  small,
  strong,
  table,
  type Blocks,
} from './nodes.js';
import type { Behaviour, BehaviourReport, RunOutcome } from '../../model/behaviour/behaviour.js';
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

const ICONS: Record<RunOutcome, string> = { pass: '✅', partial: '🟡', fail: '❌', error: '⚪' };
const LONGEST_ID = 80;

/** The matrix as a fold of a skill's scorecard, with at most `most` scenarios. */
export function behaviourFold(behaviour: Behaviour, most: number): Blocks {
  const changed = behaviour.rows.filter(({ change }) => change).length;
  const flag = changed > 0 && `, ${plural(changed, 'scenario')} added or edited here`;
  const title = 'Behaviour (model-graded, not part of the score): ';
  return details([title, passRateSummary(behaviour), flag], matrixOf(behaviour, most));
}

/** What `test --format markdown` prints. */
export function renderBehaviourMarkdown(report: BehaviourReport): string {
  return serialise(
    report.skills.map(
      ({ name, behaviour }) =>
        behaviour && [
          heading(2, 'Behaviour of ', code(name), `: ${passRateSummary(behaviour)}`),
          matrixOf(behaviour, Infinity),
        ],
    ),
    notesAndUsage(report).map((note) => paragraph(message(note))),
  );
}

function matrixOf(behaviour: Behaviour, most: number): Blocks {
  const { rows, agents, method } = behaviour;

  const shown = rows
    .slice(0, most)
    .map((row) => [
      [code(truncate(row.scenario.id, LONGEST_ID)), row.change && [' ', strong(row.change)]],
      categoryText(row),
      ...row.cells.map((cell) => `${ICONS[cell.outcome]} ${cellText(cell)}`),
    ]);
  return [
    table(
      ['Scenario', 'Category', ...agents.map(({ agent }) => code(agent))],
      [
        ...shown,
        ...(rows.length > most ? [[`… and ${plural(rows.length - most, 'more', 'more')}`]] : []),
        ...summaryRowsOf(behaviour).map(({ label, values }) => [strong(label), '', ...values]),
      ],
    ),
    messageList(caveatsOf(behaviour).slice(0, most)),
    paragraph(small(message([LEGEND, ...describeMethod(method)].join(' ')))),
  ];
}
