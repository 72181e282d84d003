import type { Configuration } from './config/configuration.js';
import type { Report } from './report/report.js';
import { type Enricher, type ScoringRequest } from './review/score-all.js';
import type { Change, Source } from './source/source.js';
export interface ReviewRequest extends ScoringRequest {
    source: Source;
    /** With a base, only what changed is scored, and compared. `open` is called only if needed. */
    base?: {
        changes: readonly Change[];
        open: () => Promise<Source>;
    };
    /** Which skills to score, by path. The others are still their neighbours. */
    select?: (path: string) => boolean;
}
/** The pipeline: discover, read, detect, score, gate. */
export declare function review(request: ReviewRequest): Promise<Report>;
/** Scores one SKILL.md by itself, knowing nothing of its folder or its neighbours. */
export declare function reviewText(content: string | Uint8Array, configuration: Configuration, enrich?: Enricher): Promise<Report>;
