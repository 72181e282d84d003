import type Token from 'markdown-it/lib/token.mjs';
import type { Root } from 'mdast';
/** Maps markdown-it's tokens to mdast. `firstLine` is the line that the source starts on. */
export declare function treeOf(tokens: readonly Token[], source: string, firstLine: number): Root;
