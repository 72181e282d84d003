import { type Block } from './closing.js';
/** Finds the YAML, also where its fences are out of place, so that its fields can be checked too. */
export declare function locateBlock(text: string): Block;
