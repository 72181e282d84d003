import { type Rubric } from '../rubric/rubric.js';
import type { KeyPath } from '../yaml-file.js';
import type { Settings } from './settings.js';
/** The rubric with the configured severities. A rule that is made milder stops failing skills. */
export declare function withSeverities(rubric: Rubric, rules: Settings['rules']): Rubric;
/** A misspelt rule id would do nothing, silently. One of a rubric not in use is let through. */
export declare function checkRuleIds(settings: Settings, inUse: readonly Rubric[], fault: (path: KeyPath, problem: string) => Error): void;
