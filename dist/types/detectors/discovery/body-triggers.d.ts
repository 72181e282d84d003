import type { LineEdit } from '../../skill/edits.js';
import type { Section } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** The body's "When to use" section, if it has anything in it. */
export declare const triggerSectionOf: (skill: Skill) => Section | undefined;
/** Adds the section's own words to the description. Nothing is invented but the joining phrase. */
export declare const withTriggersFromBody: (subject: Skill) => LineEdit | undefined;
