import { type Configuration } from '../config/configuration.js';
import { type Source } from '../source/source.js';
/** The named paths that lie in one repository, or in none. */
export interface Workspace {
    /** The git repository's root, or a folder above the paths. Absolute. */
    root: string;
    isRepository: boolean;
    source: Source;
    configuration: Configuration;
    /** Whether a skill is one of those named. */
    select: (path: string) => boolean;
}
export interface SettingFlags {
    config?: string;
    /** By the config file's keys. */
    overrides: Record<string, unknown>;
}
export declare function openWorkspaces(paths: readonly string[], cwd: string, flags: SettingFlags): Promise<Workspace[]>;
/** The settings that apply in the working directory, for a command that is given no path. */
export declare function configureAt(cwd: string, flags: SettingFlags): Promise<Configuration>;
