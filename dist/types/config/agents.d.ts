import type { KeyPath } from '../yaml-file.js';
import type { Settings } from './settings.js';
/** An unknown agent would tolerate everything, silently. */
export declare function checkAgents({ agents }: Settings, fault: (path: KeyPath, problem: string) => Error): void;
