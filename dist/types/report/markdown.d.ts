import type { AlignType, Blockquote, Code, Emphasis, Heading, InlineCode, Link, List, Paragraph, PhrasingContent, RootContent, Strong, Table } from 'mdast';
type Nothing = false | null | undefined;
/** A string is always text, whoever wrote it. Arrays are flattened and `Nothing` is dropped. */
export type Inline = string | number | PhrasingContent | Nothing | readonly Inline[];
export type Blocks = RootContent | Nothing | readonly Blocks[];
/** The only way from a tree to Markdown. Text stays text in any node but `html`, which is ours. */
export declare function serialise(...content: Blocks[]): string;
export declare function blocks(...content: Blocks[]): RootContent[];
/** Text in which backticks mark code, such as a finding's message. */
export declare function message(text: string): PhrasingContent[];
export declare function joined(items: readonly Inline[], separator?: Inline): PhrasingContent[];
export declare function code(value: string): InlineCode;
export declare function strong(...content: Inline[]): Strong;
export declare function emphasis(...content: Inline[]): Emphasis;
/** The address must be one that we built, never one from a skill or a model. */
export declare function link(url: string, ...content: Inline[]): Link;
export declare function small(...content: Inline[]): PhrasingContent[];
export declare function paragraph(...content: Inline[]): Paragraph;
export declare function heading(depth: Heading['depth'], ...content: Inline[]): Heading;
export declare function blockquote(...content: Blocks[]): Blockquote;
/** Each item is a block or several: `list(names.map((name) => paragraph(name)))`. */
export declare function list(items: readonly Blocks[], { ordered }?: {
    ordered?: boolean | undefined;
}): List;
export declare function table(header: readonly Inline[], rows: readonly (readonly Inline[])[], align?: AlignType[]): Table;
/** Quoted lines. Hidden characters and workflow commands in them are shown escaped. */
export declare function codeBlock(value: string, lang?: string): Code;
/** Lines to be applied or copied, such as a suggestion. Never altered, so never for a log. */
export declare function verbatimBlock(value: string, lang: 'suggestion' | 'text'): Code;
/** A fold. Its summary may hold text, code and strong text. */
export declare function details(summary: Inline, ...content: Blocks[]): RootContent[];
export {};
