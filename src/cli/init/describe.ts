import {
  describeGrades,
  gradeAndPoints,
  locationOf,
  stepsOf,
  titleOf,
} from '../../report/phrases.js';
import type { TerminalWriter } from '../../report/terminal/writer.js';
import { allFindings, gatingFindings, ofSeverity, worstFirst } from '../../review/queries.js';
import type { Report, SkillResult } from '../../review/report.js';
import type { Rubric } from '../../rubric/rubric.js';
import { formatNumber, listOf, plural, truncate } from '../../util/text.js';
import { OWNER_PLACEHOLDER } from './templates.js';

const MOST_LISTED = 5;
const LONGEST_REASON = 200;

/** What each gate does about the faults that are there today. */
const GATE_EFFECTS: Record<string, string> = {
  regressions:
    'You need not mend these first. The gate is `regressions`, so a pull request passes if it leaves them no worse, and is blocked by a new error or a new skill below the threshold.',
  threshold: 'A pull request that touches one of these is blocked until it is mended.',
  off: 'These block nothing, since the gate is `off`.',
};

interface SetUp {
  written: readonly string[];
  /** The workflow, if it still has a placeholder for the action's owner. */
  withoutOwner: string | undefined;
  statusName: string;
  /** The way from the working directory to the root. */
  root: string;
}

/** The grades, and what fails today. */
export function auditParagraphs(
  writer: TerminalWriter,
  report: Report,
  rubrics: readonly Rubric[],
  gate: string,
): string[][] {
  const { skills, skipped, findings, threshold } = report;

  const scored =
    skills.length > 0
      ? `Scored ${plural(skills.length, 'skill')}. ${describeGrades(report, rubrics)}`
      : 'Found no SKILL.md to score.';
  const opening = writer.wrap(0, scored, 'bold');
  if (skipped[0]) {
    const { path, reason } = skipped[0];
    const sentence = `Skipped ${formatNumber(skipped.length)}, such as ${path}: ${reason}.`;
    opening.push(...writer.wrap(0, sentence, 'dim'));
  }

  const failing = worstFirst(skills.filter(({ passed }) => !passed));
  const errors = ofSeverity(findings, 'error');
  if (failing.length + errors.length === 0)
    return [opening, writer.wrap(0, 'Nothing would block today.', 'green')];

  const counts = [
    ...(failing.length > 0 ? [plural(failing.length, 'skill')] : []),
    ...(errors.length > 0 ? [`${plural(errors.length, 'error')} outside the skills`] : []),
  ];
  const title = `Would block today, at a threshold of ${threshold}: ${listOf(counts)}`;
  const ofErrors = errors.map((error) => ({ title: locationOf(error), reason: error.message }));
  const ofSkills = failing.map((skill) => ({
    title: `${skill.path}  ${gradeAndPoints(skill.scorecards[0])}`,
    reason: reasonOf(skill),
  }));
  return [
    opening,
    [...writer.wrap(0, title, 'red'), ...firstFew(writer, ofErrors), ...firstFew(writer, ofSkills)],
    writer.wrap(0, GATE_EFFECTS[gate] ?? ''),
  ];
}

export function nextSteps(writer: TerminalWriter, report: Report, setUp: SetUp): string[] {
  const { written, withoutOwner, statusName, root } = setUp;
  const findings = allFindings(report);
  const safe = findings.filter(({ fix }) => fix?.safe).length;
  const command = (name: string) => `\`${['skill-scorecard', name, root].join(' ').trim()}\``;
  const steps = [
    withoutOwner &&
      `In ${withoutOwner}, replace ${OWNER_PLACEHOLDER} with the GitHub account that hosts skill-scorecard. The workflow cannot run until then.`,
    safe > 0 && `Run ${command('fix')} to apply ${plural(safe, 'safe fix', 'safe fixes')}.`,
    findings.length > 0 &&
      `Run ${command('score')} to read ${plural(findings.length, 'finding')}, or give it one skill's folder.`,
    written.length > 0 &&
      `Commit ${listOf(written)}. The settings apply to pull requests once they are merged.`,
    `To block merges, require the status \`${statusName}\` in the branch's rules on GitHub.`,
  ].filter((step) => typeof step === 'string');
  return [
    writer.paint('bold', 'Next:'),
    ...steps.flatMap((step, index) => writer.wrap(2, `${index + 1}. ${step}`)),
  ];
}

/** Its first error, or else what would gain most. */
function reasonOf(skill: SkillResult): string {
  const [error] = ofSeverity(gatingFindings(skill), 'error');
  const [step] = stepsOf(skill.scorecards[0]);
  return error?.message ?? (step ? `To gain most: ${titleOf(step)}` : skill.failures.join(', '));
}

function firstFew(writer: TerminalWriter, items: { title: string; reason: string }[]): string[] {
  const more = items.length - MOST_LISTED;
  return [
    ...items
      .slice(0, MOST_LISTED)
      .flatMap(({ title, reason }) => [
        `  ${writer.paint('plain', title)}`,
        ...writer.wrap(4, truncate(reason, LONGEST_REASON), 'dim'),
      ]),
    ...(more > 0 ? writer.wrap(2, `… and ${formatNumber(more)} more`, 'dim') : []),
  ];
}
