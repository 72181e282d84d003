import { once } from '../util/collections.js';
import { UsageError } from '../util/errors.js';
import type { Report, SkillResult } from './report.js';
import type { Catalogue } from '../skill/catalogue.js';
import type { Skill } from '../skill/skill.js';
import { openRepository, type Repository } from '../skill/repository.js';
import { compareText, plural, quote } from '../util/text.js';
import { hadScenarios, prepareExperiment, type Base } from '../model/behaviour/experiment.js';
import { ExperimentRunner } from '../model/behaviour/runner.js';
import { ModelClient } from '../model/client.js';
import type { Configuration } from '../config/configuration.js';
import type { Access } from '../model/access.js';
import type { Scored } from '../rubric/verify-fixes.js';
import type { Change, Source } from '../source/source.js';
import { reviewDefects } from '../model/defects/review.js';
import { judgeSkill } from '../model/judge/judge.js';
import type { Settings } from '../config/settings.js';

export interface EnricherRequest extends Omit<Access, 'settings' | 'models'> {
  configuration: Configuration;
  /** What a relative `model-cache` starts from. */
  cwd: string;
  /** A fork's pull request gets no calls, unless `model-forks` is set. */
  isFork?: boolean;
  /**
   * Overrides are read from `source`, the base branch's tip. Edits are found against the merge
   * base, which `open` gives if it is another commit.
   */
  base?: { source: Source; changes: readonly Change[]; open?: () => Promise<Source> };
}

export interface ModelEnricher {
  /** For `review`: adds the defects, the opinion and the behavioural runs to a skill's result. */
  enrich: (
    subject: { skill: Skill; scored: readonly Scored[]; result: SkillResult },
    repository?: Repository,
  ) => Promise<SkillResult>;
  /** Adds the usage and the notes of the run to its report. */
  finish: (report: Report) => Report;
}

/** The judge and the behavioural runs of one review, on one client. */
export function openSession(request: EnricherRequest, models: readonly string[]): ModelEnricher {
  const { settings } = request.configuration;
  const { model } = settings;
  const client = new ModelClient({ ...request, settings, models });
  const atBase = request.base && baseReader(request.base);
  const notes: string[] = [];

  const behaviourOf = async (skill: Skill, catalogue: Catalogue): Promise<Partial<SkillResult>> => {
    const base = await atBase?.(skill);
    try {
      const experiment = prepareExperiment(skill, catalogue, settings, base);
      if (experiment)
        return { behaviour: await new ExperimentRunner(experiment, client, settings).run() };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      notes.push(`The scenarios were not run: ${quote(error.message, 300)}.`);
      return { scenarioError: error.message };
    }
    const path = quote(skill.path, 200);
    notes.push(
      hadScenarios(base?.before)
        ? `This change removes every scenario of ${path}.`
        : `${path} has no scenarios; \`skill-scorecard test --init\` drafts some.`,
    );
    return {};
  };

  return {
    async enrich({ skill, scored, result }, repository) {
      const [gating] = scored;
      const [opinion, review] = await Promise.all([
        model && judgeSkill({ client, model }, skill, scored, result.scorecards),
        model && gating && reviewDefects({ client, model, settings }, gating),
      ]);
      const runs = settings.scenarios && repository && !skill.refusal;
      return {
        ...result,
        ...(opinion && { opinion }),
        ...(review && { review }),
        ...(runs && (await behaviourOf(skill, repository.catalogue))),
      };
    },
    finish(report) {
      if (report.skills.length === 0) return report;
      const warnings = modelWarningsOf(report, settings, client.givenUp);
      const own = [...notes.sort(compareText), ...client.notes, ...warnings];
      return {
        ...report,
        usage: client.usage,
        notes: [...report.notes, ...own],
        ...(warnings.length > 0 && { warnings }),
      };
    },
  };
}

/** Finds a skill as it stands at the base, following a rename. */
function baseReader({ source, changes, open }: NonNullable<EnricherRequest['base']>) {
  const tip = once(() => openRepository(source));
  const mergeBase = open ? once(async () => openRepository(await open())) : tip;
  return async ({ path }: Skill): Promise<Base> => {
    const previous = changes.find((change) => change.path === path)?.previousPath ?? path;
    const find = async (repository: Repository) => {
      for await (const skill of repository.skills([previous])) return skill;
      return undefined;
    };
    return { atTip: await find(await tip()), before: await find(await mergeBase()) };
  };
}

/**
 * What models left undone. Each skill says why too, but in a fold that nobody would know to open.
 * `givenUp` has the reason for each model that stopped being asked.
 */
function modelWarningsOf(
  { skills }: Report,
  { model, 'model-gate': gates }: Settings,
  givenUp: ReadonlyMap<string, string>,
): string[] {
  const silent = skills.flatMap(({ opinion }) =>
    opinion?.scorecards.length === 0 ? opinion.notes.slice(0, 1) : [],
  );
  const unreviewed = skills.flatMap(({ review }) =>
    review?.outcome === 'failed' ? review.notes : [],
  );
  const name = quote(model ?? '');
  const effect = gates ? ', in spite of `model-gate`' : '';
  const warnings = [
    silent.length > 0 &&
      `${name} gave no opinion of ${plural(silent.length, 'skill')}, so only the repeatable grade counts${effect}. ${silent[0] ?? ''}`,
    unreviewed.length > 0 &&
      `${name} did not review ${plural(unreviewed.length, 'skill')}. ${unreviewed[0] ?? ''}`,
  ].filter((warning) => warning !== false);
  const others = [...givenUp].filter(([each]) => each !== model || warnings.length === 0);
  return [...warnings, ...others.map(([each, why]) => `Gave up on ${quote(each)}: ${why}.`)];
}
