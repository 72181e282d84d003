import * as yaml from 'yaml';
import { loadConfiguration, type Configuration } from '../config/configuration.js';
import { DEFAULT_CONFIG_PATHS, settingsSchema } from '../config/settings.js';
import type { Finding } from '../rubric/scorecard.js';
import { pathsOf, readText, type Change, type Source } from '../source/source.js';
import { UsageError } from '../util/errors.js';
import { quote, quotedList } from '../util/text.js';
import { digest } from './markers.js';
import type { Pull } from './pull.js';
import type { ActionRun } from './run.js';
import type { Runner } from './runner.js';
import type { RunTarget } from './target.js';

/** The parts of a review's range that decide its settings. */
interface SettingsSources {
  settingsSource: Source;
  source: Source;
  base?: { changes: readonly Change[] };
  pull?: Pull;
}

/** The inputs that override the config file's keys of the same names. */
export const SETTING_INPUTS = [
  'threshold',
  'rubric',
  'gate',
  'language',
  'agents',
  'status-name',
  'comment',
  'check-run',
  'sarif-file',
  'model',
  'model-base-url',
  'scenarios',
];

type Inputs = Pick<Runner, 'input'>;

/** `paths` are the config file and the custom rubrics that were looked for, found or not. */
type Loaded = { paths: string[] } & (
  | { configuration: Configuration; error?: undefined }
  | { configuration?: undefined; error: UsageError }
);

interface AppliedSettings {
  configuration: Configuration;
  notes: string[];
  /** The error, if the change would leave settings that do not load. */
  findings: Finding[];
}

const LONGEST_CAUSE = 300;

/** The base's settings apply, so that a change cannot set its own gate. The change's must load. */
export async function settingsFor(
  { runner, target }: ActionRun,
  { settingsSource, source, base, pull }: SettingsSources,
): Promise<AppliedSettings> {
  const current = await load(runner, settingsSource);
  // A push is judged by its own settings.
  const touched = new Set(target.kind === 'push' ? [] : base?.changes.flatMap(pathsOf));
  const edited = current.paths.filter((path) => touched.has(path));
  if (edited.length === 0) {
    if (!current.error) return { configuration: current.configuration, notes: [], findings: [] };
    const isAbsent = pull && /there is no file "[^"]*"$/.test(current.error.message);
    if (!isAbsent) throw current.error;
    const where = `on the base branch ${quote(pull.baseBranch)}, where settings are read`;
    throw new UsageError(`${current.error.message} ${where}`);
  }

  const proposed = await load(runner, source);
  if (current.error) {
    if (proposed.error) throw proposed.error;
    const note = `The base branch's settings do not load (${quote(current.error.message, LONGEST_CAUSE)}). This pull request repairs them, and was reviewed under the default settings.`;
    return { configuration: await defaults(runner, settingsSource), notes: [note], findings: [] };
  }
  const files = quotedList(edited);
  const note = `This pull request edits ${files}, which takes effect after merging. This review used the base branch's settings.`;
  const findings = proposed.error ? [findingOf(proposed.error, proposed.paths, edited)] : [];
  return { configuration: current.configuration, notes: [note], findings };
}

/** Whether a file is worth fetching with the settings, before they say which rubrics they use. */
export function mayHoldSettings(inputs: Inputs, path: string): boolean {
  const isNamed = ['config', 'rubric'].some((name) => inputs.input(name)?.includes(path));
  return /^\.github\/[^/]+\.ya?ml$/.test(path) || isNamed;
}

/** The name for an `error` status. */
export async function fallbackStatusName({ runner, commits, target }: ActionRun): Promise<string> {
  return statusNameIn(runner, async () => commits.open(await commits.list(settingsRefOf(target))));
}

function settingsRefOf(target: RunTarget): string {
  if (target.kind === 'pull') return target.pull.baseBranch;
  return target.kind === 'queue' ? target.base : target.head;
}

/** A config file that does not load may still say which status is required. */
async function statusNameIn(inputs: Inputs, open: () => Promise<Source>): Promise<string> {
  const fromFile = async () => {
    const [source, named] = [await open(), inputs.input('config')];
    const paths = named ? [named] : DEFAULT_CONFIG_PATHS;
    const text = (await Promise.all(paths.map((path) => readText(source, path)))).find(Boolean);
    return yaml.parseDocument(text ?? '').get('status-name');
  };
  const schema = settingsSchema.shape['status-name'];
  const name = inputs.input('status-name') ?? (await fromFile().catch(() => undefined));
  return schema.safeParse(name).data ?? schema.parse(undefined);
}

async function load(inputs: Inputs, source: Source): Promise<Loaded> {
  const paths = new Set<string>();
  const read = (path: string) => {
    paths.add(path.replace(/^\.\//, ''));
    return readText(source, path);
  };
  try {
    const request = { overrides: overridesOf(inputs), path: inputs.input('config'), read };
    const configuration = await loadConfiguration(request);
    return { configuration, paths: [...paths] };
  } catch (error) {
    if (error instanceof UsageError) return { error, paths: [...paths] };
    throw error;
  }
}

/** The default settings with the workflow's inputs, under the status name that the base requires. */
async function defaults(inputs: Inputs, base: Source): Promise<Configuration> {
  const statusName = await statusNameIn(inputs, () => Promise.resolve(base));
  const overrides = { ...overridesOf(inputs), 'status-name': statusName };
  const read = async (path: string) =>
    inputs.input('rubric')?.includes(path) ? readText(base, path) : undefined;
  try {
    return await loadConfiguration({ overrides, read });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // These inputs can name a rubric that is itself broken, or depend on the file that is.
    const dependent = { rubric: undefined, threshold: undefined, scenarios: undefined };
    return loadConfiguration({ overrides: { ...overrides, ...dependent } });
  }
}

function overridesOf(inputs: Inputs): Record<string, string | undefined> {
  return Object.fromEntries(SETTING_INPUTS.map((name) => [name, inputs.input(name)]));
}

/** At the file and line that the error starts with, or else on the file that was edited. */
function findingOf({ message }: UsageError, read: string[], edited: string[]): Finding {
  const [, named = '', number, rest = message] = /^(?:\.\/)?(.+?):(\d+): (.*)/s.exec(message) ?? [];
  const isPlaced = read.includes(named);
  const cause = isPlaced ? rest : message;
  return {
    rule: 'settings-load',
    dimension: 'repository',
    severity: 'error',
    path: isPlaced ? named : (edited[0] ?? ''),
    ...(isPlaced && { line: Number(number), endLine: Number(number) }),
    title: 'Repair the settings',
    message: `After merging, the settings would not load: ${quote(cause, LONGEST_CAUSE)}.`,
    why: 'Every later review would end in an error until they are repaired.',
    fingerprint: digest(cause),
    status: 'new',
  };
}
