import { type Run, type Scenario } from '../../report/behaviour/behaviour.js';
import type { Skill } from '../../skill/skill.js';
import type { ModelClient } from '../client.js';
import type { Reply } from '../exchange.js';
import type { Attempt, Task } from './agent.js';
interface Grader {
    client: ModelClient;
    model: string;
    skill: Skill;
}
export type Grading = Pick<Run, 'outcome' | 'gradedBy' | 'reason'> & {
    reply?: Reply;
};
export declare function gradeAttempt(grader: Grader, scenario: Scenario, task: Task, attempt: Attempt): Promise<Grading>;
export {};
