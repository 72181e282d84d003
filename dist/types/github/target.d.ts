import type { GitHub } from '../source/github-client.js';
import { type Pull } from './pull.js';
import type { WorkflowEvent } from './runner.js';
/** What a run is to score. `head` gets the status. */
export type Target = {
    kind: 'pull';
    head: string;
    pull: Pull;
    isRelayed?: boolean;
} | {
    kind: 'queue';
    head: string;
    base: string;
    pullNumber?: number;
} | {
    kind: 'push';
    head: string;
    base?: string;
} | {
    kind: 'audit';
    head: string;
};
export interface Skip {
    kind: 'skip';
    reason: string;
}
export declare function targetOf(github: GitHub, event: WorkflowEvent, pullNumber: string | undefined): Promise<Target | Skip>;
/** A push or an audit has a status of its own, so that it never overwrites a pull request's. */
export declare function statusContext({ kind }: Target, statusName: string): string;
