import { type Rubric } from './rubric.js';
export declare const DEFAULT_RUBRIC = "recommended";
/** Gives the text of a user's file, or undefined when it is not there. */
export type ReadText = (path: string) => Promise<string | undefined>;
export declare function builtInRubricIds(): string[];
export declare function builtInRubric(id: string): Rubric;
/** Loads rubrics by id or by path, in the order given. */
export declare function loadRubrics(names: readonly string[], read: ReadText): Promise<Rubric[]>;
