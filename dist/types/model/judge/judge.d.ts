import { type Opinion } from '../../report/report.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Skill } from '../../skill/skill.js';
import type { ModelClient } from '../client.js';
interface Judge {
    client: ModelClient;
    model: string;
}
/** A model's second opinion of a skill, under each rubric. `cards` are the repeatable scorecards. */
export declare function judgeSkill(judge: Judge, skill: Skill, scored: readonly Scored[], cards: readonly Scorecard[]): Promise<Opinion>;
export {};
