import { groupBy } from '../../util/collections.js';
import type { Rubric } from '../../rubric/rubric.js';
import { formatNumber, plural } from '../../util/text.js';
import { usageMessage } from '../behaviour-phrases.js';
import { describeListing, LISTING_ADVICE, LISTING_TITLE, listingsShown } from '../listings.js';
import { countsOf, describeGrades, gradeAndPoints } from '../phrases.js';
import type { Report } from '../../review/report.js';
import { allFindings, gatingFindings, worstFirst } from '../../review/queries.js';
import { verdictMessage } from '../verdict.js';
import type { TerminalWriter } from './writer.js';

const MOST_LISTED = 20;

/** The paragraphs that end the output. The verdict is the last line. */
export function summaryOf(
  writer: TerminalWriter,
  report: Report,
  rubrics: readonly Rubric[],
): string[][] {
  const verdict = verdictMessage(report).replaceAll('`', '');
  return [
    unscoredLines(writer, report),
    listingLines(writer, report),
    report.notes.flatMap((note) => writer.wrap(0, `Note: ${note}`, 'yellow')),
    report.usage ? writer.wrap(0, usageMessage(report.usage), 'dim') : [],
    report.skills.length > 1 ? failureLines(writer, report) : [],
    [
      ...totalLines(writer, report, rubrics),
      writer.paint(report.passed ? 'green' : 'red', verdict),
    ],
  ];
}

function unscoredLines(writer: TerminalWriter, { removed, skipped }: Report): string[] {
  const ofSkipped = [...groupBy(skipped, ({ reason }) => reason)].flatMap(([reason, own]) => {
    const paths = own.map(({ path }) => path);
    return listed(writer, `Skipped (${reason}):`, paths);
  });
  return [...listed(writer, 'Removed:', removed), ...ofSkipped];
}

function listingLines(writer: TerminalWriter, report: Report): string[] {
  const { shown, more, isOver } = listingsShown(report);
  if (shown.length === 0) return [];
  return [
    writer.paint('bold', `${LISTING_TITLE}:`),
    ...shown.flatMap((listing) => {
      const style = listing.budgets.some(({ over }) => over) ? 'yellow' : 'plain';
      return writer.wrap(2, describeListing(listing), style);
    }),
    ...(more > 0 ? writer.wrap(2, `… and ${formatNumber(more)} smaller`, 'dim') : []),
    ...(isOver ? writer.wrap(2, LISTING_ADVICE, 'dim') : []),
  ];
}

function failureLines(writer: TerminalWriter, { skills }: Report): string[] {
  const failing = worstFirst(skills.filter(({ passed }) => !passed));
  const lines = failing.map(
    ({ path, scorecards, failures }) =>
      `${gradeAndPoints(scorecards[0]).padEnd(10)}  ${path}  ${failures.join(', ')}`,
  );
  return listed(writer, 'Failing:', lines);
}

function totalLines(writer: TerminalWriter, report: Report, rubrics: readonly Rubric[]): string[] {
  const { skills } = report;
  if (skills.length === 0) return [];
  const findings = skills.flatMap(gatingFindings);
  const waived = skills.flatMap(({ scorecards }) => scorecards[0].waived).length;
  const counts = [...countsOf(findings), ...(waived > 0 ? [`${formatNumber(waived)} waived`] : [])];

  const scored = `${plural(skills.length, 'skill')} under ${report.rubrics[0] ?? ''}`;
  const all = allFindings(report);
  const safe = all.filter(({ fix }) => fix?.safe).length;
  const unsafe = all.filter(({ fix }) => fix && !fix.safe).length;
  const fixes = [
    safe > 0 && `\`fix\` applies ${plural(safe, 'safe fix', 'safe fixes')}`,
    unsafe > 0 && `\`fix --unsafe\` applies ${plural(unsafe, 'fix', 'fixes')} to review`,
  ].filter(Boolean);
  return [
    ...writer.wrap(0, `${scored}: ${counts.join(', ') || 'no findings'}.`),
    ...(skills.length > 1 ? writer.wrap(0, describeGrades(report, rubrics)) : []),
    ...(fixes.length > 0 ? writer.wrap(0, `${fixes.join('; ')}.`) : []),
  ];
}

function listed(writer: TerminalWriter, title: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length - MOST_LISTED;
  return [
    writer.paint('bold', title),
    ...items.slice(0, MOST_LISTED).map((item) => `  ${writer.paint('plain', item)}`),
    ...(more > 0 ? writer.wrap(2, `… and ${formatNumber(more)} more`, 'dim') : []),
  ];
}
