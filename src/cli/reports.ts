import { join } from 'node:path';
import type { ModelUsage } from '../model/behaviour/behaviour.js';
import type { Defect } from '../model/defects/defect.js';
import { UsageError } from '../util/errors.js';
import { memoised } from '../util/collections.js';
import type { Report, SkillResult } from '../review/report.js';
import type { Finding, Scorecard } from '../rubric/scorecard.js';
import { relativePath } from '../source/folder.js';

/** The report with its paths relative to the working directory instead of the root. */
export function withPathsFromCwd(report: Report, root: string, cwd: string): Report {
  if (root === cwd) return report;
  const move = memoised((path: string) => relativePath(cwd, join(root, path)));
  const placed = <Item extends Pick<Finding, 'path'>>(item: Item): Item => ({
    ...item,
    path: move(item.path),
  });
  const finding = (item: Finding) => ({ ...placed(item), pathFromRoot: item.path });
  const card = (each: Scorecard) => ({
    ...each,
    findings: each.findings.map(finding),
    waived: each.waived.map(placed),
  });
  const defect = <Item extends Defect>(item: Item): Item => ({
    ...placed(item),
    related: item.related && placed(item.related),
  });
  const skills = report.skills.map(({ change, opinion, review, ...skill }) => ({
    ...placed(skill),
    scorecards: skill.scorecards.map(card) as SkillResult['scorecards'],
    loadErrors: skill.loadErrors.map(finding),
    competitors: skill.competitors.map(move),
    change: change && {
      ...change,
      previousPath: change.previousPath && move(change.previousPath),
      fixed: change.fixed.map(placed),
      effects: change.effects.map(placed),
    },
    opinion: opinion && { ...opinion, scorecards: opinion.scorecards.map(card) },
    review: review && {
      ...review,
      defects: review.defects.map(defect),
      waived: review.waived.map(defect),
    },
  }));
  return {
    ...report,
    skills,
    removed: report.removed.map(move),
    skipped: report.skipped.map(placed),
    findings: report.findings.map(finding),
    waived: report.waived.map(placed),
  };
}

/** One report for paths that lie in two repositories. */
export function mergeReports(first: Report, second: Report): Report {
  if (first.rubrics.join() !== second.rubrics.join()) {
    throw new UsageError(
      'these paths lie in repositories that use different rubrics; give --rubric',
    );
  }
  return {
    ...first,
    passed: first.passed && second.passed,
    skills: [...first.skills, ...second.skills],
    removed: [...first.removed, ...second.removed],
    skipped: [...first.skipped, ...second.skipped],
    listings: [...first.listings, ...second.listings],
    findings: [...first.findings, ...second.findings],
    waived: [...first.waived, ...second.waived],
    notes: [...first.notes, ...second.notes],
    warnings: first.warnings?.concat(second.warnings ?? []) ?? second.warnings,
    usage: addUsage(first.usage, second.usage),
  };
}

function addUsage(first?: ModelUsage, second?: ModelUsage): ModelUsage | undefined {
  if (!first || !second) return first ?? second;
  return {
    calls: first.calls + second.calls,
    cached: first.cached + second.cached,
    inputTokens: first.inputTokens + second.inputTokens,
    outputTokens: first.outputTokens + second.outputTokens,
  };
}

/** Whether the paths held nothing to review. */
export function isEmpty({ skills, skipped, findings, waived }: Report): boolean {
  return [skills, skipped, findings, waived].every(({ length }) => length === 0);
}
