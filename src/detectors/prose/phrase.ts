import * as z from 'zod';
import { uniqueBy } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { bodyLanguage, findPhrases, passagesWith } from '../../analysis/language/prose.js';
import { isForbidden } from '../../analysis/language/sentence.js';
import { endsInColon } from '../../analysis/lines.js';
import { isAnchored } from '../../analysis/specific-terms.js';
import { defineDetector, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { phraseListName } from '../options.js';

/** Finds the phrases of a list in the body's prose, once for each passage. */
export const phrase = defineDetector({
  id: 'phrase',
  options: z.strictObject({
    list: phraseListName,
    /** What is wrong and what to write instead. `{phrase}` stands for the words found. */
    message: z.string(),
    /** A passage that also has a phrase of this list is let through. */
    unless: phraseListName.optional(),
    /** Lets through a passage that names something exact: code, a figure or a file. */
    unlessAnchored: z.boolean().default(false),
    /** Lets through a phrase that its clause forbids, as in "Do not use any of these". */
    unlessForbidden: z.boolean().default(false),
    /** Also lets through headings, tables, and passages with a list or code to give the detail. */
    unlessDetailed: z.boolean().default(false),
  }),
  detect(skill, { list, message, unless, unlessAnchored, unlessForbidden, unlessDetailed }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const hits = findPhrases(skill, list).filter(
      (hit) => !(unlessForbidden && isForbidden(skill, hit)),
    );
    return uniqueBy(hits, ({ passage }) => passage)
      .filter(({ passage }) => !passage.inBlockquote && !(unlessAnchored && isAnchored(passage)))
      .filter(({ passage }) => !unless || !passagesWith(skill, unless).has(passage))
      .filter(({ passage }) => !(unlessDetailed && isDetailed(passage)))
      .map(({ text, line }): Observation => ({
        message: message.replace('{phrase}', () => quote(text)),
        line,
        evidence: text,
        values: { phrase: text, quoted: quote(text) },
      }));
  },
});

function isDetailed(passage: Passage): boolean {
  const { kind, text, item, endLine, section } = passage;
  const introducesMore = endsInColon(passage) || (item !== undefined && item.endLine > endLine + 1);
  // A line with no full stop labels what follows it.
  const isLabel = !item && !/[.!。！]/.test(text);
  return (
    kind !== 'paragraph' ||
    introducesMore ||
    isLabel ||
    section.codeBlocks.length > 0 ||
    isAnchored(passage)
  );
}
