import * as z from 'zod';
import { sum } from '../../collections.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { plural } from '../../text.js';
import { defineDetector } from '../detector.js';
import { workingBlocks } from '../facts/code.js';
import { hasExactCode, isAnchored, nameTerms, passageWords } from '../facts/substance.js';
import { positiveInt } from '../options.js';

export const specifics = defineDetector({
  id: 'specifics',
  options: z.strictObject({
    /** Less prose than this is not judged. */
    leastWords: positiveInt,
    /** The weight rises by one for each of these that the words to each exact detail pass. */
    wordsPerDetail: z.array(positiveInt),
  }),
  detect(skill, { leastWords, wordsPerDetail }) {
    const prose = skill.outline.passages.filter(({ kind }) => kind !== 'heading');
    const loose = sum(prose.map((passage) => (isAnchored(passage) ? 0 : passageWords(passage))));
    if (loose < leastWords) return [];
    // A general word in backticks is no detail.
    const isDetail = (passage: Passage) =>
      isAnchored(passage) &&
      (!passage.text.includes('`') || hasExactCode(passage.text, nameTerms(skill)));
    const anchored = new Set(prose.filter(isDetail).map(({ text }) => text.replace(/\d+/g, '')));
    const details = anchored.size + workingBlocks(skill).length;
    const weight = wordsPerDetail.filter((limit) => loose / (details + 1) > limit).length;
    if (weight === 0) return [];
    const message = `${plural(loose, 'word')} of general prose stand against ${plural(details, 'passage')} with a command, value, name or file. Give the exact ones where you know them.`;
    return [{ message, weight, values: { words: loose, details } }];
  },
});
