export declare const LIMITS: {
    readonly markdownBytes: number;
    readonly frontmatterBytes: number;
    readonly nesting: 32;
    readonly files: 5000;
};
/** Why a skill cannot be scored at all: a limit, its encoding, or a file that cannot be read. */
export declare class Refusal extends Error {
    readonly line?: number | undefined;
    name: string;
    constructor(message: string, line?: number | undefined);
}
