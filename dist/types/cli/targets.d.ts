/** What a path on the command line asks for. */
export interface Target {
    folder: string;
    /** A named file means the one skill that it belongs to, and none below it. */
    isOneSkill: boolean;
}
export declare function targetOf(path: string, cwd: string): Target;
/** The nearest folder, from `folder` up, that has an entry of this name. */
export declare function findAbove(folder: string, name: string): string | undefined;
/** Outside git, the working directory is the root; for paths beyond it, the folder above them. */
export declare function rootAbove(targets: readonly Target[], cwd: string): string;
