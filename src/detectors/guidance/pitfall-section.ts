import * as z from 'zod';
import {
  concretePitfallsOf,
  pitfallSectionOf,
  pitfallsOf,
} from '../../analysis/guidance/pitfalls.js';
import { bodyLanguage, passagesWith } from '../../analysis/language/prose.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';

export const pitfallSection = defineDetector({
  id: 'pitfall-section',
  options: z.strictObject({
    /** A section with more than general warnings, specific entries, or entries with a recovery. */
    needs: z.enum(['section', 'specifics', 'recovery']),
    least: positiveInt.default(1),
  }),
  detect(skill, { needs, least }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const section = pitfallSectionOf(skill);
    const entries = section?.entries ?? [];
    const pitfalls = pitfallsOf(skill);
    const listed = pitfalls.filter(({ isListed }) => isListed);
    // "The command might fail" names no failure, but unlike "be careful" it counts as an entry.
    const unnamed = entries.find((entry) => passagesWith(skill, 'unnamed-failure').has(entry));
    const listsFailures = listed.length > 0 || unnamed !== undefined;
    if (needs === 'section') {
      if (listsFailures) return [];
      const [elsewhere] = pitfalls;
      const fault = section
        ? 'This section only warns in general terms.'
        : 'There is no section of pitfalls.';
      const remedy = elsewhere
        ? `Gather the failures, such as the one on line ${elsewhere.passage.line}, each with its recovery.`
        : 'List the failures that you have seen, each with its recovery.';
      const line = entries[0]?.line ?? section?.line;
      return [{ message: `${fault} ${remedy}`, line, weight: elsewhere ? 0 : 1 }];
    }
    if (!listsFailures) return notApplicable('The skill lists no pitfalls.');
    const concrete = concretePitfallsOf(skill);
    const lacking = concrete.filter(({ hasRecovery }) => needs === 'recovery' && !hasRecovery);
    const found = concrete.length - lacking.length;
    if (found >= least) return [];
    const onRecovery =
      lacking.length > 0
        ? 'This pitfall has no recovery. Say what to do when it happens.'
        : 'Only a specific pitfall earns points for its recovery. Give one with each that you add.';
    const message =
      needs === 'recovery'
        ? onRecovery
        : `Specific pitfalls: ${found}, where full marks take ${least}. Name failures that have really happened.`;
    const specific = new Set(concrete);
    const generic = listed.find((each) => !specific.has(each));
    const line = ((lacking[0] ?? generic)?.passage ?? unnamed ?? section)?.line;
    return [{ message, line, identity: '', weight: least - found }];
  },
});
