/** The description lacks a trigger, and the body has the ones that belong there. */
export declare const misplacedTriggers: import("../detector.js").Detector<Record<string, never>>;
