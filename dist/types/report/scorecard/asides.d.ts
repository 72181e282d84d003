import { type Blocks } from '../markdown.js';
import type { Scene } from './options.js';
export declare function verdictHeading(scene: Scene, verdict?: string): Blocks;
/** What a reader must know about the run, up to `most` notes. */
export declare function notesOf({ report: { notes } }: Scene, most: number): Blocks;
/** The skills that were not scored, up to `most` of each kind. */
export declare function unscoredOf({ report: { removed, skipped } }: Scene, most: number): Blocks;
export declare function footerOf({ report, commit, detailsUrl }: Scene): Blocks;
