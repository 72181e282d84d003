import { type Command } from 'commander';
import type { BehaviourFormat } from '../report/behaviour/formats.js';
import type { Invocation } from './terminal.js';
export interface TestFlags {
    model?: string[];
    modelBaseUrl?: string;
    grader?: string;
    runs?: string;
    baseline: boolean;
    minPassRate?: string;
    format: BehaviourFormat;
    out?: string;
    config?: string;
    dryRun?: boolean;
    init?: boolean;
}
export declare function addTestCommand(program: Command, invocation: Invocation): void;
