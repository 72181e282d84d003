import type { SkillResult } from '../report.js';
import { type Piece } from './fit.js';
import type { Column } from './columns.js';
export interface Rows {
    columns: readonly Column[];
    /** Rows past this many are folded. */
    unfoldedRows: number;
}
/** The table of as many of the first skills as there is room for. */
export declare function fitRows({ columns, unfoldedRows }: Rows, skills: readonly SkillResult[], room: number): Piece & {
    shown: SkillResult[];
};
