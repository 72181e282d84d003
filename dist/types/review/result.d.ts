import type { Configuration } from '../config/configuration.js';
import type { SkillResult } from '../report/report.js';
import type { Scored } from '../rubric/verify-fixes.js';
import type { Catalogue } from '../skill/catalogue.js';
import type { Skill } from '../skill/skill.js';
export interface ScoredSkill {
    skill: Skill;
    /** One for each rubric, in order. */
    scored: Scored[];
    /** Not yet gated. */
    result: SkillResult;
}
export declare function scoreSkill(skill: Skill, catalogue: Catalogue, configuration: Configuration): ScoredSkill;
/** A few at a time are faster than one by one. */
export declare function scoreSkills(skills: readonly Skill[], catalogue: Catalogue, configuration: Configuration): ScoredSkill[];
