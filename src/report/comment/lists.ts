import { failsOnScore } from '../../review/gate.js';
import { hasFallen } from '../../review/queries.js';
import { listOf, plural } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { pointsOf } from '../phrases.js';
import type { RenderContext } from './context.js';
import { byRule, ruleItem, type FindingGroup } from './findings.js';
import { foldedAfter, partOf, type Part } from './fit.js';
import { gainList } from './points.js';
import type { SkillGains, Triage } from './triage.js';

// The parts of a scorecard that list findings.

const MOST_UNFOLDED = { rules: 8, skills: 5 };

/** What must be done to pass: the findings that block, then the points that each skill lacks. */
export function toPassPart(context: RenderContext, { blocking, gains }: Triage): Part {
  const groups = byRule(blocking);
  const blocked = new Set(blocking.map(({ skill }) => skill));
  const short = gains.filter(
    ({ skill, needed }) => needed.length > 0 || (!skill.passed && !blocked.has(skill)),
  );
  return {
    name: 'things to do to pass',
    entries: groups.length + short.length,
    render(count) {
      const skills = short.slice(0, Math.max(0, count - groups.length));
      const shortfalls = (some: SkillGains[]) => some.map((each) => shortfallOf(context, each));
      const summaryOf = ({ length }: SkillGains[]) => plural(length, 'more failing skill');
      return [
        md.heading(4, context.overriddenBy ? 'To pass without the override' : 'To pass'),
        ruleList(context, groups.slice(0, count)),
        foldedAfter(MOST_UNFOLDED.skills, skills, shortfalls, summaryOf),
      ];
    },
  };
}

function shortfallOf(context: RenderContext, { skill, needed }: SkillGains): md.Blocks {
  const name = md.code(context.labelOf(skill));
  if (!failsOnScore(skill)) return md.paragraph(name, ` fails on ${listOf(skill.failures)}.`);
  const lack = ` has ${pointsOf(skill.scorecards[0])} and must reach ${skill.threshold}`;
  return [md.paragraph(name, lack, needed.length > 0 ? ':' : '.'), gainList(context, needed)];
}

/** The errors and warnings that a change brings, and that do not block it. */
export function freshPart(context: RenderContext, { fresh }: Triage): Part {
  return partOf('rules with findings', byRule(fresh), (groups) => [
    md.heading(4, context.isChange ? 'New findings' : 'Findings'),
    ruleList(context, groups),
  ]);
}

/** Info is advice, so only the full report has it, unless it helps to explain a lower grade. */
export function minorPart(context: RenderContext, { minor }: Triage): Part {
  const shown = minor.filter(({ skill }) => context.isFull || (skill && hasFallen(skill)));
  return partOf('rules with minor findings', byRule(shown), (groups) =>
    md.details(plural(shown.length, 'minor finding'), itemsOf(context, groups)),
  );
}

function ruleList(context: RenderContext, groups: readonly FindingGroup[]): md.Blocks {
  const summaryOf = (folded: FindingGroup[]) => plural(folded.flat().length, 'more finding');
  return foldedAfter(MOST_UNFOLDED.rules, groups, (some) => itemsOf(context, some), summaryOf);
}

function itemsOf(context: RenderContext, groups: readonly FindingGroup[]): md.Blocks {
  return md.list(groups.map((group) => ruleItem(context, group)));
}
