import type { Terminal } from '../terminal.js';
export declare function explain(given: string, terminal: Terminal, rubric?: string): Promise<void>;
