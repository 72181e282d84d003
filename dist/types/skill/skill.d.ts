import { type SkillDocument } from './document.js';
import { type LineEdit } from './edits.js';
import { type Outline } from './markdown/outline.js';
export interface BundledFile {
    /** From the root of the source. */
    path: string;
    /** From the skill's folder. */
    relativePath: string;
    size: number;
    /** With LF line endings. Absent when the file is binary, or was not read. */
    text?: string;
    /** Why a file that may be text was not read. */
    unread?: string;
}
/** What stands around a SKILL.md. Absent for a skill on standard input. */
export interface Surroundings {
    files: readonly BundledFile[];
    /** Whether a file or folder is there, by its path from the root; undefined if that is unknown. */
    exists(path: string): boolean | undefined;
}
export interface Skill extends SkillDocument, Surroundings {
    /** Undefined at the root and on standard input, where there is no folder name to match. */
    folderName: string | undefined;
    /** False on standard input, where nothing is known of the bundled files. */
    hasFolder: boolean;
    /** Line n of the file is `lines[n - 1]`. */
    lines: readonly string[];
    outline: Outline;
}
export declare function buildSkill(document: SkillDocument, surroundings?: Surroundings, parsed?: Outline): Skill;
/** The skill as it would be after edits to its SKILL.md or to one of its bundled files. */
export declare function editSkill(skill: Skill, path: string, edits: readonly LineEdit[]): Skill;
/**
 * Like `oncePer`, for a fact of the body alone. Most fixes change only the frontmatter, and trying
 * one then finds such facts ready.
 */
export declare function oncePerBody<Result>(compute: (skill: Skill) => Result): (skill: Skill) => Result;
/** A final newline ends the last line; it does not start another. */
export declare function splitLines(text: string): string[];
