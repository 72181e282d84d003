import type { SkillDocument } from '../../skill/document.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** Whether a passage names something exact enough to type, measure or search for. */
export declare const isAnchored: (subject: Passage) => boolean;
export declare const passageTerms: (subject: Passage) => import("../wording/terms.js").Terms;
/** The words of the body's prose, without headings and code blocks. */
export declare const proseWords: (skill: Skill) => number;
export declare function descriptionTerms(skill: SkillDocument): ReadonlySet<string>;
/** The terms of the name and description. Repeating them in the body adds nothing. */
export declare const topicTerms: (subject: Skill) => Set<string>;
/** Whether a text has inline code that is more than one of its topic's words in backticks. */
export declare function hasExactCode(text: string, topic: ReadonlySet<string>): boolean;
/** Whether a passage says something that would not fit just any skill. */
export declare function isSubstantive(passage: Passage): boolean;
export declare const nameTerms: (subject: Skill) => Set<string>;
/** Whether it still does without the skill's name, and is neither praise nor a list of terms. */
export declare function isParticular(passage: Passage, name: ReadonlySet<string>): boolean;
