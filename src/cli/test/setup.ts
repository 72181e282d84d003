import type { BehaviourFormat } from '../../report/behaviour-formats.js';
import { UsageError } from '../../util/errors.js';
import type { ClientOptions } from '../../model/client.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { discoverSkills } from '../../skill/discover.js';
import { openRepository } from '../../skill/repository.js';
import type { Terminal } from '../terminal.js';
import { noSkillIn, openWorkspaces, type Workspace } from '../workspace.js';
import { scenarioModels } from '../../config/settings.js';

export interface TestFlags {
  model?: string[];
  modelBaseUrl?: string;
  grader?: string;
  runs?: string;
  baseline: boolean;
  minPassRate?: string;
  format: BehaviourFormat;
  out?: string;
  config?: string;
  dryRun?: boolean;
  init?: boolean;
}

/** The skills that `test` was pointed at, and how to reach the models. */
export interface TestSetup extends Pick<Workspace, 'root' | 'displayPath'> {
  skills: Skill[];
  catalogue: Catalogue;
  options: ClientOptions;
}

export async function openTestSetup(
  path: string,
  flags: TestFlags,
  terminal: Terminal,
): Promise<TestSetup> {
  const { cwd, env } = terminal;
  const overrides = {
    'scenario-models': flags.model,
    'scenario-grader': flags.grader,
    'scenario-runs': flags.runs,
    'scenario-baseline': flags.baseline ? undefined : false,
    'model-base-url': flags.modelBaseUrl,
    'min-pass-rate': flags.minPassRate,
  };
  const [workspace] = await openWorkspaces([path], cwd, { config: flags.config, overrides });

  if (!workspace) throw noSkillIn([path]);
  const { root, source, configuration, select, displayPath } = workspace;
  const { settings } = configuration;
  const discovery = await discoverSkills(source, configuration.skipReason);
  const repository = await openRepository(source, discovery);

  const skills: Skill[] = [];
  for await (const skill of repository.skills([...discovery.skills.keys()].filter(select))) {
    if (skill.refusal) throw new UsageError(`${displayPath(skill.path)}: ${skill.refusal.message}`);
    skills.push(skill);
  }
  if (skills.length === 0) throw noSkillIn([path]);
  const { agents, grader } = scenarioModels(settings);
  const models = agents.length > 0 ? [...new Set([...agents, grader])] : [];
  const isBaseUrlGiven = flags.modelBaseUrl !== undefined;
  const options = { settings, models, cwd, env, isBaseUrlGiven };
  return { root, skills, catalogue: repository.catalogue, options, displayPath };
}
