/** About how many tokens a text takes. */
export declare function estimateTokens(text: string): number;
