import type { Scorecard } from '../../rubric/scorecard.js';
import { type Blocks } from '../markdown.js';
import { type Subject } from './findings.js';
/** Where a scorecard's points went, and how to win most back. */
export declare function pointsSection(subject: Subject, card: Scorecard): Blocks;
