import { sum } from '../../util/collections.js';
import {
  GRADES,
  shouldLoad,
  type AgentSummary,
  type Behaviour,
  type Cost,
  type Row,
  type RunOutcome,
  type Scenario,
  type ScenarioRun,
  type Trial,
} from './behaviour.js';
import { reaches } from '../../rubric/grade.js';
import { round } from '../../rubric/compute-score.js';
import { protocol } from '../prompts.js';

/** The majority among the runs that were graded, or partial if there is none. */
export function trialOf(runs: ScenarioRun[]): Trial {
  const graded = runs.filter(isGraded);
  if (graded.length === 0) return { outcome: 'error', split: false, runs };
  const majority = GRADES.find(
    (grade) => graded.filter(({ outcome }) => outcome === grade).length * 2 > graded.length,
  );
  return { outcome: majority ?? 'partial', split: !majority, runs };
}

export function summaryOf(agent: string, rows: readonly Row[]): AgentSummary {
  const own = rows.flatMap(({ scenario, cells }) =>
    cells.filter((cell) => cell.agent === agent).map((cell) => ({ scenario, ...cell })),
  );
  const count = (wanted: RunOutcome) => own.filter(({ outcome }) => outcome === wanted).length;
  const paired = own.flatMap((cell) =>
    isGraded(cell) && cell.withoutSkill && isGraded(cell.withoutSkill)
      ? { withSkill: cell, withoutSkill: cell.withoutSkill }
      : [],
  );
  const answered = own.filter(({ scenario }) => !scenario.triggerOnly);
  return {
    agent,
    counts: {
      pass: count('pass'),
      partial: count('partial'),
      fail: count('fail'),
      error: count('error'),
    },
    passRate: rateOf(own.filter(isGraded)),
    uplift: upliftOf(paired),
    trigger: triggerOf(own),
    cost: {
      withSkill: costOf(answered.flatMap(({ runs }) => runs)),
      withoutSkill: costOf(answered.flatMap(({ withoutSkill }) => withoutSkill?.runs ?? [])),
    },
  };
}

/** Undecided while the scenarios that errored could still tip an agent either way. */
export function minimumOf(percent: number, agents: readonly AgentSummary[]): Behaviour['minimum'] {
  const { credit } = protocol();
  const allReach = (creditForError: number) =>
    agents.every(({ counts }) => {
      const earned = sum(GRADES.map((grade) => counts[grade] * credit[grade]));
      return reaches(earned + counts.error * creditForError, sum(Object.values(counts)), percent);
    });
  if (allReach(credit.fail)) return { percent, verdict: 'met' };
  return { percent, verdict: allReach(credit.pass) ? 'undecided' : 'missed' };
}

function upliftOf(pairs: readonly Record<'withSkill' | 'withoutSkill', Trial>[]) {
  if (pairs.length === 0) return undefined;
  const withSkill = pairs.map((pair) => pair.withSkill);
  const withoutSkill = pairs.map((pair) => pair.withoutSkill);
  return {
    points: percentOf(creditOf(withSkill) - creditOf(withoutSkill), pairs.length) ?? 0,
    withSkill: rateOf(withSkill) ?? 0,
    withoutSkill: rateOf(withoutSkill) ?? 0,
    scenarios: pairs.length,
    runs: [...withSkill, ...withoutSkill].flatMap(({ runs }) => runs.filter(isGraded)).length,
  };
}

function triggerOf(trials: readonly (Trial & { scenario: Scenario })[]): AgentSummary['trigger'] {
  const seen = trials
    .flatMap(({ scenario, runs }) => runs.map(({ activated }) => ({ activated, scenario })))
    .filter(({ activated }) => activated !== undefined);
  const wanted = seen.filter(({ scenario }) => shouldLoad(scenario));
  const hits = wanted.filter(({ activated }) => activated).length;
  return {
    precision: percentOf(hits, seen.filter(({ activated }) => activated).length),
    recall: percentOf(hits, wanted.length),
    runs: seen.length,
  };
}

function costOf(runs: readonly ScenarioRun[]): Cost | undefined {
  const finished = runs.filter(({ trace }) => trace.at(-1)?.kind === 'answer');
  if (finished.length === 0) return undefined;
  const mean = (key: keyof Cost) =>
    Math.round(sum(finished.map((run) => run[key])) / finished.length);
  return { tokens: mean('tokens'), milliseconds: mean('milliseconds') };
}

function rateOf(trials: readonly Trial[]): number | null {
  return percentOf(creditOf(trials), trials.length);
}

function creditOf(trials: readonly Trial[]): number {
  return sum(trials.map(({ outcome }) => (outcome === 'error' ? 0 : protocol().credit[outcome])));
}

function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? round((100 * part) / whole, 1) : null;
}

function isGraded({ outcome }: { outcome: RunOutcome }): boolean {
  return outcome !== 'error';
}
