import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import type { SkillChange } from '../report.js';
import type { Pen } from './pen.js';
export declare function standingOf(card: Scorecard, before?: SkillChange['before'][number]): string;
export declare function dimensionLines(pen: Pen, { dimensions }: Scorecard): string[];
export declare function findingParagraphs(pen: Pen, findings: readonly Finding[], explain: boolean): string[][];
export declare function waivedLines(pen: Pen, { waived }: Scorecard): string[];
export declare function unassessedLines(pen: Pen, card: Scorecard): string[];
export declare function stepLines(pen: Pen, card: Scorecard): string[];
