import type { Discovery } from '../skill/discover.js';
import type { Change, Source } from '../source/source.js';
import type { ScoringRequest } from './score-all.js';

export interface ReviewRequest extends ScoringRequest {
  source: Source;
  /** With a base, only what changed is scored, and compared. `open` is called only if needed. */
  base?: { changes: readonly Change[]; open: () => Promise<Source> };
  /** Which skills to score, by path. The others are still their neighbours. */
  select?: (path: string) => boolean;
}

/** A request with its defaults filled in and its skills found. Every step of a review gets it. */
export interface ReviewContext extends ReviewRequest {
  select: (path: string) => boolean;
  discovery: Discovery;
  base?: BaseVersion;
}

/** The repository before a change. It is opened and searched once, on first use. */
export interface BaseVersion {
  changes: readonly Change[];
  open: () => Promise<Source>;
  discover: () => Promise<Discovery>;
}
