import type { Terminal } from './terminal.js';
export declare function wantsColour({ env, stdout }: Terminal): boolean;
