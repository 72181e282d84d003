import type { Section } from '../../../skill/markdown/outline.js';
import type { Skill } from '../../../skill/skill.js';
/** Whether the skill's own title is this heading: it names the topic, not a part. */
export declare function isTitle({ outline: { sections } }: Skill, section: Section): boolean;
/** The sections headed with a phrase of a list. Only headings are searched, which is cheap. */
export declare function sectionsTitled(skill: Skill, list: string): Section[];
/** Those sections with all that are inside them. */
export declare function withSubsections(skill: Skill, sections: readonly Section[]): Set<Section>;
