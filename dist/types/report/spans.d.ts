export interface Span {
    value: string;
    isCode: boolean;
}
/** Splits text in which backticks mark code. A backtick without a partner is text. */
export declare function spansOf(text: string): Span[];
