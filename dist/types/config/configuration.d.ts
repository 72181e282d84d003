import type { Scoring } from '../rubric/assess.js';
import { type Threshold } from '../rubric/grade.js';
import { type ReadText } from '../rubric/load.js';
import type { Rubric } from '../rubric/rubric.js';
import { type Settings } from './settings.js';
/** Settings, checked against the rubrics that they name and made ready to use. */
export interface Configuration {
    settings: Settings;
    /** With the configured severities. The first gates. */
    rubrics: [Rubric, ...Rubric[]];
    /** The criteria that say whether a skill would load at all. They gate under every rubric. */
    loadRules: Rubric;
    thresholdFor(path: string): Threshold;
    /** The threshold where no path has its own. */
    threshold: Threshold;
    /** Why a skill is not scored, if it is not. */
    skipReason(path: string): string | undefined;
    waiverFor: Scoring['waiverFor'];
}
export interface ConfigurationRequest {
    /** Inputs or flags, by the config file's keys. They override the file unless undefined. */
    overrides?: Record<string, unknown>;
    /** A config file that must exist. Without one, the default is read if it is there. */
    path?: string;
    /** Reads the config file and the user's rubrics. */
    read?: ReadText;
}
export declare function loadConfiguration(request?: ConfigurationRequest): Promise<Configuration>;
