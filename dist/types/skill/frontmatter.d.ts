import type { Frontmatter } from './frontmatter/types.js';
export type { Field, Frontmatter, FrontmatterProblem } from './frontmatter/types.js';
export declare function parseFrontmatter(text: string): Frontmatter;
/** Whether a field that seems absent may only be lost in frontmatter that could not be read. */
export declare function isUnread({ fields, problems }: Frontmatter, key: string): boolean;
