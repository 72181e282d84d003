import type { Run } from './run.js';
interface Status {
    name: string;
    /** Never `pending`: a run that is cancelled or cut off could not take it back. */
    state: 'success' | 'failure' | 'error';
    description: string;
    url?: string;
}
export declare function postStatus({ github, runner, target }: Run, status: Status): Promise<void>;
export {};
