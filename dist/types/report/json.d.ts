import type { Report } from './report.js';
/** The JSON report a skill at a time, so that one of thousands is never in memory as a whole. */
export declare function jsonPieces({ version, passed, skills, ...rest }: Report): Generator<string>;
