import { type Blocks } from '../markdown.js';
import type { SkillResult } from '../report.js';
import type { Scene } from './options.js';
/** Markdown that is ready to be joined to more, and what that costs. */
export interface Piece {
    text: string;
    bytes: number;
}
export interface Section extends Piece {
    skill: SkillResult;
    depth: number;
}
export declare function pieceOf(...content: Blocks[]): Piece;
export declare function assemble(pieces: readonly Piece[]): string;
export declare function sizeOf(pieces: Iterable<Piece>): number;
/** The pieces of the first items, for as many as there is room. Later ones are never rendered. */
export declare function firstThatFit<Item, Made extends Piece>(items: readonly Item[], room: number, render: (item: Item) => Made): Made[];
/**
 * As much of each skill's section as there is room for, in the skills' order. Every failure is
 * taken to its full depth before a skill that passes gets anything.
 */
export declare function fitSections(scene: Scene, skills: readonly SkillResult[], room: number): Section[];
