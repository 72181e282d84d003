import { withoutTaskBox } from '../../analysis/steps.js';
import { oncePer, takeUntil } from '../../util/collections.js';
import { onOneLine } from '../../util/text.js';
import type { LineEdit } from '../../skill/edits.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import type { Language } from '../../analysis/language/language.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { bodyLanguage, descriptionLanguage } from '../../analysis/language/prose.js';
import { endsInColon } from '../../analysis/lines.js';
import { triggerSectionsOf } from '../../analysis/sections.js';

const MOST_TRIGGERS = 5;
const LONGEST_ADDITION = 400;
/** A label, an arrow or a second sentence: an item with one does not read as part of a sentence. */
const NOT_A_CLAUSE = /:(?:\s|$)|\s[-–]\s|[：。—→;；]|->|[.!?]\s+\p{Lu}/u;
/** The punctuation, and the joining word, with which an item leads into the next. */
const ITEM_ENDING = /(?:[,;] (?:and|or)|[.,;。，、；])$/i;

/** Adds the section's own words to the description. Nothing is invented but the joining phrase. */
export const withTriggersFromBody = oncePer((skill: Skill): LineEdit | undefined => {
  const section = triggerSectionsOf(skill).find(({ passages }) => passages.length > 0);
  const language = descriptionLanguage(skill);
  if (!section || !language?.triggerSentence || language !== bodyLanguage(skill)) return undefined;
  const isCounter = ({ text }: Passage) => hasPhrase(text, 'counter-trigger', language);
  const passages = takeUntil(section.passages, (each) => !each.item && isCounter(each)).filter(
    (each) => each.kind === 'paragraph' && !isCounter(each),
  );
  const sentence = passages.find(
    (each) => !each.item && !endsInColon(each) && hasPhrase(each.text, 'trigger-only', language),
  );
  const addition = sentence ? onOneLine(sentence.text) : listAsSentence(skill, passages, language);
  if (!addition || (sentence && addition.length > LONGEST_ADDITION)) return undefined;
  const description = (skill.description ?? '')
    .replace(/[,;:，、；：]$/, '')
    .replace(/(?<![.!?。！？]["')”]?)$/, language.triggerSentence.stop);
  return rewriteField(skill, 'description', description + (language.spaced ? ' ' : '') + addition);
});

/** The first list as one sentence, if it lists triggers and each of them reads as a clause. */
function listAsSentence(
  skill: Skill,
  passages: readonly Passage[],
  language: Language,
): string | undefined {
  const start = passages.findIndex(({ item }) => item);
  const list = passages[start]?.item?.list;
  if (!list || !language.triggerSentence) return undefined;
  const { template, separator, stop } = language.triggerSentence;
  // The items continue the list's own opening, such as "Use it when you need to:".
  const above = passages[start - 1];
  const opening = above && endsInColon(above) ? onOneLine(above.text) : undefined;
  if (opening && !hasPhrase(opening, 'trigger-only', language)) return undefined;
  const items = passages
    .filter(({ item }) => item?.list === list)
    .slice(0, MOST_TRIGGERS)
    .map(({ text }) => withoutTaskBox(onOneLine(text)));
  // Items that end in commas are the parts of one sentence, and need not each be a trigger.
  if (!opening && items.some((item) => item.endsWith(','))) return undefined;
  const clauses = items.map((item) => inMidSentence(item.replace(ITEM_ENDING, ''), skill, opening));
  if (clauses.some((clause) => NOT_A_CLAUSE.test(clause))) return undefined;
  while (clauses.join(separator).length > LONGEST_ADDITION) clauses.pop();
  if (clauses.length === 0) return undefined;
  const frame = opening ? `${opening}${language.spaced ? ' ' : ''}{}${stop}` : template;
  // Before gerunds a colon only interrupts: "Use when adding rows".
  const isFluent = clauses.every((clause) => /^[a-z]+ing\b/.test(clause));
  return (isFluent ? frame.replace(/(?<=when): /, ' ') : frame)
    .replace('{}', () => clauses.join(separator))
    .replace(/(?<=[!?])\.$/, '');
}

/** Drops the first capital, unless the word may be a name. */
function inMidSentence(item: string, { body }: Skill, opening = ''): string {
  const word = /^[A-Z][a-z]*(?= |[/-][a-z])/.exec(item)?.[0];
  if (word === undefined || word === 'I') return item;
  const lower = word.toLowerCase();
  const isName = new RegExp(`[a-z,] ${word}\\b`).test(body) && !body.includes(` ${lower} `);
  const isPlain = /^\S+ [a-z]/.test(item) || word.endsWith('ing') || body.includes(` ${lower} `);
  return opening.endsWith(' to:') || (isPlain && !isName) ? lower + item.slice(word.length) : item;
}
