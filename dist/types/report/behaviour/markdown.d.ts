import { type Blocks } from '../markdown.js';
import type { Behaviour, BehaviourReport } from './behaviour.js';
/** The matrix as a fold of a skill's scorecard, with at most `most` scenarios. */
export declare function behaviourFold(behaviour: Behaviour, most: number): Blocks;
/** What `test --format markdown` prints. */
export declare function renderBehaviourMarkdown({ skills, notes, usage }: BehaviourReport): string;
