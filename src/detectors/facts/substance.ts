import { oncePer, sum } from '../../collections.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { oncePerBody, type Skill } from '../../skill/skill.js';
import { countWords, termsOf } from '../wording/terms.js';

/** Inline code, a quoted phrase, a figure, a file name, a flag or an identifier. */
const ANCHOR =
  /[`"“「]|(?<!\b(?:step|line|item|point|rule|tip|note) )\b\d|[a-z]\.[a-z]{2}|\s--[a-z]|[a-z]_[a-z]|\w\/\w+\//i;

/** Whether a passage names something exact enough to type, measure or search for. */
export const isAnchored = oncePer(({ text }: Passage) => ANCHOR.test(text));

export const passageTerms = oncePer(({ text }: Passage) => termsOf(text));

export const passageWords = oncePer(({ text }: Passage) => countWords(text));

/** The words of the body's prose, without headings and code blocks. */
export const proseWords = oncePerBody(({ outline }: Skill) =>
  sum(outline.passages.map((passage) => (passage.kind === 'heading' ? 0 : passageWords(passage)))),
);

/** The terms of the name and description. Repeating them in the body adds nothing. */
export const topicTerms = oncePer(
  ({ name = '', description = '' }: Skill) => new Set(termsOf(`${name} ${description}`).specific),
);

const LEAST_TERMS = 2;
const LEAST_SPECIFIC_SHARE = 0.35;

/** Whether a passage says something that would not fit just any skill. */
export function isSubstantive(passage: Passage): boolean {
  if (passage.text.includes('`')) return true;
  const { specific, generic } = passageTerms(passage);
  const count = new Set(specific).size;
  return count >= LEAST_TERMS && count >= (count + generic) * LEAST_SPECIFIC_SHARE;
}
