import type { Report, SkillResult } from '../report/report.js';
import type { Finding } from '../rubric/scorecard.js';
import type { Log } from './log.js';
/** What the gate saw in these skills: errors first, and new findings before old. */
export declare function findingsByUrgency(skills: readonly SkillResult[]): Finding[];
/** Shows findings where no comment can. Old ones are shown only for a skill that fails. */
export declare function annotateFindings(log: Log, { skills }: Report): void;
