/** A task named inside a condition does not count as a statement of what the skill does. */
export declare const descriptionOnlyWhen: import("../detector.js").Detector<Record<string, never>>;
