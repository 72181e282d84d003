import type { Source, SourceFile } from './source.js';
export declare const SKILL_FILE = "SKILL.md";
/** Why a source lists a folder as if it were a file that cannot be read. */
export declare const UNENTERED: {
    closed: string;
    outside: string;
};
export interface SkillLocation {
    file: SourceFile;
    /** The files whose nearest skill is this one. */
    bundled: SourceFile[];
}
export interface Skipped {
    path: string;
    reason: string;
}
export interface Discovery {
    /** By the path of the SKILL.md, in order. */
    skills: ReadonlyMap<string, SkillLocation>;
    skipped: Skipped[];
    /** The SKILL.md nearest above a path, whether or not that path exists. */
    ownerOf(path: string): string | undefined;
}
export declare function isSkillFile(path: string): boolean;
export declare function discoverSkills(source: Source, skipReason?: (path: string) => string | undefined): Discovery;
