import type { Root } from 'mdast';
/** Parses Markdown that starts on `firstLine` of its file. Throws a Refusal if it nests too deep. */
export declare function parseMarkdown(markdown: string, firstLine?: number): Root;
