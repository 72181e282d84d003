import type { Report } from '../report.js';
/** What the catalogue's script shows, already in words. Texts that recur are stored once. */
export declare function catalogueData(report: Report): {
    skills: {
        name: string;
        path: string;
        passed: boolean;
        gate: string;
        grade: string;
        score: number;
        points: string;
        was: string | undefined;
        errors: number;
        warnings: number;
        always: number;
        onTrigger: number;
        competing: number;
        competitors: string[];
        notes: number[];
        cards: {
            title: number;
            dimensions: number[][];
            steps: (string | number)[][];
            findings: {
                severity: "info" | "error" | "warning";
                rule: number;
                path: number;
                line: number | undefined;
                tag: string | undefined;
                message: number;
                why: number;
                excerpt: string[] | undefined;
                edit: number | undefined;
                fix: string[] | undefined;
            }[];
            notes: number[];
        }[];
    }[];
    texts: string[];
};
