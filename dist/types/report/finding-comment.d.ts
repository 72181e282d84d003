import type { Finding } from '../rubric/scorecard.js';
/** An inline comment. With `suggest`, it must be anchored on exactly the lines of the fix. */
export declare function renderFindingComment(finding: Finding, { suggest }: {
    suggest: boolean;
}): string;
/** An earlier comment, folded under a note that it is fixed, with nothing left to apply. */
export declare function renderFixedComment(earlierBody: string): string;
/** A finding as plain text, for an annotation. Each of its lines is inert. */
export declare function describeFinding({ message: what, why, fix, advice, model }: Finding): string;
