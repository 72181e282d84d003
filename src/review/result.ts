import { tokenCostOf } from '../analysis/size.js';
import type { Configuration } from '../config/configuration.js';
import type { Context } from '../detectors/detector.js';
import { detectors } from '../detectors/registry.js';
import type { Scoring } from '../rubric/assess.js';
import { batchDetector } from '../rubric/detect.js';
import { assessSkill, scorecardOf } from '../rubric/score.js';
import type { Finding } from '../rubric/scorecard.js';
import type { Scored } from '../rubric/verify-fixes.js';
import type { Skill } from '../skill/skill.js';
import { competitionOf } from './competition.js';
import type { SkillResult } from './report.js';

export interface ScoredSkill {
  skill: Skill;
  /** One for each rubric, in order. */
  scored: Scored[];
  /** Not yet gated. */
  result: SkillResult;
}

/** The part of a detector's context that does not come from the settings. */
type RepositoryContext = Omit<Context, 'agents'>;

export async function scoreSkill(
  skill: Skill,
  context: RepositoryContext,
  configuration: Configuration,
): Promise<ScoredSkill> {
  return (await scoreSkills([skill], context, configuration))[0] as ScoredSkill;
}

/** A few at a time are faster than one by one. */
export async function scoreSkills(
  skills: readonly Skill[],
  context: RepositoryContext,
  configuration: Configuration,
): Promise<ScoredSkill[]> {
  await prepareDetectors(skills, configuration);
  const { rubrics, settings, waiverFor } = configuration;
  const { agents, language, 'allowed-hosts': allowedHosts } = settings;
  const scoring: Scoring = { ...context, agents, allowedHosts, language, waiverFor };
  const detect = batchDetector(skills, scoring);
  const detections = rubrics.map(detect);
  return skills
    .map((skill, index) => ({
      skill,
      scored: rubrics.map((rubric, at) =>
        assessSkill(skill, rubric, scoring, detections[at]?.[index]),
      ),
    }))
    .map(({ skill, scored }) => withResult(skill, scored, configuration, scoring));
}

/** The one asynchronous step before detection. Only the detectors that will run are prepared. */
async function prepareDetectors(skills: readonly Skill[], { rubrics, loadRules }: Configuration) {
  const criteria = [...rubrics, loadRules].flatMap((rubric) => rubric.criteria);
  const steps = new Set(
    criteria.flatMap(({ detector = '' }) => detectors.get(detector)?.prepare ?? []),
  );
  const readable = skills.filter(({ refusal }) => !refusal);
  await Promise.all([...steps].flatMap((prepare) => readable.map((skill) => prepare(skill))));
}

function withResult(
  skill: Skill,
  scored: Scored[],
  configuration: Configuration,
  scoring: Scoring,
): ScoredSkill {
  const result: SkillResult = {
    path: skill.path,
    name: skill.name ?? skill.folderName ?? skill.path,
    passed: true,
    threshold: configuration.thresholdFor(skill.path).label,
    failures: [],
    scorecards: scored.map((each) => scorecardOf(each)) as SkillResult['scorecards'],
    loadErrors: loadErrorsOf(skill, scored, configuration, scoring),
    tokens: tokenCostOf(skill),
    ...competitionOf(skill, scoring.catalogue),
  };
  return { skill, scored, result };
}

/** The findings for which an agent would refuse the skill, whichever rubric gates. */
function loadErrorsOf(
  skill: Skill,
  [gating]: readonly Scored[],
  { loadRules }: Configuration,
  scoring: Scoring,
): Finding[] {
  // A rubric with load rules of its own is `recommended` or extends it, and may have dropped some.
  const hasOwn = gating?.rubric.criteria.some(({ fatal }) => fatal);
  const { assessments } = gating && hasOwn ? gating : assessSkill(skill, loadRules, scoring);
  return assessments
    .filter(({ criterion, outcome }) => outcome === 'failed' && criterion.fatal)
    .flatMap(({ findings }) => findings.filter(({ refusedBy }) => refusedBy?.length !== 0));
}
