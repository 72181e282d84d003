/** Replaces whole lines, as a GitHub suggestion does. Empty text deletes them. */
export interface LineEdit {
    line: number;
    endLine: number;
    text: string;
}
export interface Fix extends LineEdit {
    /** Whether the edit keeps the meaning. Reworded prose never does. */
    safe: boolean;
}
/** The edits that do not overlap an earlier one in the list. */
export declare function withoutOverlaps<Edit extends LineEdit>(edits: readonly Edit[]): Edit[];
/**
 * Applies edits to a file as it was saved: other lines keep their bytes, and new lines take the
 * endings of those they replace. A byte order mark is part of line 1. Overlapping edits are skipped.
 */
export declare function applyEdits(original: string, edits: readonly LineEdit[]): string;
