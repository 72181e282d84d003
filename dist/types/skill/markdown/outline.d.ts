import type { Root } from 'mdast';
export interface LineRange {
    line: number;
    endLine: number;
}
/** A heading and what follows it, up to the next heading of any depth. */
export interface Section extends LineRange {
    /** Empty, with depth 0, for what stands before the first heading. */
    title: string;
    depth: number;
    parent: Section | undefined;
    /** The last line of the section with its subsections. */
    lastLine: number;
    /** Without the heading. */
    passages: Passage[];
    codeBlocks: CodeBlock[];
}
/** A run of text: a heading, a paragraph (of a list item too) or a table row. */
export interface Passage extends LineRange {
    kind: 'heading' | 'paragraph' | 'table-header' | 'table-row';
    /** Without markup, except that inline code keeps one backtick each side. Cells join with ` | `. */
    text: string;
    words: number;
    /** Set on the first paragraph of a list item. */
    item: ListItem | undefined;
    inBlockquote: boolean;
    section: Section;
}
export interface ListItem extends LineRange {
    ordered: boolean;
    parent: ListItem | undefined;
    /** The whole list. Items of one list share this object. */
    list: LineRange;
}
export interface CodeBlock extends LineRange {
    language: string | undefined;
    code: string;
    section: Section;
}
/** Inline code, a link's or image's target, or raw HTML. */
export interface Span extends LineRange {
    value: string;
}
export interface InlineSpan extends Span {
    passage: Passage;
}
/** A link or image, with where its own text starts and ends in that of its passage. */
export interface Link extends InlineSpan {
    offset: number;
    end: number;
}
/** The body's tree laid flat, each list in the order of the file. */
export interface Outline {
    sections: Section[];
    passages: Passage[];
    codeBlocks: CodeBlock[];
    tables: LineRange[];
    inlineCodes: InlineSpan[];
    links: Link[];
    html: Span[];
}
export declare function outlineOf(tree: Root, firstLine: number, lastLine: number): Outline;
