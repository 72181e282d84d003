import { scenarioModels, type Settings } from '../../config/settings.js';
import { UsageError } from '../../util/errors.js';
import type { Row, Scenario } from './behaviour.js';
import { maskCredentials } from '../../rubric/redact.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { quotedList } from '../../util/text.js';
import { digestOf } from '../digest.js';
import { paragraphs, protocol } from '../prompts.js';
import { bundledText } from './files.js';
import { Overrides, overridesFileOf } from './overrides.js';
import { scenariosOf } from './scenarios.js';
import { cutToSize, environmentsOf, type AgentEnvironment } from './environment.js';

/** Everything that a skill's behavioural runs need, checked before any call is made. */
export interface Experiment {
  skill: Skill;
  cases: Case[];
  environments: Record<'with' | 'without', AgentEnvironment>;
  agents: string[];
  grader: string;
  runs: number;
  temperature: number;
  overrides: Overrides;
  notes: string[];
}

export interface Case extends Omit<Row, 'cells'> {
  /** The prompt with its attachments. */
  message: string;
  hasBaseline: boolean;
}

/** The skill without a pull request's changes. */
export interface Base {
  /** Its overrides apply, so that a pull request cannot grade itself. */
  atTip: Skill | undefined;
  /** At the merge base. */
  before: Skill | undefined;
}

/** Undefined when the skill has no scenarios. */
export function prepareExperiment(
  skill: Skill,
  catalogue: Catalogue,
  settings: Settings,
  base?: Base,
): Experiment | undefined {
  const set = scenariosOf(skill);
  const environments = environmentsOf(skill, catalogue);
  const { isPreloaded } = environments.with;
  const scenarios = set.scenarios.filter(({ triggerOnly }) => !(triggerOnly && isPreloaded));
  if (scenarios.length === 0) return undefined;
  const earlier = base && fingerprintsOf(base.before);
  // Read even when they are not used, so that a faulty file is reported before it is merged.
  const own = new Overrides(skill);
  const cases = scenarios.map((scenario): Case => {
    const before = earlier?.get(scenario.id);
    const isChanged = earlier !== undefined && before !== fingerprintOf(skill, scenario);
    return {
      scenario: masked(scenario),
      ...(isChanged && { change: before ? 'edited' : 'added' }),
      message: messageFor(skill, scenario),
      hasBaseline: settings['scenario-baseline'] && !scenario.triggerOnly,
    };
  });
  const removed = [...(earlier?.keys() ?? [])].filter(
    (id) => !set.scenarios.some((each) => each.id === id),
  );
  const editsOverrides =
    base && overridesFileOf(base.before)?.text !== overridesFileOf(skill)?.text;
  const notes = [
    isPreloaded && 'Only a user can invoke this skill, so it is loaded from the start of each run.',
    removed.length > 0 && `This change removes ${quotedList(removed)}.`,
    editsOverrides && 'This change edits the overrides, which takes effect after merging.',
  ];
  return {
    skill,
    cases,
    environments,
    ...scenarioModels(settings),
    runs: settings['scenario-runs'] ?? protocol().runs,
    temperature: set.temperature ?? protocol().temperature,
    overrides: base ? (unlessFaulty(() => new Overrides(base.atTip)) ?? new Overrides()) : own,
    notes: [...set.notes, ...notes.filter((note) => typeof note === 'string')],
  };
}

function messageFor(skill: Skill, { prompt, files }: Scenario): string {
  const attached = files.map(
    (path) => `Attached file ${path}:\n${cutToSize(bundledText(skill, path) ?? '')}`,
  );
  return maskCredentials(paragraphs(prompt, ...attached));
}

function masked(scenario: Scenario): Scenario {
  const { prompt, expect, redFlag } = scenario;
  return {
    ...scenario,
    prompt: maskCredentials(prompt),
    expect: expect.map(maskCredentials),
    redFlag: redFlag && maskCredentials(redFlag),
  };
}

function fingerprintOf(skill: Skill, scenario: Scenario): string {
  return digestOf([scenario, messageFor(skill, scenario)]);
}

function fingerprintsOf(skill: Skill | undefined): Map<string, string> {
  if (!skill) return new Map();
  const scenarios = unlessFaulty(() => scenariosOf(skill).scenarios) ?? [];
  return new Map(scenarios.map((each) => [each.id, fingerprintOf(skill, each)]));
}

/** Ignores an invalid file at the base, since the change may be the one that repairs it. */
function unlessFaulty<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

export function hadScenarios(skill: Skill | undefined): boolean {
  return fingerprintsOf(skill).size > 0;
}
