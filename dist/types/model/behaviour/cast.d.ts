import type { Settings } from '../../config/settings.js';
/** The models that run scenarios, and the one that grades them. No agents means no model is set. */
export declare function castOf(settings: Settings): {
    agents: string[];
    grader: string;
};
