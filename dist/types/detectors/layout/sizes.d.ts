import type { Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
export declare const KILOBYTE = 1024;
export declare function inKilobytes(bytes: number): number;
/** In bytes. */
export declare const sizesOf: (subject: Skill) => {
    own: number;
    onDemand: number;
    references: number;
    /** The percentage of the skill's text that is not loaded with its SKILL.md. */
    savings: number;
};
export interface Part {
    section: Section;
    bytes: number;
}
/** The sections that could each be a file, largest first. One that is most of the file is opened up. */
export declare const partsOf: (subject: Skill) => Part[];
