import type { Observation } from '../../detector.js';
import type { Hit, TextFile } from './texts.js';
/**
 * Finds the orders of a subject that has three phrase lists: `X` is unmistakable, `X-doubtful` can
 * be innocent, and every phrase of both contains one of `X-keywords`.
 */
export declare function orderSearch(subject: string, describe: (quoted: string) => string, counts?: (file: TextFile, hit: Hit) => boolean): (file: TextFile, certain: boolean) => Observation[];
export declare function isBesideHarm({ text }: TextFile, { start, end }: Hit): boolean;
