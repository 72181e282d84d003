import type { Configuration } from '../config/configuration.js';
import type { SkillResult } from '../report/report.js';
/** Decides whether a skill passes, and says why not. */
export declare function applyGate(result: SkillResult, configuration: Configuration): SkillResult;
