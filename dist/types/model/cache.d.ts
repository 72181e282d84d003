import { type Reply } from './exchange.js';
/** By default outside the checkout, where a pull request cannot plant answers. */
export declare function cacheFolder(configured: string | undefined, cwd: string, env: Record<string, string | undefined>): string;
/** One file an answer, written as soon as it arrives, so an interrupted run loses none. */
export declare class AnswerCache {
    private readonly folder;
    /** Why answers are not being kept, if they are not. */
    problem: string | undefined;
    constructor(folder: string);
    /** An entry that was left half written, or is of another version, is a miss. */
    read(key: string): Promise<Reply | undefined>;
    write(key: string, reply: Reply): Promise<void>;
    private pathOf;
}
