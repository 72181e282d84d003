export interface Span {
  value: string;
  isCode: boolean;
}

/** Splits text in which backticks mark code. A backtick without a partner is text. */
export function spansOf(text: string): Span[] {
  return text
    .split(/`([^`]+)`/)
    .map((value, index) => ({ value, isCode: index % 2 === 1 }))
    .filter(({ value }) => value);
}
