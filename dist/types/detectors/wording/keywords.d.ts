/** The stretches of a text, case-folded, that are words strung together with no sentence around them. */
export declare function keywordRunsIn(text: string): string[];
/** Whether there is nothing else in it. */
export declare function isKeywordRun(text: string): boolean;
