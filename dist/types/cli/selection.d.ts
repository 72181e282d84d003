import type { Configuration } from '../config/configuration.js';
import type { Source } from '../source/source.js';
import type { Target } from './targets.js';
/** A test for whether a skill is among those named. The targets' folders are from the root. */
export declare function namedBy(targets: readonly Target[]): (path: string) => boolean;
/**
 * The configuration, but skipping nothing that was asked for by name: a skill, or a folder that is
 * itself out of scope and holds no skill that is in it.
 */
export declare function sparing(targets: readonly Target[], source: Source, configuration: Configuration): Configuration;
