import type { Disclosure } from '../../../detectors/layout/disclosure.js';
import * as md from '../../markdown.js';
import type { Settings } from './settings.js';
export declare function field(label: string, ...value: md.Inline[]): md.Blocks;
export declare function sizeSummary({ size, lines, references, tier }: Disclosure, { tiers }: Settings): string;
export declare function efficiencySummary(disclosure: Disclosure, { efficiency }: Settings): string;
export declare function savingsEstimate({ size, tier, estimate }: Disclosure, tokens: number): md.Blocks;
