export interface RelatedSkills {
    /** The names under `related_skills`, or null when the key is absent. */
    declared: string[] | null;
    /** Those of them that no skill of the repository has. */
    unknown: string[];
    /** The paths of the skills whose descriptions cover much the same requests. */
    overlapping: string[];
    /** The path of a broader skill that this one could be a part of. */
    umbrella: string | null;
}
export declare const relatedSkills: import("../detector.js").Measure<Record<string, never>, RelatedSkills>;
