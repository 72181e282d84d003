import type { Finding } from '../../../rubric/scorecard.js';
import * as md from '../../markdown.js';
import type { Labels } from './labels.js';
/** A critical or warn violation: its evidence, its reason, and before and after. */
export declare function violation(finding: Finding, dimension: string, place: md.Inline, labels: Labels): md.Blocks;
