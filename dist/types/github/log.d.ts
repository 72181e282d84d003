import type { Level, Place, Runner } from './runner.js';
/** The only way to the runner's log, which reads commands out of whatever is printed. */
export interface Log {
    print(line: string): void;
    annotate(level: Level, message: string, place?: Place): void;
    /** One line that says what went wrong, fit to be posted where the runner masks nothing. */
    describe(error: unknown): string;
}
export declare function openLog(runner: Runner): Log;
