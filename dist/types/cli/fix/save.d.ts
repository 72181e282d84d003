import type { FixedFile } from '../../fix.js';
/** Why a file under `root` is not ours to replace, if it is not. */
export declare function refusalToWrite(root: string, path: string): string | undefined;
/** Replaces the file in one step, keeping its mode and any link to it. Gives why it could not. */
export declare function save(root: string, { path, before, after }: FixedFile): string | undefined;
