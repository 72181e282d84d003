import type { Report } from './report/report.js';
import { type ReviewRequest } from './review.js';
import { type Fix } from './skill/edits.js';
interface FixRequest extends Pick<ReviewRequest, 'source' | 'configuration' | 'select'> {
    /** Also apply the fixes that may change the meaning. */
    unsafe?: boolean;
    /** Why a file must be left alone, if it must. */
    refusalFor?: (path: string) => string | undefined;
}
export interface AppliedFix extends Fix {
    rule: string;
    /** The lines that it replaced, without their endings. */
    replaced: string[];
}
export interface FixedFile {
    path: string;
    before: string;
    after: string;
    /** In the order made. The lines of each are those of the file as earlier rounds left it. */
    applied: AppliedFix[];
}
export interface FixResult {
    files: FixedFile[];
    /** Why each file that has a fix was left alone, by path. */
    refused: Map<string, string>;
    /** The skills as they are with the fixes made. */
    report: Report;
}
/** Works out the fixed files, until there is nothing left to fix. It writes nothing. */
export declare function fixSkills(request: FixRequest): Promise<FixResult>;
export {};
