import type { RubricData } from './schema.js';
type Grading = Pick<RubricData, 'id' | 'grades'>;
export interface Threshold {
    /** As reports show it: `C` or `75%`. */
    label: string;
    percent: number;
}
/** Whether a score reaches a percentage, unrounded. The margin only absorbs binary fractions. */
export declare function reaches(score: number, max: number, percent: number): boolean;
export declare function gradeOf({ grades }: Grading, score: number, max: number): string;
/** 0 for the best grade. */
export declare function gradeRank({ grades }: Grading, grade: string): number;
export declare function parseThreshold(text: string, rubric: Grading, fault?: (problem: string) => Error): Threshold;
export {};
