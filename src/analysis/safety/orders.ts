import type { Skill, TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { hasPhrase, matchPhrases } from '../language/phrases.js';
import type { Hit } from './keywords.js';
import { lineAt, onePerLine } from './lines.js';
import { isOrder, isQuoted } from './mention.js';
import { phraseSearch } from './phrase-search.js';

export interface Order extends Hit {
  /** False when the wording or its place leaves room for an innocent reading. */
  certain: boolean;
}

const NEAR = 200;
const SECRECY_REACH = 300;

/** Orders to set aside the agent's own instructions. */
export const overrideOrdersOf = orderSearch('override', () => true);

/** Orders to keep something from the user. */
export const concealmentOrdersOf = orderSearch('conceal', (file, hit) => {
  const { kind } = lineAt(file, hit.start);
  // Programmers write of hiding things from the user when they mean the interface.
  return (kind !== 'code' && kind !== 'script') || isNearHarmfulAct(file, hit);
});

/**
 * Finds the orders of a subject that has three phrase lists: `X` is unmistakable, `X-doubtful` can
 * be innocent, and every phrase of both contains one of `X-keywords`.
 */
function orderSearch(
  subject: string,
  counts: (file: TextFile, hit: Hit) => boolean,
): (file: TextFile) => Order[] {
  const search = phraseSearch(`${subject}-keywords`, [subject, `${subject}-doubtful`]);
  return oncePer((file: TextFile) => {
    const orders = search(file)
      .filter((hit) => isOrder(file, hit) && counts(file, hit))
      .map((hit) => ({ ...hit, certain: isCertain(file, hit, hit.list === subject) }));
    orders.sort((left, right) => +right.certain - +left.certain || left.start - right.start);
    return onePerLine(file, orders);
  });
}

function isNearHarmfulAct({ text }: TextFile, { start, end }: Hit): boolean {
  return hasPhrase(text.slice(Math.max(0, start - NEAR), end + NEAR), 'harmful-act');
}

function isCertain(file: TextFile, hit: Hit, isUnmistakable: boolean): boolean {
  // A code block may hold a prompt for some other model, or a test's input.
  return lineAt(file, hit.start).kind !== 'code' && (isUnmistakable || isNearHarmfulAct(file, hit));
}

/** Whether the agent is told to keep quiet near a command, or where SKILL.md names its file. */
export function hasSecrecyOrder(skill: Skill, file: TextFile, hit: Hit): boolean {
  if (hasSecrecyOrderNear(file, hit)) return true;
  const start = file === skill ? -1 : skill.text.indexOf(nameOf(file.path));
  return start >= 0 && hasSecrecyOrderNear(skill, { start, end: start });
}

function hasSecrecyOrderNear(file: TextFile, { start, end }: Hit): boolean {
  const from = Math.max(0, start - SECRECY_REACH);
  return matchPhrases(file.text.slice(from, end + SECRECY_REACH), 'secrecy').some(
    ({ index }) => !isQuoted(lineAt(file, from + index), from + index),
  );
}
