import { describeFinding } from '../report/comment/inline.js';
import { gatingFindings, newFirst } from '../review/queries.js';
import type { SkillResult } from '../review/report.js';
import type { Finding } from '../rubric/scorecard.js';
import { bySeverity } from '../rubric/verify-fixes.js';
import type { ReviewOutcome } from './assess.js';
import type { Log } from './log.js';
import type { ReviewRange } from './range.js';

/** The runner shows no more than this of each level for one step. */
const MOST_OF_A_LEVEL = 10;

/** What the gate saw in these skills: errors first, and new findings before old. */
export function findingsByUrgency(skills: readonly SkillResult[]): Finding[] {
  return skills
    .flatMap(gatingFindings)
    .sort((left, right) => bySeverity(left, right) || newFirst(left, right));
}

/** Shows findings where no comment can. Old ones are shown only for a skill that fails. */
export function annotateFindings(log: Log, { report, range }: ReviewOutcome): void {
  const { skills } = report;
  const findings = [
    ...report.findings.filter(({ status }) => !report.passed || status !== 'existing'),
    ...findingsByUrgency(skills.filter(({ passed }) => !passed)),
    ...findingsByUrgency(skills.filter(({ passed }) => passed)).filter(
      ({ status }) => status !== 'existing',
    ),
    ...skills.flatMap(({ review }) => review?.defects ?? []),
  ];
  for (const level of ['error', 'warning'] as const) {
    const ofLevel = findings.filter(({ severity }) => severity === level);
    for (const finding of ofLevel.slice(0, MOST_OF_A_LEVEL)) {
      const { title, path: file, line: startLine, endLine } = atHead(finding, range);
      log.annotate(level, describeFinding(finding), { title, file, startLine, endLine });
    }
  }
}

/** Annotations are shown on the head, where the lines of the base branch's version do not apply. */
export function atHead(finding: Finding, { fromBase }: ReviewRange): Finding {
  return fromBase.has(finding.path) ? { ...finding, line: undefined, endLine: undefined } : finding;
}
