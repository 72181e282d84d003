import type StateBlock from 'markdown-it/lib/rules_block/state_block.mjs';
/**
 * Gives a blank state of markdown-it its source, with the marks that its constructor would make.
 * That reads every character to find the ends of lines, which takes a fifth of the parse.
 */
export declare function markLines(state: StateBlock, source: string): void;
