import type { Passage, Section } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** Whether a section says anything that would not fit just any skill. */
export declare function saysSomething(skill: Skill, section: Section): boolean;
/** The items of numbered lists, and the headings and paragraphs that are labelled as steps. */
export declare const numberedStepsOf: (skill: Skill) => Passage[];
/** The sections whose own heading is a numbered step. */
export declare const stepSectionsOf: (skill: Skill) => Set<Section>;
