/** One line is quoted. Several become a block, which needs no escapes and keeps their breaks. */
export declare function asText(key: string, head: string, rest: readonly string[]): string[];
/** Why YAML cannot read a value as the text that it looks like. */
export declare function whyNotText(key: string, value: string): string;
