import type { BundledFile, Skill } from '../../../skill/skill.js';
import { type Detection, type Observation } from '../../detector.js';
/** The whole of a SKILL.md, frontmatter included, or of a bundled text file. */
export interface TextFile {
    path: string;
    text: string;
}
export interface Hit {
    start: number;
    end: number;
}
export declare function hasText(file: BundledFile): file is BundledFile & TextFile;
/** What `observe` finds in each of a skill's texts. A file that was not read is never a pass. */
export declare function inEveryText(skill: Skill, observe: (file: TextFile) => Observation[]): Detection;
/** The same for wording, where finding nothing in an unknown language says nothing. */
export declare function inEveryWording(skill: Skill, observe: (file: TextFile) => Observation[]): Detection;
