import type { AlignType } from 'mdast';
import { type Blocks, type Inline } from '../markdown.js';
import type { Report, SkillResult } from '../report.js';
import type { Scene } from './options.js';
export interface Column {
    header: Inline;
    align?: AlignType;
    cell: (skill: SkillResult) => Inline;
}
export declare function columnsOf(scene: Scene): Column[];
/** Explains the marks that the table uses. */
export declare function legendOf({ skills }: Report): Blocks;
