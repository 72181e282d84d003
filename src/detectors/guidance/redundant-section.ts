import * as z from 'zod';
import { findPhrases } from '../../analysis/language/prose.js';
import { wordsIn } from '../../analysis/lines.js';
import { isPlatitude } from '../../analysis/specific-terms.js';
import { ratedSectionsOf, substanceOf } from '../../analysis/substance/estimate.js';
import { markedSectionsOf } from '../../analysis/substance/marks.js';
import type { Section } from '../../skill/markdown/outline.js';
import { groupBy } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector, notAssessed } from '../detector.js';
import { positiveInt } from '../options.js';
import { rating } from './shortfall.js';

export const redundantSection = defineDetector({
  id: 'redundant-section',
  options: z.strictObject({
    /** Only sections that are mostly stock advice, with at least this many such phrases. */
    stockPhrases: positiveInt.optional(),
    leastWords: z.int().nonnegative().default(0),
    /** A skill estimated under this is left to `no-substance`. */
    from: rating.default(1),
  }),
  detect(skill, { stockPhrases, leastWords, from }) {
    const substance = substanceOf(skill);
    if (!substance.assessed) return notAssessed(substance.reason);
    if (substance.estimate < from) return [];
    const phrases = groupBy(findPhrases(skill, 'platitude'), ({ passage }) => passage.section);
    const isStockAdvice = (section: Section, least: number) =>
      section.codeBlocks.length === 0 &&
      (phrases.get(section)?.length ?? 0) >= least &&
      wordsIn(section.passages.filter((each) => isPlatitude(skill, each))) * 2 >
        wordsIn(section.passages);
    // A section that may hold a pitfall or an example is never suggested for cutting.
    const cases = new Set(
      ratedSectionsOf(skill).flatMap((each) => (each.holdsCases ? each.section : [])),
    );
    return markedSectionsOf(skill)
      .filter(({ mark, section }) => mark === 'R' && wordsIn(section.passages) >= leastWords)
      .filter(({ section }) =>
        stockPhrases ? isStockAdvice(section, stockPhrases) : !cases.has(section),
      )
      .map(({ section: { title, line, passages } }) => {
        const subject = title ? `The section ${quote(title)}` : 'The opening';
        const fault = stockPhrases
          ? 'is advice that would fit any task'
          : 'reads as what an agent knows already';
        return {
          message: `${subject} ${fault}. Cut it, or say what is particular to this task.`,
          line: title ? line : (passages[0]?.line ?? line),
          endLine: passages.at(-1)?.endLine ?? line,
          values: { title },
        };
      });
  },
});
