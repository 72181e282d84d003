import * as z from 'zod';
import { asFix } from '../../skill/edits.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import { characterCount, onOneLine, quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { positiveInt } from '../options.js';

const ELLIPSIS = /(?:\.{3}|…)$/;
/** How much of the description's end must stand in the body for the body to be its source. */
const MATCHED_CHARACTERS = 30;
const SHOWN_CHARACTERS = 30;

export const descriptionCutOff = defineDetector({
  id: 'description-cut-off',
  options: z.strictObject({
    lengths: z.array(positiveInt).describe('The lengths at which tools cut a text and add dots.'),
  }),
  detect(skill, { lengths }) {
    const { description } = skill;
    if (description === undefined) return withoutField(skill, 'description');
    const kept = description.replace(ELLIPSIS, '');
    const hasDots = kept !== description;
    if (!hasDots && !/[a-z]$/.test(kept)) return [];
    const rest = restInBody(kept, skill.body);
    const isAtLimit = [kept, description].some((text) => lengths.includes(characterCount(text)));
    if (rest === undefined && !(hasDots && (isAtLimit || endsInPartOfWord(kept, skill.body))))
      return [];
    const ending = quote(
      Array.from(description).slice(-SHOWN_CHARACTERS).join('').replace(/^\S* /, ''),
    );
    const message = `The description is cut off at ${ending}. Write the rest of the sentence, or end it sooner.`;
    const fix = rest ? asFix(rewriteField(skill, 'description', kept + rest), false) : undefined;
    return [{ message, ...atField(skill, 'description'), fix, values: { ending } }];
  },
});

/**
 * Where the body has the same text and goes on with its last word: the rest of that sentence, or
 * an empty text if its end is not in sight. Undefined if the body does not go on.
 */
function restInBody(kept: string, body: string): string | undefined {
  if (kept.length < MATCHED_CHARACTERS) return undefined;
  const ending = kept.slice(-MATCHED_CHARACTERS);
  const at = body.indexOf(ending);
  const rest = at < 0 ? '' : body.slice(at + ending.length, at + ending.length + 300);
  // A plural or a tense of a whole word is another wording, not the rest of the word.
  if (!/[a-z]$/i.test(kept) || !/^(?!(?:e?s|e?d|ing|ly)\b)[a-z]/.test(rest)) return undefined;
  return onOneLine(/^[^\n*[\]]*?[.!?](?=\s|$)/.exec(rest)?.[0] ?? '');
}

/** Whether the last word stands in the body only as the start of a longer one. */
function endsInPartOfWord(kept: string, body: string): boolean {
  const word = / ([a-z]{3,30})$/.exec(kept.slice(-40))?.[1];
  if (word === undefined) return false;
  const isWord = new RegExp(`\\b${word}(?:e?s|e?d|ing|ly)?\\b`, 'i').test(body);
  return !isWord && new RegExp(`\\b${word}[a-z]`, 'i').test(body);
}
