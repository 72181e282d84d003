import type { Change, Source } from './source.js';
/** The repository as it was where the working tree's branch left `ref`, and what has changed since. */
export declare function gitBase(root: string, ref: string): Promise<{
    source: Source;
    changes: Change[];
}>;
/** The SKILL.md files that git tracks or would track. Empty when git is not installed. */
export declare function listSkillFiles(root: string): string[];
