import type { View } from '../formats.js';
import type { BehaviourReport } from './behaviour.js';
type Look = Pick<View, 'colour' | 'columns'>;
export type BehaviourFormat = 'text' | 'markdown' | 'json' | 'html';
export declare function formatBehaviour(format: BehaviourFormat, report: BehaviourReport, look?: Look): string;
export {};
