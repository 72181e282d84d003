import type { Reading } from './types.js';
/** Reads YAML. When it is broken, each field is read by itself, so that one fault hides no other. */
export declare function readBlock(yaml: string, firstLine: number): Reading;
