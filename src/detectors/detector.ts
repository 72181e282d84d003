import * as z from 'zod';
import type { Departures } from '../analysis/siblings/departures.js';
import type { Catalogue } from '../skill/catalogue.js';
import type { Fix } from '../skill/edits.js';
import { isUnread } from '../skill/frontmatter.js';
import type { RepositoryFiles } from '../skill/repository.js';
import type { Skill } from '../skill/skill.js';

/** A fact about a skill. What it is worth is for a rubric to say. */
export interface Observation {
  /** What is wrong here, and what to write instead. Users' text goes through `quote`. */
  message: string;
  /** The file, by its path from the root. The SKILL.md when absent. */
  path?: string;
  /** Absent when the observation is about the whole skill. */
  line?: number;
  endLine?: number;
  /** Verbatim text from those lines. When absent, the start of the first is taken. */
  evidence?: string;
  /** Offered only after it has been applied and the skill rescored. */
  fix?: Fix;
  /** The ids of the agents that it concerns, where it does not concern all. */
  agents?: string[];
  /** Those of them that would not load the skill. */
  refusedBy?: string[];
  /** How much of it there is, for a rubric that prices by degree. 1 when absent. */
  weight?: number;
  /** It is at the edge of what the rule is for. A warning is then shown as info, and costs the same. */
  isMarginal?: boolean;
  /** What makes it the same observation after an edit. The evidence when absent. */
  identity?: string;
  /**
   * Names the one mistake behind several observations, such as a folder that moved. Many of a rule
   * that share it, in any skills, get one inline comment. Each keeps its own fix.
   */
  cause?: string;
  /** The lines that hold the whole fault. When their words change, the finding counts as new. */
  extent?: { line: number; endLine: number };
  /** What the message says, for a rubric that words it in another language. */
  values?: Record<string, string | number>;
}

export interface Inconclusive {
  outcome: 'not-applicable' | 'not-assessed';
  reason: string;
}

/** No observations is a pass. */
export type Detection = Observation[] | Inconclusive;

export interface Context {
  catalogue: Catalogue;
  /** The ids of the agents that the repository targets. Empty when it names none. */
  agents: readonly string[];
  /** The repository's paths and file modes. Absent for a skill on standard input. */
  repository?: RepositoryFiles;
  /**
   * In a review of a change, each skill as it was before, by the path that it has now. A skill that
   * the change adds is not in it. While the base itself is scored, each skill is its own base.
   */
  base?: ReadonlyMap<string, Skill>;
  /** In a review of a change, what it renames or removes. Absent while the base is scored. */
  departures?: Departures;
  /** The config's `allowed-hosts`, when it is set. */
  allowedHosts?: readonly string[];
}

export interface Detector<Options = unknown> {
  id: string;
  options: z.ZodType<Options>;
  /**
   * Loads the parsers that this skill's kinds of file need. It is awaited before `detect`, which
   * later also sees the skill with fixes applied, and is not prepared again for that.
   */
  prepare?: (skill: Skill) => Promise<unknown>;
  detect(skill: Skill, options: Options, context: Context): Detection;
}

/** Data for a rubric's own report, such as a ratio or a pattern. It carries no points. */
export interface Measure<Options = unknown, Value = unknown> {
  id: string;
  options: z.ZodType<Options>;
  measure(skill: Skill, options: Options, context: Context): Value;
}

/** What is written to define a detector or a measure. One that takes no options leaves them out. */
export type Definition<Defined, Options> = Omit<Defined, 'options'> & {
  options?: z.ZodType<Options>;
};

/** Options that are not declared are refused. */
export function withOptions<Options, Rest>(definition: Rest & { options?: z.ZodType<Options> }) {
  return {
    ...definition,
    options: definition.options ?? (z.strictObject({}) as z.ZodType<Options>),
  };
}

export function defineDetector<Options>(
  detector: Definition<Detector<Options>, Options>,
): Detector<Options> {
  return withOptions(detector);
}

export function defineMeasure<Options, Value>(
  measure: Definition<Measure<Options, Value>, Options>,
): Measure<Options, Value> {
  return withOptions(measure);
}

/** There is nothing of this kind to check. */
export function notApplicable(reason: string): Inconclusive {
  return { outcome: 'not-applicable', reason };
}

/** There is something to check, and it could not be. This makes the grade provisional. */
export function notAssessed(reason: string): Inconclusive {
  return { outcome: 'not-assessed', reason };
}

export const UNREAD_FRONTMATTER = notAssessed('The frontmatter could not be read.');
export const NO_DESCRIPTION = notAssessed('There is no description to read.');
export const UNKNOWN_LANGUAGE = notAssessed('It is in a language that has no phrase lists.');
export const UNKNOWN_FILES = notAssessed('The files beside the skill are not known.');
export const TOLERATED = notApplicable('The targeted agents tolerate it.');

/** The outcome of a rule about a field that is absent or could not be read. */
export function withoutField(skill: Skill, key: string): Inconclusive {
  return isUnread(skill.frontmatter, key)
    ? UNREAD_FRONTMATTER
    : notApplicable(`There is no ${key}.`);
}

/** Places an observation on a frontmatter field. It stays the same one when the value is edited. */
export function atField(skill: Skill, key: string): Omit<Observation, 'message'> {
  const { line, endLine } = skill.frontmatter.fields.get(key) ?? { line: 1, endLine: 1 };
  return { line, endLine, identity: key };
}
