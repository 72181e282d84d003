import type { Finding, WaivedFinding } from '../../rubric/scorecard.js';
import { type Blocks, type Inline } from '../markdown.js';
import type { SkillResult } from '../report.js';
import type { Scene } from './options.js';
/** One skill's part of a scorecard. A list in it stops after `most` items. */
export interface Subject {
    scene: Scene;
    skill: SkillResult;
    most: number;
}
/** "line 3" or "`references/api.md` line 3". Nothing for a finding about the whole skill. */
export declare function placeOf(skill: SkillResult, finding: Finding): Inline;
/** Findings with their places. Those that no inline comment explains are explained here. */
export declare function findingList(subject: Subject, findings: readonly Finding[]): Blocks;
/** By title: their messages and lines describe a file that is no longer there. */
export declare function fixedList({ most }: Subject, findings: readonly Finding[]): Blocks;
export declare function waivedList(subject: Subject, findings: readonly WaivedFinding[]): Blocks;
export declare function listUpTo<Item>(most: number, items: readonly Item[], render: (item: Item) => Blocks): Blocks;
export declare function titled(title: string, content: Blocks): Blocks;
