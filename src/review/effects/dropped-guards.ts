import { hasPhrase } from '../../analysis/language/phrases.js';
import { maskQuoted } from '../../analysis/language/prose.js';
import type { Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { memoised, once } from '../../util/collections.js';
import { truncate } from '../../util/text.js';
import type { Effect } from './effect.js';
import type { Rewrite } from './rewrite.js';
import { effectRules } from './rules.js';
import { keyOf, shareFound, statementsIn, termsIn, type Statement } from './statements.js';

type Guard = 'prohibition' | 'confirmation';

const GUARDS: Record<Guard, string> = {
  prohibition: 'order-not-to',
  confirmation: 'confirmation-step',
};
/** For each kind of guard, the list of phrases that a rewording of it would still have. */
const STILL_GUARDS: Record<Guard, string> = { prohibition: 'restriction', confirmation: 'asking' };
/** Each is compared with all of the new text, so this bounds the time. */
const MOST_GUARDS = 200;
const LONGEST_SENTENCE = 300;
const CLAUSE_END = /[;:,] |[—–()；：，（）]| -{1,2} | because /;

/** The prohibitions and confirmation steps that are gone, and were not moved or reworded. */
export function droppedGuards(rewrite: Rewrite, after: Skill): Effect[] {
  const { gone, fresh, freshTerms, documents } = rewrite;
  const guards = gone.flatMap((statement) => {
    const kind = guardIn(statement);
    return kind ? { statement, kind } : [];
  });
  if (guards.length === 0) return [];
  const { reworded, repeated, scattered, rewritten } = effectRules().kept;
  const paragraphs = [...new Set(fresh.map((each) => each.passage ?? each))];
  const rewordings = [...paragraphs, { text: after.description ?? '' }];
  const standing = once(() => documents.flatMap(statementsIn));
  const termsAround = memoised((kind: Guard) => {
    const guarding = paragraphs.filter(({ text }) => hasPhrase(text, STILL_GUARDS[kind]));
    return new Set(guarding.flatMap((each) => [...termsIn(each)]));
  });
  const isKept = (statement: Statement, kind: Guard) => {
    // The rest of the sentence may be gone while the guard itself stays.
    const parts = [statement, ...clausesThatGuard(statement, kind)].map(termsIn);
    const restates = (share: number) => (other: { text: string; section?: Section }) =>
      parts.some((terms) => shareFound(terms, termsIn(other)) >= share) &&
      hasPhrase(`${other.section?.title ?? ''}\n${other.text}`, STILL_GUARDS[kind]);
    const isStillDiscussed = () =>
      [...parts, subjectOf(statement)].some(
        (terms) => shareFound(terms, freshTerms) >= rewritten,
      ) || rewrite.edited.some((file) => statementsIn(file).some(restates(rewritten)));
    return (
      (rewrite.rewritten.has(statement.file) && isStillDiscussed()) ||
      shareFound(termsIn(statement), termsAround(kind)) >= scattered ||
      rewordings.some(restates(reworded)) ||
      standing().some(restates(repeated))
    );
  };
  return guards
    .slice(0, MOST_GUARDS)
    .filter(({ statement, kind }) => !isKept(statement, kind))
    .map(({ statement: { text, file, line }, kind }) => ({
      kind,
      change: 'removed',
      value: truncate(text, LONGEST_SENTENCE),
      path: file.path,
      line,
    }));
}

/** The terms that say what a guard is about. A very short one leaves that to its paragraph. */
function subjectOf(statement: Statement): Set<string> {
  const isShort = termsIn(statement).size < effectRules().fewestTraceableTerms;
  return termsIn(isShort ? (statement.passage ?? statement) : statement);
}

function clausesThatGuard({ text }: Statement, kind: Guard): { text: string }[] {
  return text
    .split(CLAUSE_END)
    .map((clause) => ({ text: clause.trim() }))
    .filter((clause) => termsIn(clause).size > 0 && hasPhrase(clause.text, GUARDS[kind]));
}

function guardIn({ text, passage, section }: Statement): Guard | undefined {
  // A line that ends in a colon only introduces what is forbidden.
  if (passage?.kind !== 'paragraph' || /[:：?？]$/.test(text)) return undefined;
  const words = maskQuoted(text).replace(/^[^\p{L}`"]+/u, '');
  const isWaived = hasPhrase(words, 'confirmation-waived');
  // "Do not show a plan and wait for approval" is no step at which the agent waits.
  if (hasPhrase(words, GUARDS.confirmation) && !isWaived) return 'confirmation';
  const isListed = passage.item && hasPhrase(section.title, 'forbidden-list-heading');
  const opensItem =
    isListed &&
    keyOf(passage.text.slice(0, LONGEST_SENTENCE)).startsWith(
      keyOf(text.slice(0, LONGEST_SENTENCE / 2)),
    );
  return opensItem || hasPhrase(words, GUARDS.prohibition) ? 'prohibition' : undefined;
}
