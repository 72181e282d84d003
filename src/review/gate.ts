import type { Configuration } from '../config/configuration.js';
import type { SkillResult } from './report.js';
import {
  gatingFindings,
  isCompared,
  isUnread,
  newFindings,
  ofSeverity,
  opinionOn,
} from './queries.js';
import { costOf, round } from '../rubric/compute-score.js';
import { reaches } from '../rubric/grade.js';
import type { Rubric } from '../rubric/rubric.js';
import type { Finding } from '../rubric/scorecard.js';
import { groupBy, sum } from '../util/collections.js';
import { plural } from '../util/text.js';
import { namesOf, targetedAgents } from '../analysis/agents.js';

/** Under `gate: regressions`, the share of the scale that a change's new warnings may cost. */
const MOST_PERCENT_IN_NEW_WARNINGS = 5;
/** A warning on size counts towards that only if the change multiplies the body by this much. */
const SWOLLEN_GROWTH = 2;
/** A status has room for 140 characters. */
const MOST_AGENTS_NAMED = 2;

/** Decides whether a skill passes, and says why not. */
export function applyGate(result: SkillResult, configuration: Configuration): SkillResult {
  const failures =
    configuration.settings.gate === 'off'
      ? []
      : [...failuresOf(result, configuration), ...modelFailuresOf(result, configuration)];
  return { ...result, passed: failures.length === 0, failures };
}

/** Whether it fails for being below its threshold, or for not loading. */
export function failsOnScore({ failures }: SkillResult): boolean {
  return failures.some((each) => /^(?:below|would not load|could not be read)/.test(each));
}

export function failsOnWarnings({ failures }: SkillResult): boolean {
  return failures.some((each) => each.includes('new warning'));
}

function failuresOf(result: SkillResult, configuration: Configuration): string[] {
  const shortfalls = shortfallsOf(result, configuration);
  const { path, change } = result;
  if (!gatesOnRegressions(result, configuration) || isUnread(result)) return shortfalls;
  const thresholdAt = (place: string) => configuration.thresholdFor(place).percent;
  const isStricter = thresholdAt(path) > thresholdAt(change?.previousPath ?? path);
  return [
    ...(isStricter ? shortfalls : []),
    ...regressionsOf(result, configuration.rubrics[0], shortfalls.length === 0),
  ];
}

function gatesOnRegressions(result: SkillResult, { settings }: Configuration): boolean {
  return settings.gate === 'regressions' && isCompared(result);
}

function shortfallsOf(result: SkillResult, configuration: Configuration): string[] {
  if (result.loadErrors.length > 0) return [loadFailureOf(result.loadErrors)];
  const { label, percent } = configuration.thresholdFor(result.path);
  const { score, max } = result.scorecards[0];
  return reaches(score, max, percent) ? [] : [`below ${label}`];
}

/** A file over this tool's own limits may still load in an agent, so it only "could not be read". */
function loadFailureOf(errors: readonly Finding[]): string {
  const agents = targetedAgents({ agents: errors.flatMap(({ refusedBy = [] }) => refusedBy) });
  if (agents.length > 0) return `would not load in ${namesOf(agents, MOST_AGENTS_NAMED)}`;
  return errors.some(({ rule }) => rule === 'file-readable')
    ? 'could not be read'
    : 'would not load';
}

function regressionsOf(result: SkillResult, rubric: Rubric, meetsThreshold: boolean): string[] {
  const findings = gatingFindings(result);
  // Repairing a skill lets more rules run, and what they then find may have been there all along.
  const uncovered = new Set(meetsThreshold ? result.change?.notAssessedBefore : []);
  // An estimate can cross a limit on any small edit. A rule of its own reports an emptied skill.
  const drifting = new Set(rubric.criteria.filter(({ drifts }) => drifts).map(({ id }) => id));
  // So can a size, and this change would then be charged for all the growth before it.
  const sizes = rubric.criteria.filter(({ detector }) => detector === 'size');
  const onSize = new Set(hasSwollen(result) ? [] : sizes.map(({ id }) => id));
  const errors = newFindings(findings, 'error').filter(({ rule }) => !drifting.has(rule));
  const warnings = newFindings(findings, 'warning').filter(
    ({ rule }) => !uncovered.has(rule) && !drifting.has(rule) && !onSize.has(rule),
  );
  const cost = costOfWarnings(warnings, rubric);
  const isCostly = cost > (rubric.scale * MOST_PERCENT_IN_NEW_WARNINGS) / 100 + 1e-9;
  const points = plural(Math.ceil(round(cost * 10, 6)) / 10, 'point');
  return [
    ...(errors.length > 0 ? [plural(errors.length, 'new error')] : []),
    ...(isCostly ? [`${plural(warnings.length, 'new warning')} costing ${points}`] : []),
  ];
}

/** Whether this change by itself brings much of the skill's size. */
function hasSwollen({ change }: SkillResult): boolean {
  const size = change?.effects.find(({ kind }) => kind === 'tokens-on-trigger');
  return size !== undefined && Number(size.value) >= Number(size.before ?? 0) * SWOLLEN_GROWTH;
}

/** What these warnings alone would take off the total. A score at a cap or at zero would hide it. */
function costOfWarnings(warnings: readonly Finding[], rubric: Rubric): number {
  const byRule = groupBy(warnings, ({ rule }) => rule);
  const costs = rubric.criteria.map((criterion) => {
    const own = byRule.get(criterion.id);
    return own ? costOf(rubric, criterion, sum(own.map(({ weight = 1 }) => weight))) : 0;
  });
  const cost = Math.min(sum(costs), rubric.severities.warning?.maxCost ?? Infinity);
  return (rubric.scale * cost) / sum(rubric.dimensions.map(({ max }) => max));
}

/**
 * Why a skill fails on what models said, where the settings let that gate. They can add a failure
 * but never remove one, and an outage adds none.
 */
function modelFailuresOf(result: SkillResult, configuration: Configuration): string[] {
  return [
    ...defectFailures(result),
    ...opinionFailures(result, configuration),
    ...behaviourFailures(result, configuration),
  ];
}

/** A defect is an error only where the config file makes its rule one. */
function defectFailures({ review }: SkillResult): string[] {
  const { length } = ofSeverity(review?.defects ?? [], 'error');
  return length > 0 ? [`${plural(length, 'defect')} found by the model`] : [];
}

function opinionFailures(result: SkillResult, configuration: Configuration): string[] {
  const card = opinionOn(result);
  // The base is never judged, so an opinion cannot tell a regression from old debt.
  if (gatesOnRegressions(result, configuration)) return [];
  if (!card || !configuration.settings['model-gate']) return [];
  const { label, percent } = configuration.thresholdFor(result.path);
  return reaches(card.score, card.max, percent) ? [] : [`model's opinion below ${label}`];
}

function behaviourFailures(result: SkillResult, { settings }: Configuration): string[] {
  const minimum = settings['min-pass-rate'];
  if (minimum === undefined) return [];
  if (result.scenarioError !== undefined) return ['scenarios not valid'];
  return result.behaviour?.minimum?.verdict === 'missed' ? [`pass rate below ${minimum}`] : [];
}
