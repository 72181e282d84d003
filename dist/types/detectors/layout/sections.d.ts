import type { Passage, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
/** Reads the headings alone, which is far cheaper than a search of the whole body. */
export declare function sectionsTitled(skill: Skill, list: string): Section[];
/** The sections directly inside each one. Those at the top are under `undefined`. */
export declare const subsectionsOf: (subject: Skill) => Map<Section | undefined, Section[]>;
export declare function withSubsections(skill: Skill, section: Section): Section[];
/** Whether a section says anything that would not fit just any skill. */
export declare function saysSomething(skill: Skill, section: Section): boolean;
/** The items of numbered lists, and the headings and paragraphs that are labelled as steps. */
export declare const numberedStepsOf: (subject: Skill) => Passage[];
/** The sections whose own heading is a numbered step. */
export declare const stepSectionsOf: (subject: Skill) => Set<Section>;
