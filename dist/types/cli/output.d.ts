import type { Output } from './terminal.js';
export declare function standardOutput(): Output;
