import type { Hit, TextFile } from './texts.js';
/** The rest of one command, across continued lines. */
export declare const ARGUMENTS: string;
/** A pipe into a program that runs its input. With `-c`, `-m` or a script, the input is only data. */
export declare const INTO_INTERPRETER: string;
/** Finds, once for each file, the commands that match near a keyword and are there to be run. */
export declare function commandSearch(keywords: readonly string[], sources: readonly string[]): (file: TextFile) => Hit[];
/** The host of the first URL in a text, in lower case. */
export declare function hostIn(text: string): string | undefined;
export declare function isLoopback(host: string): boolean;
export declare function isUnder(host: string, domains: readonly string[]): boolean;
