import { type Skill } from '../../skill/skill.js';
import { type Mark } from './facts/section-marks.js';
export interface SectionMark {
    /** Empty for what stands before the first heading. */
    title: string;
    line: number;
    mark: Mark;
    tokens: number;
}
/** Whole percentages of the tokens. They add up to 100, or are all 0 for an empty body. */
export interface Ratio {
    expert: number;
    activation: number;
    redundant: number;
}
export interface KnowledgeRatio extends Ratio {
    sections: SectionMark[];
    /** False once a model has marked the sections. */
    estimated: boolean;
}
export declare function ratioOf(sections: readonly Pick<SectionMark, 'mark' | 'tokens'>[]): Ratio;
export declare const estimatedRatioOf: (skill: Skill) => KnowledgeRatio;
export declare const knowledgeRatio: import("../detector.js").Measure<Record<string, never>, KnowledgeRatio>;
