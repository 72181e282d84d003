import type { Field } from './types.js';
export interface Fault {
    kind: 'syntax' | 'not-a-map' | 'duplicate' | 'alias' | 'expansion';
    line: number;
    /** The parser's own words. */
    message: string;
    /** The anchor that an alias names, when there is none of that name. */
    alias?: string;
}
/** The fields in the order of the file, or the first fault. */
export declare function parseYaml(text: string, firstLine: number): {
    fields: Field[];
    fault?: Fault;
};
