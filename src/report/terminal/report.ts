import type { Rubric } from '../../rubric/rubric.js';
import type { Report } from '../../review/report.js';
import { joinParagraphs, terminalWriter, type TerminalWriter } from './writer.js';
import { findingParagraphs } from './card.js';
import { skillInBrief, skillInFull } from './skill.js';
import { summaryOf } from './summary.js';
import { locationOf } from '../phrases.js';

const MOST_IN_FULL = 10;
const BRIEF_NOTE = `With more than ${MOST_IN_FULL} skills, only errors and warnings are shown. Score fewer, or use --format html, for the rest.`;

/** What a format needs besides the report. */
export interface View {
  rubrics: readonly Rubric[];
  colour?: boolean;
  columns?: number;
}

/** The report for a person at a terminal. */
export function renderText(report: Report, { rubrics, colour = false, columns }: View): string {
  const writer = terminalWriter(colour, columns);
  const skills =
    report.skills.length > MOST_IN_FULL
      ? inBrief(writer, report)
      : report.skills.flatMap((skill) => skillInFull(writer, skill, report.gate !== 'off'));
  return joinParagraphs([
    ...skills,
    ...repositoryFindings(writer, report),
    ...summaryOf(writer, report, rubrics),
  ]);
}

function repositoryFindings(writer: TerminalWriter, { findings, waived }: Report): string[][] {
  if (findings.length + waived.length === 0) return [];
  return [
    [writer.paint('bold', 'The repository')],
    ...findingParagraphs(writer, findings, true),
    waived.flatMap((finding) =>
      writer.wrap(2, `Waived: ${finding.rule} at ${locationOf(finding)}. ${finding.reason}`, 'dim'),
    ),
  ];
}

/** Skills with no errors or warnings come first, a line each, so that the others stay on screen. */
function inBrief(writer: TerminalWriter, { skills, gate }: Report): string[][] {
  const paragraphsOf = (wanted: boolean) =>
    skills
      .filter(({ passed }) => passed === wanted)
      .map((skill) => skillInBrief(writer, skill, gate !== 'off'));
  const [passing, failing] = [paragraphsOf(true), paragraphsOf(false)];
  return [
    passing.filter(({ length }) => length === 1).flat(),
    ...passing.filter(({ length }) => length > 1),
    ...failing,
    writer.wrap(0, BRIEF_NOTE, 'dim'),
  ];
}
