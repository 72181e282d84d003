import type { Skill } from '../../skill/skill.js';
export declare const descriptionLength: import("../detector.js").Detector<{
    min: number;
    byAgent: boolean;
    max?: number | undefined;
}>;
/** Of the value as an agent gets it, less the line break that ends a block. */
export declare function lengthOfDescription({ frontmatter, description }: Skill): number;
