import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { once, oncePer, sum } from '../../util/collections.js';
import { hasPhrase } from '../language/phrases.js';
import { bodyLanguage } from '../language/prose.js';
import { termsOf } from '../language/terms.js';
import { wordsIn } from '../lines.js';
import { topicTerms } from '../specific-terms.js';
import { earnsCredit } from './arithmetic.js';
import { measureBody } from './files.js';
import { scale } from './model.js';
import { stockText } from './stock.js';

/** A body that is plainly empty, which takes no weights to see, with a passage that shows it. */
export interface Emptiness {
  kind: 'headings' | 'dummy' | 'stock' | 'nothing-named';
  passage: Passage;
}

const SAMPLED_PASSAGES = 40;

export const emptinessOf = oncePer((skill: Skill): Emptiness | undefined => {
  const { passages, codeBlocks, html, links } = skill.outline;
  const prose = passages.filter(({ kind }) => kind !== 'heading');
  const hasOnlyText =
    html.length + links.length === 0 && codeBlocks.every(({ code }) => !code.trim());
  const [first] = prose;
  if (!first)
    return hasOnlyText && passages[0] ? { kind: 'headings', passage: passages[0] } : undefined;
  const dummy = dummyText(prose.slice(0, SAMPLED_PASSAGES));
  if (dummy) return { kind: 'dummy', passage: dummy };
  const stock = bodyLanguage(skill) && stockText(skill, prose);
  if (stock) return { kind: 'stock', passage: stock };
  return hasOnlyText && namesNothing(skill, prose)
    ? { kind: 'nothing-named', passage: first }
    : undefined;
});

const dummyWord = once(
  () => new RegExp(`\\b(?:${scale().dummyWords.replaceAll(' ', '|')})\\b`, 'g'),
);

/** The first passage of dummy text, when such text is most of the body. */
function dummyText(prose: readonly Passage[]): Passage | undefined {
  const dummies = prose.filter(({ text }) => {
    const found = text.toLowerCase().match(dummyWord()) ?? [];
    return new Set(found).size >= scale().leastDummyWords && !/["`]/.test(text);
  });
  const length = (some: readonly Passage[]) => sum(some.map(({ text }) => text.length));
  return length(dummies) * 2 > length(prose) ? dummies[0] : undefined;
}

/** Whether it has two different code spans, and is more than a list of them. */
function relatesCode({ text }: Passage): boolean {
  return new Set(text.match(/`[^`]+`/g)).size > 1 && hasPhrase(text, 'grammar');
}

/** Its code ties nothing together, and nothing touches on what the description promises. */
function namesNothing(skill: Skill, prose: readonly Passage[]): boolean {
  const body = measureBody(skill);
  if (!body || body.sentences.some(earnsCredit)) return false;
  const withCode = prose.filter(({ text }) => text.includes('`'));
  if (withCode.some(relatesCode)) return false;
  if (wordsIn(withCode) < scale().stock.leastWords) return false;
  const terms = prose.flatMap(({ text }) => termsOf(text).specific);
  return !terms.some((term) => topicTerms(skill).has(term));
}
