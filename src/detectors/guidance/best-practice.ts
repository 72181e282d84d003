import * as z from 'zod';
import { oncePer } from '../../util/collections.js';
import type { Skill } from '../../skill/skill.js';
import { excerptOf } from '../../analysis/excerpt.js';
import { concretePitfallsOf, pitfallSectionOf } from '../../analysis/guidance/pitfalls.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { defineDetector, defineMeasure, UNKNOWN_LANGUAGE } from '../detector.js';
import { calibration } from './best-practice/calibration.js';
import { defaultsNotMenus } from './best-practice/defaults.js';
import { proceduresNotAnswers } from './best-practice/procedures.js';
import { rationalizations } from './best-practice/rationalizations.js';
import { disclosure, underLimit, type LineLimits } from './best-practice/size.js';
import { outputTemplate } from './best-practice/templates.js';
import type { CheckResult } from './best-practice/check-result.js';
import { positiveInt } from '../options.js';

const inKnownLanguage = (check: (skill: Skill) => CheckResult) =>
  oncePer((skill: Skill) => (bodyLanguage(skill) ? check(skill) : UNKNOWN_LANGUAGE));

const checks = {
  defaults: inKnownLanguage(defaultsNotMenus),
  procedures: inKnownLanguage(proceduresNotAnswers),
  gotchas: inKnownLanguage(gotchas),
  templates: inKnownLanguage(outputTemplate),
  size: underLimit,
  calibration: inKnownLanguage(calibration),
  rationalizations: inKnownLanguage(rationalizations),
  disclosure,
} satisfies Record<string, (skill: Skill, lines: LineLimits) => CheckResult>;

const NAMES = Object.keys(checks) as (keyof typeof checks)[];
const lines = z.strictObject({ short: positiveInt, long: positiveInt, limit: positiveInt });

/** Checks that either pass with evidence or fail. The detector gives the failures. */
export const bestPractice = defineDetector({
  id: 'best-practice',
  options: z.strictObject({ check: z.enum(NAMES), lines }),
  detect(skill, options) {
    const verdict = checks[options.check](skill, options.lines);
    return 'note' in verdict ? [] : verdict;
  },
});

export interface PassEvidence {
  note: string;
  line?: number;
  quote?: string;
}

/** What shows that each check passes, by its name. One that does not pass is left out. */
export const passEvidence = defineMeasure({
  id: 'pass-evidence',
  options: z.strictObject({ lines }),
  measure: (skill, options): Record<string, PassEvidence> =>
    Object.fromEntries(
      NAMES.flatMap((name) => {
        const verdict = checks[name](skill, options.lines);
        if (!('note' in verdict)) return [];
        const { note, line, quote } = verdict;
        const place = line && {
          line,
          quote: excerptOf(skill, quote ?? skill.lines[line - 1] ?? ''),
        };
        return [[name, { note, ...place }]];
      }),
    ),
});

function gotchas(skill: Skill): CheckResult {
  const remedy = 'the facts about this environment that the agent would guess wrong.';
  const section = pitfallSectionOf(skill);
  if (!section) return [{ message: `There is no section of gotchas. Add one, with ${remedy}` }];
  const concrete = concretePitfallsOf(skill)[0]?.passage;
  if (concrete)
    return { note: 'It has a concrete gotcha.', line: concrete.line, quote: concrete.text };
  const line = section.entries[0]?.line ?? section.line;
  return [{ message: `This section reads as general advice. Give ${remedy}`, line }];
}
