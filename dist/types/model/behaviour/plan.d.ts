import type { Plan } from '../../report/behaviour/behaviour.js';
import { type ClientOptions } from '../client.js';
import type { Experiment } from './experiment.js';
/** What running would take. It replays the cache to see what is done, and makes no request. */
export declare function planOf(experiment: Experiment, options: ClientOptions): Promise<Plan>;
