import stringWidth from 'fast-string-width';
import { truncate } from '../../util/text.js';
import { visible } from '../inert.js';
import { joinParagraphs, type Style, type TerminalWriter } from './writer.js';
import type {
  Behaviour,
  BehaviourReport,
  Row,
  RunOutcome,
} from '../../model/behaviour/behaviour.js';
import {
  categoryText,
  caveatsOf,
  cellText,
  describeMethod,
  LEGEND,
  passRateSummary,
  summaryRowsOf,
  usageMessage,
} from '../behaviour-phrases.js';

const STYLES: Record<RunOutcome, Style> = {
  pass: 'green',
  partial: 'yellow',
  fail: 'red',
  error: 'dim',
};
const WIDEST_LABEL = 40;
const MOST_REASONS = 10;

type Line = { text: string; style: Style }[];

/** What `test` prints by default. */
export function renderBehaviourText(
  writer: TerminalWriter,
  { skills, notes, usage }: BehaviourReport,
): string {
  return joinParagraphs([
    ...skills.flatMap(({ path, behaviour }) =>
      behaviour
        ? [
            writer.wrap(0, `${path}: ${passRateSummary(behaviour)}`, 'bold'),
            ...behaviourParagraphs(writer, behaviour),
          ]
        : [],
    ),
    notes.flatMap((note) => writer.wrap(0, `Note: ${note}`, 'yellow')),
    usage ? writer.wrap(0, usageMessage(usage)) : [],
  ]);
}

/** The matrix for a terminal, as paragraphs of lines. */
export function behaviourParagraphs(writer: TerminalWriter, behaviour: Behaviour): string[][] {
  const { rows, agents, method } = behaviour;
  const styled = (style: Style, ...texts: string[]): Line =>
    texts.map((text) => ({ text: visible(text), style }));
  const lines = [
    styled('bold', 'Scenario', 'Category', ...agents.map(({ agent }) => agent)),
    ...rows.map((row) => [
      ...styled('plain', labelOf(row)),
      ...styled('dim', categoryText(row)),
      ...row.cells.flatMap((cell) => styled(STYLES[cell.outcome], cellText(cell))),
    ]),
    ...summaryRowsOf(behaviour).map(({ label, values }) => [
      ...styled('bold', label),
      ...styled('plain', '', ...values),
    ]),
  ];
  return [
    aligned(writer, lines),
    reasonsOf(rows).flatMap((reason) => writer.wrap(2, reason)),
    caveatsOf(behaviour).flatMap((caveat) => writer.wrap(2, caveat, 'yellow')),
    [LEGEND, ...describeMethod(method)].flatMap((sentence) => writer.wrap(2, sentence, 'dim')),
  ];
}

function labelOf({ scenario, change }: Row): string {
  return truncate(scenario.id, WIDEST_LABEL) + (change ? ` (${change})` : '');
}

function aligned(writer: TerminalWriter, lines: readonly Line[]): string[] {
  const widths = lines[0]?.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, stringWidth(line[column]?.text ?? '')), 0),
  );
  return lines.map((line) => {
    const cells = line.map(
      ({ text, style }, column) =>
        writer.paint(style, text) + ' '.repeat((widths?.[column] ?? 0) - stringWidth(text)),
    );
    return `  ${cells.join('  ').trimEnd()}`;
  });
}

/** The reasons for the first few cells that did not pass, failures first. */
function reasonsOf(rows: readonly Row[]): string[] {
  const reasons = (wanted: RunOutcome) =>
    rows.flatMap(({ scenario, cells }) =>
      cells
        .filter(({ outcome }) => outcome === wanted)
        .map(({ agent, runs }) => {
          // A cell with no majority is partial, though none of its runs may be.
          const typical =
            runs.find(({ outcome }) => outcome === wanted) ??
            runs.find(({ outcome }) => outcome === 'fail');
          return `${scenario.id} on ${agent}, ${wanted}: ${typical?.reason ?? ''}`;
        }),
    );
  return [...reasons('fail'), ...reasons('partial')].slice(0, MOST_REASONS);
}
