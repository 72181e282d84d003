import type { Field } from './types.js';
/**
 * A short cut for sound frontmatter. Most fields are one line of plain or quoted text, which needs
 * no parser and costs a fraction of one. Undefined when the block must be parsed as a whole.
 */
export declare function readSimple(yaml: string, firstLine: number): Field[] | undefined;
