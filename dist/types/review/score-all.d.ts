import type { Configuration } from '../config/configuration.js';
import type { SkillResult } from '../report/report.js';
import type { Repository } from '../source/repository.js';
import { type ScoredSkill } from './result.js';
/** Adds to a skill's result before it is gated: a model's opinion, say. Several run at once. */
export type Enricher = (scored: ScoredSkill, repository?: Repository) => Promise<SkillResult>;
export interface ScoringRequest {
    configuration: Configuration;
    enrich?: Enricher;
    onProgress?: (done: number, total: number) => void;
}
export declare function scoreAll(repository: Repository, paths: readonly string[], { configuration, enrich, onProgress }: ScoringRequest): Promise<SkillResult[]>;
export declare function resultOf(scored: ScoredSkill, enrich: Enricher | undefined, repository?: Repository): Promise<SkillResult>;
