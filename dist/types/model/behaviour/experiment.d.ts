import type { Settings } from '../../config/settings.js';
import type { Row } from '../../report/behaviour/behaviour.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { Overrides } from './overrides.js';
import { type Stage } from './stage.js';
/** Everything that a skill's behavioural runs need, checked before any call is made. */
export interface Experiment {
    skill: Skill;
    cases: Case[];
    stages: Record<'with' | 'without', Stage>;
    agents: string[];
    grader: string;
    runs: number;
    temperature: number;
    overrides: Overrides;
    notes: string[];
}
export interface Case extends Omit<Row, 'cells'> {
    /** The prompt with its attachments. */
    message: string;
    hasBaseline: boolean;
}
/** The skill without a pull request's changes. */
export interface Base {
    /** Its overrides apply, so that a pull request cannot grade itself. */
    atTip: Skill | undefined;
    /** At the merge base. */
    before: Skill | undefined;
}
/** Undefined when the skill has no scenarios. */
export declare function prepareExperiment(skill: Skill, catalogue: Catalogue, settings: Settings, base?: Base): Experiment | undefined;
export declare function hadScenarios(skill: Skill | undefined): boolean;
