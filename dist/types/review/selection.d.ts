import type { Discovery } from '../source/discover.js';
import type { Repository } from '../source/repository.js';
import type { Change } from '../source/source.js';
/** The skills that changes touch directly: by their SKILL.md, or by a file that they bundle. */
export declare function touchedSkills(head: Discovery, changes: readonly Change[]): Set<string>;
/** The paths that were there before the changes and are not now, emptied folders included. */
export declare function vanishedPaths(changes: readonly Change[], exists: (path: string) => boolean | undefined): Set<string>;
/** The skills that refer to any of these paths. */
export declare function skillsLinkingTo(head: Repository, paths: ReadonlySet<string>): string[];
/** Where each skill of the head stood at the base, following renames. */
export declare function previousPaths(head: Repository, base: Repository, changes: readonly Change[]): Map<string, string>;
