import { type Blocks } from '../markdown.js';
import type { Scene } from './options.js';
import { type Rows } from './rows.js';
export interface Outline extends Rows {
    verdict: Blocks;
    /** Comes before the table. */
    overview?: Blocks;
}
/** A verdict, a row a skill and a section a skill, failures first, within the scene's bytes. */
export declare function compose(scene: Scene, outline: Outline): string;
