import * as z from 'zod';
import { placesOf, SIGNALS } from '../../analysis/guidance/signals.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { substanceOf } from '../../analysis/substance/estimate.js';
import { estimateOfLines } from '../../analysis/substance/marks.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import { defineDetector, notAssessed, UNKNOWN_LANGUAGE } from '../detector.js';
import { rating } from './shortfall.js';

/** Reports a skill that shows a sign of expertise too seldom, weighted by how many it lacks. */
export const signalCount = defineDetector({
  id: 'signal-count',
  options: z.strictObject({
    signal: z.enum(SIGNALS),
    least: z.int().min(1).max(8).default(1),
    /** What is wrong and what to write instead. It may name `{found}` and `{least}`. */
    message: z.string(),
    /** Only passages whose substance is estimated at this or more count. */
    from: rating.optional(),
    /** Replaces `message` when there are passages and none counts. It stands on the best of them. */
    ifGeneric: z.string().optional(),
  }),
  detect(skill, { signal, least, message, from, ifGeneric }) {
    const places = placesOf(skill, signal);
    // Code is an example in any language.
    const isMetByCode = signal === 'examples' && places.length >= least;
    if (!bodyLanguage(skill) && !isMetByCode) return UNKNOWN_LANGUAGE;
    const substance = substanceOf(skill);
    if (from && places.length >= least && !substance.assessed) return notAssessed(substance.reason);
    const estimateOf = (place: LineRange) => (from ? estimateOfLines(skill, place) : undefined);
    const rated = places.map((place) => ({ place, estimate: estimateOf(place) ?? Infinity }));
    const found = rated.filter(({ estimate }) => estimate >= (from ?? 0)).length;
    if (found >= least) return [];
    const shortfall = { weight: least - found, identity: '', values: { found, least } };
    const [best] = rated.sort((left, right) => right.estimate - left.estimate);
    if (ifGeneric && best && found === 0)
      return [{ message: ifGeneric, line: best.place.line, ...shortfall }];
    const filled = message.replace('{found}', String(found)).replace('{least}', String(least));
    return [{ message: filled, ...shortfall }];
  },
});
