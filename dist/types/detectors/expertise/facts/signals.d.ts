import { type Skill } from '../../../skill/skill.js';
declare const counters: {
    thinking: (skill: Skill) => number;
    philosophy: (skill: Skill) => number;
    'trade-offs': (skill: Skill) => number;
    decisions: (skill: Skill) => number;
    'edge-cases': (skill: Skill) => number;
    failures: (skill: Skill) => number;
    examples: (skill: Skill) => number;
    checks: (skill: Skill) => number;
    code: ({ outline }: Skill) => number;
    steps: (skill: Skill) => number;
    commands: (skill: Skill) => number;
    pointers: (skill: Skill) => number;
    procedures: (skill: Skill) => number;
    warnings: (skill: Skill) => number;
    prohibitions: (skill: Skill) => number;
    'reasoned-prohibitions': (skill: Skill) => number;
    'consequential-prohibitions': (skill: Skill) => number;
};
export type Signal = keyof typeof counters;
export declare const SIGNALS: Signal[];
/** How often a skill shows one sign of expertise, up to a handful. */
export declare function countOf(skill: Skill, signal: Signal): number;
export {};
