import { type Configuration } from '../config/configuration.js';
import type { OpenCommit } from '../source/github.js';
import { type Change, type Source } from '../source/source.js';
import type { Runner } from './runner.js';
import type { Target } from './target.js';
/** The inputs that override the config file's keys of the same names. */
export declare const SETTING_INPUTS: string[];
type Inputs = Pick<Runner, 'input'>;
interface Configured {
    configuration: Configuration;
    /** The config file and the custom rubrics, whether or not they exist. */
    paths: ReadonlySet<string>;
}
/** `where` names the source to a user who finds the file in their own branch. */
export declare function configure(inputs: Inputs, source: Source, where?: string): Promise<Configured>;
/** Tells an author that their edits to the settings did not apply, and whether they would load. */
export declare function notesOnEdits(inputs: Inputs, { paths }: Configured, changes: readonly Change[], head: Source): Promise<string[]>;
/** The name for an `error` status. A faulty config file may still say which name is required. */
export declare function fallbackStatusName(inputs: Inputs, open: OpenCommit, target: Target): Promise<string>;
export {};
