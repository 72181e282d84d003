/** One line, with control, bidirectional and invisible characters shown as escapes. */
export declare function visible(text: string): string;
/**
 * One line that is safe in a terminal and in a runner's log. A runner obeys `::` at the start of a
 * line and `##[` anywhere, so pass whole lines: two harmless parts can make a command.
 */
export declare function inert(text: string): string;
/** JSON that is as safe, and parses to the same value. */
export declare function inertJson(value: unknown, indent?: number): string;
