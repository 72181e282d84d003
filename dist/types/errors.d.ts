/** Wrong usage or configuration. Its message is one line that names the cause and the remedy. */
export declare class UsageError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
