import type { Example } from '../rubric/examples.js';
import type { Criterion, Rubric } from '../rubric/rubric.js';
export declare function severityOf({ severity }: Criterion, rubric: Rubric): string;
export declare function effectOf(criterion: Criterion, rubric: Rubric): string;
export declare function methodOf({ detector, method, estimated, question }: Criterion): string;
interface ExamplePart {
    label: string;
    text: string;
}
/** An example as the parts in which it differs from a plain, sound skill. */
export declare function partsOf(example: Example): ExamplePart[];
export {};
