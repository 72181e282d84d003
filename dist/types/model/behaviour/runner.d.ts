import type { Settings } from '../../config/settings.js';
import type { Behaviour } from '../../report/behaviour/behaviour.js';
import type { ModelClient } from '../client.js';
import type { Experiment } from './experiment.js';
/** Runs one experiment. */
export declare class Runner {
    private readonly experiment;
    private readonly client;
    private readonly settings;
    private readonly onRun?;
    private readonly limit;
    private readonly replies;
    constructor(experiment: Experiment, client: ModelClient, settings: Settings, onRun?: (() => void) | undefined);
    run(): Promise<Behaviour>;
    private rowOf;
    private trial;
    private runOnce;
    private versionOf;
}
