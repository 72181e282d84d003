import type { KeyPath } from '../util/yaml-file.js';
import { DEFECT_RULE } from './model-settings.js';
import type { Settings } from './settings.js';
import { builtInRubric, builtInRubricIds } from '../rubric/load.js';
import { isRetiredRule } from '../rubric/retired.js';
import { repositoryRules, type RepositoryRule } from '../rubric/repository-rules.js';
import { unknown, type Criterion, type Rubric } from '../rubric/rubric.js';

/** The rubric with the configured severities. A rule that is made milder stops failing skills. */
export function withSeverities(rubric: Rubric, rules: Settings['rules']): Rubric {
  const criteria = rubric.criteria.flatMap((criterion): Criterion[] => {
    const severity = Object.hasOwn(rules, criterion.id) ? rules[criterion.id] : undefined;
    if (severity === 'off') return [];
    if (!severity) return [criterion];
    if (severity === 'error') return [{ ...criterion, severity }];
    if (severity === criterion.severity)
      return [{ ...criterion, capIfRefused: undefined, isConfigured: true }];
    const uncapped = { capIfRefused: undefined, fatal: false, capTotal: undefined };
    // As info, its cost comes under the limit on what all info may cost.
    return [
      {
        ...criterion,
        ...uncapped,
        severity,
        isConfigured: true,
        drifts: criterion.drifts && severity !== 'info',
      },
    ];
  });
  return { ...rubric, criteria };
}

export function repositoryRulesWith(rules: Settings['rules']): RepositoryRule[] {
  return repositoryRules().flatMap((rule) => {
    const severity = rules[rule.criterion.id] ?? rule.criterion.severity;
    return severity === 'off' ? [] : { ...rule, criterion: { ...rule.criterion, severity } };
  });
}

/** Refuses a misspelt rule id. The rules of any built-in rubric are accepted, in use or not. */
export function checkRuleIds(
  settings: Settings,
  inUse: readonly Rubric[],
  fault: (path: KeyPath, problem: string) => Error,
): void {
  const idsOf = (rubrics: readonly Rubric[]) =>
    rubrics.flatMap(({ criteria }) => criteria.map(({ id }) => id));
  const named = [
    ...Object.keys(settings.rules).map((id) => ({ id, path: ['rules', id] })),
    ...settings.waivers.map(({ rule }, index) => ({ id: rule, path: ['waivers', index, 'rule'] })),
  ];
  const known = [
    DEFECT_RULE,
    ...idsOf(inUse),
    ...repositoryRules().map(({ criterion }) => criterion.id),
  ];
  for (const { id, path } of named) {
    if (known.includes(id) || idsOf(builtInRubricIds().map(builtInRubric)).includes(id)) continue;
    if (!isRetiredRule(id)) throw fault(path, unknown('rule', id, known));
  }
}
