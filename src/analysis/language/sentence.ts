import type { Skill } from '../../skill/skill.js';
import { hasPhrase } from './phrases.js';
import { bodyLanguage, type PhraseHit } from './prose.js';
import { sentencesOf } from './terms.js';

/** How far to either side of a phrase its sentence is looked for. */
const REACH = 160;
const CLAUSE_BREAK = /[;:|—；：，]|, (?:but|and) /;

/** The part of its sentence that stands before an offset. */
export function sentenceUpTo(text: string, offset: number, reach = REACH): string {
  // The dots keep a sentence that ends just before the offset from being taken as its opening.
  const before = `${text.slice(Math.max(0, offset - reach), offset)}…`;
  return (sentencesOf(before).at(-1) ?? '').slice(0, -1);
}

/** The sentence that a phrase stands in. */
export function sentenceAround({ passage, index, text }: PhraseHit): string {
  const [rest = ''] = sentencesOf(passage.text.slice(index, index + text.length + REACH));
  return (sentenceUpTo(passage.text, index) + rest).trim();
}

/** Whether a phrase is what its clause forbids, as "use a, b or c" is after "Do not". */
export function isForbidden(skill: Skill, hit: PhraseHit): boolean {
  const clause = sentenceUpTo(hit.passage.text, hit.index).split(CLAUSE_BREAK).at(-1) ?? '';
  // After a comma, "To avoid a timeout, use a or b" has left its negation behind.
  const lead = clause.split(/, (?!ever\b)/).at(-1) ?? '';
  return (
    hasPhrase(lead, 'prohibition', bodyLanguage(skill)) ||
    hasPhrase(hit.passage.section.title, 'forbidden-list-heading', bodyLanguage(skill))
  );
}
