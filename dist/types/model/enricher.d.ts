import type { Configuration } from '../config/configuration.js';
import type { Report, SkillResult } from '../report/report.js';
import type { Scored } from '../rubric/verify-fixes.js';
import type { Skill } from '../skill/skill.js';
import type { Repository } from '../source/repository.js';
import type { Change, Source } from '../source/source.js';
import type { Access } from './access.js';
export interface EnricherRequest extends Omit<Access, 'settings' | 'models'> {
    configuration: Configuration;
    /** What a relative `model-cache` starts from. */
    cwd: string;
    /** A fork's pull request gets no calls, unless `model-forks` is set. */
    isFork?: boolean;
    /**
     * Overrides are read from `source`, the base branch's tip. Edits are found against the merge
     * base, which `open` gives if it is another commit.
     */
    base?: {
        source: Source;
        changes: readonly Change[];
        open?: () => Promise<Source>;
    };
}
export interface ModelEnricher {
    /** For `review`: adds the opinion and the behavioural runs to a skill's result. */
    enrich: (subject: {
        skill: Skill;
        scored: readonly Scored[];
        result: SkillResult;
    }, repository?: Repository) => Promise<SkillResult>;
    /** Adds the usage and the notes of the run to its report. */
    finish: (report: Report) => Report;
}
/** Undefined when no model is set, and then nothing of the AI SDK is loaded. */
export declare function createEnricher(request: EnricherRequest): Promise<ModelEnricher | undefined>;
