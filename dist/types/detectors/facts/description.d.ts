import type { Skill } from '../../skill/skill.js';
export declare const NO_DESCRIPTION: import("../detector.js").Inconclusive;
export interface DescriptionFacts {
    /** The sentences that say when the skill applies, in more than form. */
    triggers: string[];
    /** The sentences that say what it does. One that does both is in both lists. */
    capabilities: string[];
    /** Runs of keywords with no sentence around them. */
    keywordRuns: string[];
    /** The distinct terms that would not fit just any skill. */
    terms: ReadonlySet<string>;
}
export declare const descriptionFacts: (subject: Skill) => DescriptionFacts;
/** Whether only a person starts the skill, so that no agent ever chooses it by its description. */
export declare function isUserOnly({ frontmatter, files }: Skill): boolean;
