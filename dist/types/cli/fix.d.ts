import type { Command } from 'commander';
import type { Invocation } from './terminal.js';
export declare function addFixCommand(program: Command, invocation: Invocation): void;
