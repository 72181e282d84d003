import * as z from 'zod';
import { UsageError } from '../util/errors.js';
import type { RepositoryRule } from '../rubric/repository-rules.js';
import type { Finding } from '../rubric/scorecard.js';
import { parseThreshold, type Threshold } from '../rubric/grade.js';
import { builtInRubric, DEFAULT_RUBRIC, loadRubrics, type ReadText } from '../rubric/load.js';
import { unknown, type Rubric } from '../rubric/rubric.js';
import { check, parseYamlFile, type KeyPath } from '../util/yaml-file.js';
import { profiles } from '../analysis/agents.js';
import { matcherOf } from './globs.js';
import { checkRuleIds, repositoryRulesWith, withSeverities } from './rule-settings.js';
import type { Source } from '../source/source.js';
import { scopeOf } from './scope.js';
import {
  DEFAULT_CONFIG_PATH,
  DEFAULT_CONFIG_PATHS,
  settingsSchema,
  type Settings,
} from './settings.js';
import { waiversOf, type Waiver } from './waivers.js';

/** Settings, checked against the rubrics that they name and made ready to use. */
export interface Configuration {
  settings: Settings;
  /** With the configured severities. The first gates. */
  rubrics: [Rubric, ...Rubric[]];
  /** The criteria that say whether a skill would load at all. They gate under every rubric. */
  loadRules: Rubric;
  thresholdFor(path: string): Threshold;
  /** The threshold where no path has its own. */
  threshold: Threshold;
  /** Why a skill is not scored, if it is not. */
  skipReason: (path: string, source?: Source) => string | undefined;
  /** Whether a file is left out by `exclude` or as a fixture. `include` chooses only among skills. */
  isExcluded(path: string, source?: Source): boolean;
  /** The rules about the repository itself, with the configured severities. */
  repositoryRules: RepositoryRule[];
  waivers: Waiver[];
  /** The reason why a finding is waived, if it is. `owner` is its skill, or else its own file. */
  waiverFor: (owner: { path: string }, finding: Finding) => string | undefined;
}

export interface ConfigurationRequest {
  /** Inputs or flags, by the config file's keys. They override the file unless undefined. */
  overrides?: Record<string, unknown>;
  /** A config file that must exist. Without one, the default is read if it is there. */
  path?: string;
  /** Reads the config file and the user's rubrics. */
  read?: ReadText;
}

export async function loadConfiguration(
  request: ConfigurationRequest = {},
): Promise<Configuration> {
  const { read = () => Promise.resolve(undefined) } = request;
  const { path, text } = await readConfigFile(request.path, read);
  const file = parseYamlFile(
    path,
    text.replace(/\r\n?/g, '\n'),
    z.preprocess(withoutEmptyKeys, settingsSchema),
    { curlyQuotes: true },
  );
  const given = Object.entries(request.overrides ?? {}).filter(([, value]) => value !== undefined);
  const isOverridden = (keys: KeyPath) => given.some(([key]) => key === keys[0]);
  const fault = (keys: KeyPath, problem: string) =>
    isOverridden(keys)
      ? new UsageError(`${String(keys[0])}: ${problem}`)
      : file.fault(keys, problem);
  const settings = check(settingsSchema, { ...file.data, ...Object.fromEntries(given) }, fault);

  checkAgents(settings, fault);
  const loaded = await loadRubrics(settings.rubric, read).catch((error: unknown) => {
    const problem = error instanceof UsageError && /^rubric: (.*)/.exec(error.message)?.[1];
    throw problem ? fault(['rubric'], problem) : error;
  });
  checkRuleIds(settings, loaded, fault);
  const [gating, ...others] = loaded.map((rubric) => withSeverities(rubric, settings.rules));
  if (!gating) throw fault(['rubric'], `name at least one, such as ${DEFAULT_RUBRIC}`);
  const recommended = withSeverities(builtInRubric(DEFAULT_RUBRIC), settings.rules);

  // The file's thresholds are grades of the file's rubric, which a flag may have replaced.
  const isReplaced = settings.rubric[0] !== file.data.rubric[0];
  const thresholdAt = (keys: KeyPath, value: string) => {
    try {
      return parseThreshold(value, gating, (problem) => fault(keys, problem));
    } catch (error) {
      if (!isReplaced || isOverridden(keys)) throw error;
      return parseThreshold(gating.threshold, gating);
    }
  };
  const threshold = thresholdAt(['threshold'], settings.threshold ?? gating.threshold);
  const byPath = settings.thresholds.map((entry, index) => ({
    matches: matcherOf(entry.path),
    threshold: thresholdAt(['thresholds', index, 'threshold'], entry.threshold),
  }));
  const waivers = waiversOf(settings);
  const exclusionOf = scopeOf({ ...settings, include: [] });

  return {
    settings,
    rubrics: [gating, ...others],
    loadRules: {
      ...recommended,
      criteria: recommended.criteria.filter(
        ({ fatal, capIfRefused }) => fatal === true || capIfRefused !== undefined,
      ),
    },
    threshold,
    thresholdFor: (skill) =>
      byPath.findLast(({ matches }) => matches(skill))?.threshold ?? threshold,
    skipReason: scopeOf(settings),
    isExcluded: (path, source) => exclusionOf(path, source) !== undefined,
    repositoryRules: repositoryRulesWith(settings.rules),
    waivers,
    waiverFor: (owner, finding) => waivers.find(({ accepts }) => accepts(owner, finding))?.reason,
  };
}

async function readConfigFile(named: string | undefined, read: ReadText) {
  const paths = named ? [named] : DEFAULT_CONFIG_PATHS;
  const files = await Promise.all(paths.map(async (path) => ({ path, text: await read(path) })));
  const [file, other] = files.filter(({ text }) => text !== undefined);
  if (!file && named) throw new UsageError(`config: there is no file "${named}"`);
  if (file && other)
    throw new UsageError(`${other.path}:1: ${file.path} is there too; merge them into one file`);
  return { path: file?.path ?? DEFAULT_CONFIG_PATH, text: file?.text ?? '' };
}

/** Refuses a misspelt agent, which would otherwise switch off every rule that depends on agents. */
function checkAgents({ agents }: Settings, fault: (path: KeyPath, problem: string) => Error): void {
  agents.forEach((id, index) => {
    const known = Object.keys(profiles().agents);
    if (!known.includes(id)) throw fault(['agents', index], unknown('agent', id, known));
  });
}

/** A key whose entries are all commented out is null to YAML, and means that there are none. */
function withoutEmptyKeys(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null));
}
