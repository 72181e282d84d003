import type { BundledFile, Skill } from '../../skill/skill.js';
/** The text of a skill's file, by its path from the skill's folder. Nothing else can be named. */
export declare function attachmentOf(skill: Pick<Skill, 'files'>, path: string): string | undefined;
export declare function textOf({ path, text, unread }: BundledFile): string;
/** A file of thousands of scenarios would fill the memory long before it reached a cap on calls. */
export declare function checkSize(path: string, scenarios: readonly {
    files?: readonly string[] | null;
}[]): void;
