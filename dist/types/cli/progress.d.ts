import type { Terminal } from './terminal.js';
interface Progress {
    /** Shows that work has begun, before any of it has ended. */
    start: () => void;
    update: (done: number, total: number) => void;
    /** Call it before anything else is printed. */
    clear: () => void;
}
/**
 * One line on a terminal's standard error, redrawn as work ends. No timer is used, since scoring
 * seldom yields to one. Elsewhere it is silent, or with `isLogged` prints a line each tenth.
 */
export declare function progressOn(terminal: Terminal, label: string, { isLogged }?: {
    isLogged?: boolean | undefined;
}): Progress;
export {};
