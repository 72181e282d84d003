import type { Step } from '../../report/behaviour/behaviour.js';
import type { ModelClient } from '../client.js';
import type { Reply, Request } from '../exchange.js';
import { ModelFailure } from '../failure.js';
import type { Stage } from './stage.js';
export interface Task extends Pick<Request, 'prompt' | 'temperature' | 'sample'> {
    /** Stop once the agent has chosen a skill, or answered without one. */
    triggerOnly: boolean;
}
/** One run of an agent, not yet graded. */
export interface Attempt {
    trace: Step[];
    replies: Reply[];
    /** Whether it loaded the skill under test. */
    isLoaded: boolean;
    /** Why it did not finish. */
    failure?: ModelFailure;
}
/** Each step is a request of its own, so that each is cached and a run can resume halfway. */
export declare function runAgent(client: ModelClient, model: string, stage: Stage, { triggerOnly, ...task }: Task): Promise<Attempt>;
