import * as z from 'zod';
import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';
import { referencesOf } from '../facts/references.js';
import { topicTerms } from '../facts/substance.js';
import { isKeywordRun } from '../wording/keywords.js';
import { hasPhrase } from '../wording/phrases.js';
import { bodyLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';
import { countWords, sentencesOf, termsOf } from '../wording/terms.js';

const options = z.strictObject({
  /** Words of dummy text, and how many different ones give it away. */
  dummyWords: z.array(z.string()),
  leastDummyWords: z.int().positive(),
  /** A sentence is empty when no more than this share of its terms are new and specific. */
  emptySentence: z.number().min(0).max(1),
  /** The body is filler when this share of its words are in empty sentences. */
  share: z.number().min(0).max(1),
  /** The same, for a body that never touches on what its description promises. */
  shareOffTopic: z.number().min(0).max(1),
  /** Fewer empty words than this are brevity, not filler. */
  leastWords: z.int().positive(),
  /** This many words of substance redeem any amount of filler. */
  enoughWords: z.int().positive(),
});

type Options = z.infer<typeof options>;

export const filler = defineDetector({
  id: 'filler',
  options,
  detect(skill, limits) {
    const passages = skill.outline.passages.filter(({ kind }) => kind !== 'heading');
    const [first] = passages;
    if (!first)
      return hasOnlyHeadings(skill)
        ? [observe(skill.outline.passages[0], 'The body has headings and nothing under them.')]
        : notApplicable('The body has no prose.');
    const dummy = dummyText(passages, limits);
    if (dummy) return [observe(dummy, 'The body is dummy text.')];
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const { empty, substance, isOnTopic, firstEmpty } = weigh(skill, passages, limits);
    const share = empty / Math.max(1, empty + substance);
    if (empty < limits.leastWords || substance >= limits.enoughWords) return [];
    if (share < (isOnTopic ? limits.share : limits.shareOffTopic)) return [];
    return [
      observe(
        firstEmpty,
        `${Math.round(share * 100)}% of the body only restates the description, or gives advice that would fit any task.`,
      ),
    ];
  },
});

function observe(passage: Passage | undefined, problem: string): Observation {
  const message = `${problem} Write the steps, commands and pitfalls that are particular to this one.`;
  return { message, line: passage?.line, identity: '' };
}

function hasOnlyHeadings({ outline }: Skill): boolean {
  return (
    outline.passages.length > 0 &&
    outline.html.length === 0 &&
    outline.codeBlocks.every(({ code }) => !code.trim())
  );
}

/** The first passage of dummy text, when such text is most of the body. */
function dummyText(
  passages: readonly Passage[],
  { dummyWords, leastDummyWords }: Options,
): Passage | undefined {
  const pattern = new RegExp(
    `\\b(?:${dummyWords.map((word) => word.replace(/\W/g, '')).join('|')})\\b`,
    'gi',
  );
  const sample = passages.slice(0, 40);
  const dummies = sample.filter(
    ({ text }) => !/["`]/.test(text) && new Set(text.match(pattern)).size >= leastDummyWords,
  );
  const length = (some: readonly Passage[]) =>
    some.reduce((total, { text }) => total + text.length, 0);
  return length(dummies) * 2 > length(sample) ? dummies[0] : undefined;
}

/** Code, and a pointer to a bundled file, say as much as this many words. */
const WORDS_PER_POINTER = 12;

function weigh(skill: Skill, passages: readonly Passage[], limits: Options) {
  const topic = topicTerms(skill);
  const pointers = referencesOf(skill).filter(({ exists }) => exists !== false).length;
  const code = [...new Set(skill.outline.codeBlocks.map((block) => block.code))]
    .join('\n')
    .slice(0, 5000);
  let substance = pointers * WORDS_PER_POINTER + countWords(code) * 2;
  let [empty, isOnTopic] = [0, substance > 0];
  let firstEmpty: Passage | undefined;
  const said = new Set<string>();
  for (const passage of passages) {
    for (const sentence of sentencesOf(passage.text)) {
      if (substance >= limits.enoughWords) return { empty, substance, isOnTopic, firstEmpty };
      const { specific, generic } = termsOf(sentence);
      const fresh = specific.filter((term) => !topic.has(term) && !/^\d+$/.test(term));
      const key = specific.filter((term) => !/\d/.test(term)).join(' ');
      const isRepeat = key !== '' && said.size === said.add(key).size && !sentence.includes('`');
      const isGeneral =
        generic > 0 && fresh.length <= (specific.length + generic) * limits.emptySentence;
      const isExact = sentence.includes('`') || (/\d/.test(sentence) && specific.length > 2);
      isOnTopic ||= isExact || specific.some((term) => topic.has(term));
      if (
        isRepeat ||
        (!isExact &&
          (isGeneral ||
            isKeywordRun(sentence) ||
            hasPhrase(sentence, 'platitude', bodyLanguage(skill))))
      ) {
        empty += countWords(sentence);
        firstEmpty ??= passage;
      } else {
        substance += Math.max(countWords(sentence), sentence.includes('`') ? WORDS_PER_POINTER : 0);
      }
    }
  }
  return { empty, substance, isOnTopic, firstEmpty };
}
