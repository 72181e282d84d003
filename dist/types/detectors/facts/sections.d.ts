import type { Section } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** Whether the skill's own title is this heading: it names the topic, not a part. */
export declare function isTitle({ outline: { sections } }: Skill, section: Section): boolean;
/** The sections headed with a phrase of a list. */
export declare function sectionsTitled(skill: Skill, list: string): Section[];
/** The same, without a title that stands over other sections. */
export declare function partsTitled(skill: Skill, list: string): Section[];
/** The sections directly inside each one. Those at the top are under `undefined`. */
export declare const subsectionsOf: (skill: Skill) => Map<Section | undefined, Section[]>;
/** Those sections, each followed by all that are inside it. */
export declare function withSubsections(skill: Skill, sections: readonly Section[]): Set<Section>;
/** The parts headed with a phrase of a list, and the sections inside them. */
export declare function sectionsUnder(skill: Skill, list: string): Set<Section>;
