import type { BehaviourReport } from './behaviour.js';
/** Every matrix of a report, with all its traces, as one page that loads nothing. */
export declare function renderBehaviourPage({ skills, notes, usage }: BehaviourReport): string;
