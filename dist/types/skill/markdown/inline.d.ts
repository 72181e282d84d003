import type { PhrasingContent } from 'mdast';
import type { PlacedToken } from './tokenizer.js';
/**
 * Maps the tokens of one block's text to mdast. `firstLine` is the line that the text starts on.
 * Its text nodes hold one newline for each of the source, even for those inside code or a tag.
 */
export declare function phrasingOf(tokens: readonly PlacedToken[], text: string, firstLine: number): PhrasingContent[];
