import { type Blocks } from '../markdown.js';
import type { SkillResult } from '../report.js';
import type { Scene } from './options.js';
/** How many items a list in a section may have. At 0, only the points are shown. */
export declare const DEPTHS: number[];
export declare function sectionOf(scene: Scene, skill: SkillResult, depth: number): Blocks;
export declare function isFolded({ report }: Scene, skill: SkillResult): boolean;
