import type { Command } from 'commander';
import type { Invocation } from './terminal.js';
export declare function addExplainCommand(program: Command, { terminal }: Invocation): void;
