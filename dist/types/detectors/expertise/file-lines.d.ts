/** Counts every line of SKILL.md, the frontmatter's too. */
export declare const fileLines: import("../detector.js").Detector<{
    most: number;
    unlessLayered: boolean;
}>;
