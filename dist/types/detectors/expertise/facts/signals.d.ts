import type { Skill } from '../../../skill/skill.js';
declare const counters: {
    thinking: (skill: Skill, enough: number) => number;
    philosophy: (skill: Skill, enough: number) => number;
    'trade-offs': (skill: Skill, enough: number) => number;
    decisions(skill: Skill, enough: number): number;
    'edge-cases': (skill: Skill, enough: number) => number;
    failures: (skill: Skill, enough: number) => number;
    examples: (skill: Skill, enough: number) => number;
    checks: (skill: Skill, enough: number) => number;
    code: ({ outline }: Skill) => number;
    steps: (skill: Skill) => number;
    commands: (skill: Skill) => number;
    pointers: (skill: Skill) => number;
    procedures(skill: Skill, enough: number): number;
    warnings: (skill: Skill) => number;
    prohibitions: (skill: Skill) => number;
    'reasoned-prohibitions': (skill: Skill) => number;
    'consequential-prohibitions': (skill: Skill) => number;
};
export type Signal = keyof typeof counters;
export declare const SIGNALS: Signal[];
/** How often a skill shows one sign of expertise, up to a handful. It may stop at `enough`. */
export declare function countOf(skill: Skill, signal: Signal, enough: number): number;
export {};
