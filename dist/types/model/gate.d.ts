import type { Configuration } from '../config/configuration.js';
import type { SkillResult } from '../report/report.js';
/**
 * Why a skill fails on what models said, where the settings let that gate. They can add a failure
 * but never remove one, and an outage adds none.
 */
export declare function modelFailuresOf(result: SkillResult, configuration: Configuration): string[];
