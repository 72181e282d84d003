import type { SkillResult } from '../report/report.js';
import type { Skill } from '../skill/skill.js';
/** Masks what a result quotes of its SKILL.md outside findings, which are masked as they are made. */
export declare function withCredentialsMasked(result: SkillResult, skill: Skill): SkillResult;
