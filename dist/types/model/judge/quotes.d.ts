import type { Observation } from '../../detectors/detector.js';
import { type Skill } from '../../skill/skill.js';
type Place = Pick<Observation, 'line' | 'endLine' | 'evidence'>;
/**
 * Where a quote stands in the SKILL.md, or undefined if it does not. Only white space may differ.
 * An empty quote is about the whole skill.
 */
export declare function placeOfQuote(skill: Skill, quote: string): Place | undefined;
export declare function flatten(text: string): string;
/** A model's own words, fit for a report. */
export declare function remarkOf(text: string): string;
export {};
