/** Hidden fields at the end of a body. Anyone can paste them, so the author is checked too. */
export type Marker = Record<string, string | undefined>;
export type Kind = 'scorecard' | 'review' | 'finding';
export interface Markers {
    add(kind: Kind, body: string, marker?: Marker): string;
    /** Undefined unless the body ends with a marker of this kind, from this use of the action. */
    read(kind: Kind, body: string | null | undefined): {
        body: string;
        marker: Marker;
    } | undefined;
}
/** Two uses of the action on one pull request keep apart by their status names. */
export declare function markersOf(statusName: string): Markers;
/** Stands for users' text in a marker, where the text itself could close the comment. */
export declare function digest(text: string): string;
