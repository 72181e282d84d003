import type { Hit, TextFile } from './texts.js';
/** What a Markdown file holds and its rendered page does not show. Code shows everything. */
export declare function unrenderedParts(file: TextFile): Hit[];
