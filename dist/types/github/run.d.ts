import type { GitHub } from '../source/github-client.js';
import type { OpenCommit } from '../source/github.js';
import type { Log } from './log.js';
import type { Runner } from './runner.js';
import type { Target } from './target.js';
/** What every step of one run works with. */
export interface Run {
    runner: Runner;
    log: Log;
    github: GitHub;
    open: OpenCommit;
    target: Target;
}
