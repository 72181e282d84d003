import * as z from 'zod';
import { lineNumberAt, textOfLines } from '../../analysis/lines.js';
import { uniqueBy } from '../../util/collections.js';
import { countNewlines, escapeRegExp, matchesOf, quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';

const text = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(200, 'must be at most 200 characters');

const entry = z.strictObject({
  phrase: text,
  use: text.optional().describe('What to write instead. It is offered as a fix.'),
  why: z.string().optional().describe('Shown with each finding.'),
});

export const phraseList = z
  .array(z.union([text, entry], 'must be text, or a map of "phrase" with "use" or "why"'))
  .describe('Text that no SKILL.md may hold. It is literal, never a pattern.');

/** A letter of a script that puts spaces between its words. */
const LETTER = '[\\dA-Za-z\\u00C0-\\u024F\\u0370-\\u052F]';
const IS_LETTER = new RegExp(LETTER);

function patternOf(phrase: string): RegExp {
  const literal = escapeRegExp(phrase)
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, '(?:[ \\t]{1,40}|[ \\t]{0,2}\\n[ \\t]{0,40})');
  const before = IS_LETTER.test(phrase.charAt(0)) ? `(?<!${LETTER})` : '';
  const after = IS_LETTER.test(phrase.slice(-1)) ? `(?!${LETTER})` : '';
  return new RegExp(before + literal + after, 'gi');
}

export const forbiddenPhrases = defineDetector({
  id: 'forbidden-phrases',
  options: z.strictObject({
    phrases: phraseList.transform((all) =>
      all
        .map((each): z.infer<typeof entry> => (typeof each === 'string' ? { phrase: each } : each))
        .map((each) => ({ ...each, pattern: patternOf(each.phrase) })),
    ),
  }),
  detect: (skill, { phrases }) =>
    phrases.flatMap(({ phrase, use, why, pattern }) => {
      const matches = matchesOf(skill.text, pattern);
      const firstOnEachLine = uniqueBy(matches, ({ index }) => lineNumberAt(skill, index));
      return firstOnEachLine.map(({ 0: found, index }) => {
        const line = lineNumberAt(skill, index);
        const endLine = line + countNewlines(found);
        const sentences = [
          `${quote(found)} is not allowed.`,
          use && `Write ${quote(use)} instead.`,
          why,
        ];
        const text =
          use && textOfLines(skill, line, endLine).replace(pattern, (each) => inCaseOf(each, use));
        return {
          message: sentences.filter(Boolean).join(' '),
          line,
          endLine,
          evidence: found,
          identity: phrase,
          fix: text ? { line, endLine, text, safe: false } : undefined,
          values: { phrase: quote(found) },
        };
      });
    }),
});

function inCaseOf(found: string, replacement: string): string {
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(found);
  return isCapitalised ? replacement.charAt(0).toUpperCase() + replacement.slice(1) : replacement;
}
