/** The parts that Hermes's own skills share. A heading with nothing under it is not a part. */
export declare const houseStructure: import("../detector.js").Detector<{
    part: "sections" | "overview" | "when-to-use" | "bulleted-triggers" | "counter-triggers" | "topics";
}>;
