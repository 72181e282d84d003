import type { Configuration } from './config/configuration.js';
import type { Report, SkillResult } from './report/report.js';
import { type ScoredSkill } from './review/result.js';
import { type Repository } from './source/repository.js';
import type { Change, Source } from './source/source.js';
/** Adds to a skill's result before it is gated: a model's opinion, say. Several run at once. */
type Enricher = (scored: ScoredSkill, repository?: Repository) => Promise<SkillResult>;
export interface ReviewRequest {
    source: Source;
    configuration: Configuration;
    /** With a base, only what changed is scored, and compared. `open` is called only if needed. */
    base?: {
        changes: readonly Change[];
        open: () => Promise<Source>;
    };
    /** Which skills to score, by path. The others are still their neighbours. */
    select?: (path: string) => boolean;
    enrich?: Enricher;
    onProgress?: (done: number, total: number) => void;
}
/** The pipeline: discover, read, detect, score, gate. */
export declare function review(request: ReviewRequest): Promise<Report>;
/** Scores one SKILL.md by itself, knowing nothing of its folder or its neighbours. */
export declare function reviewText(content: string | Uint8Array, configuration: Configuration, enrich?: Enricher): Promise<Report>;
export {};
