import type { Configuration } from '../config/configuration.js';
import type { Report } from '../report/report.js';
import type { CommitSource } from '../source/github.js';
import { type Range } from './range.js';
import type { Run } from './run.js';
/** A finished review. Nothing has been written yet. */
export interface Assessment {
    /** `passed` is the gate's own verdict, whatever the label says. */
    report: Report;
    configuration: Configuration;
    range: Range;
    source: CommitSource;
    /** The label that lets a failed gate pass. */
    overriddenBy?: string;
    passed: boolean;
}
export declare function assess({ runner, github, open, target }: Run): Promise<Assessment>;
