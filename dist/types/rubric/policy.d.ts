import type { Extension } from './extension-schema.js';
import { type CriterionData, type RubricData } from './schema.js';
export declare const POLICY_RULES: readonly string[];
/** The criteria behind `require` and `forbid`. Breaking one holds the total just under the threshold. */
export declare function policyCriteria(base: RubricData, { require: { sections, frontmatter: keys }, forbid: { phrases } }: Extension, thresholdPercent: number): CriterionData[];
