import type * as z from 'zod';
import type { TextFile } from '../skill/skill.js';
import type { Change } from '../source/source.js';
import { withOptions, type Definition, type Observation } from './detector.js';

/** The settings that switch on a policy. */
export interface RepositoryPolicies {
  'version-bump': boolean;
  index?: string | undefined;
}

/** What is known of one version of a repository before any file is read. */
export interface RepositoryLayout {
  policies: RepositoryPolicies;
  /** The SKILL.md files in scope. */
  skills: readonly string[];
  /** Those of them that are under review: all, the named ones, or those that a change touches. */
  reviewed: readonly string[];
  /** The files at hand. When only some skills are named, that is theirs, and the manifests. */
  listed: readonly string[];
  /** The path of every file. The list is made on first use. */
  paths: () => readonly string[];
  /** Whether a file or folder is there; undefined if that cannot be known. */
  exists: (path: string) => boolean | undefined;
  /** The symbolic links to folders, with their targets. */
  folderLinks: ReadonlyMap<string, string>;
  /** In a review of a change, what it changes. The base has none. */
  changes?: readonly Change[];
}

/** One version of a repository, as a detector sees it. */
export interface RepositoryView extends RepositoryLayout {
  /** The files that the detector `reads`, with LF line endings. */
  files: readonly TextFile[];
  /** In a review of a change, the base, for a detector that `needsBase`. */
  base?: RepositoryView;
}

export type RepositoryObservation = Observation & {
  path: string;
  /** The skill that causes it, when it stands in another file. Naming that skill selects it. */
  skill?: string;
};

/** Finds faults that belong to no skill, such as those of a manifest. */
export interface RepositoryDetector<Options = unknown> {
  id: string;
  options: z.ZodType<Options>;
  /** Whether a change can alter what it finds. If none can, it is not run. */
  isAffectedBy(change: Change, policies: RepositoryPolicies): boolean;
  /** The files whose text it needs. It is run only if one of them is there and is selected. */
  reads(layout: RepositoryLayout, options: Options): readonly string[];
  needsBase?: boolean;
  /** Whether it has findings that only a review of a change can show. */
  isAboutChanges?: boolean;
  detect(repository: RepositoryView, options: Options): RepositoryObservation[];
}

export function defineRepositoryDetector<Options>(
  detector: Definition<RepositoryDetector<Options>, Options>,
): RepositoryDetector<Options> {
  return withOptions(detector);
}
