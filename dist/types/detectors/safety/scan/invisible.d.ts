import type { Hit } from './texts.js';
export interface InvisibleRun extends Hit {
    /** `hiding` carries or reorders text, `in-word` splits a word, and `stray` does neither. */
    kind: 'hiding' | 'in-word' | 'stray';
}
export declare const mayHaveInvisible: (subject: {
    text: string;
}) => boolean;
/** The runs of invisible characters in a line that its emoji and its scripts do not need. */
export declare function invisibleRuns(line: string): InvisibleRun[];
