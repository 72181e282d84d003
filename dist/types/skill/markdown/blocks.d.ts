import type { Root } from 'mdast';
import type { Tokenized } from './tokenizer.js';
/** Maps markdown-it's tokens to mdast. `firstLine` is the line that the source starts on. */
export declare function treeOf(tokenized: Tokenized, source: string, firstLine: number): Root;
