import type { Extension } from './extension-schema.js';
import { type Fault, type Rubric } from './rubric.js';
import type { RubricData } from './schema.js';
/** Applies a user's changes to a built-in rubric. A fault names the key in the user's file. */
export declare function extendRubric(base: RubricData, changes: Extension & {
    id: string;
}, fault: Fault): Rubric;
