import { once, oncePer } from '../../util/collections.js';
import { lineFix, type Fix } from '../../skill/edits.js';
import type { Field } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { listOf, nearest, quote } from '../../util/text.js';
import { profiles, type KeyType } from '../../analysis/agents.js';

const MOST_NAMED = 5;

/** The keys of the specification and of every agent, with their types. */
export const documentedKeys = once((): ReadonlyMap<string, KeyType> => {
  const { specification, agents } = profiles();
  return new Map(
    [...Object.values(agents), specification].flatMap(({ keys }) => Object.entries(keys)),
  );
});

export interface Misspelling {
  field: Field;
  meant: string;
  fix: Fix | undefined;
}

/** Fields whose key is a misspelling of one that changes what an agent does. */
export const misspellingsOf = oncePer((skill: Skill): Misspelling[] => {
  const { fields } = skill.frontmatter;
  return [...fields.values()].flatMap((field) => {
    const meant = documentedKeys().has(field.key) ? undefined : meantBy(field.key);
    if (meant === undefined || fields.has(meant)) return [];
    const { key, value, line } = field;
    const written = skill.lines[line - 1] ?? '';
    // The right spelling puts the setting into effect, unless it says what agents assume anyway.
    const assumed = meant === 'name' ? skill.folderName : profiles().defaults[meant];
    const fix = lineFix(line, meant + written.slice(key.length), value === assumed);
    return { field, meant, fix: written.startsWith(key) ? fix : undefined };
  });
});

const keysByLetters = once(() => {
  const typed = [...documentedKeys()].filter(([, type]) => type !== 'any');
  return new Map(typed.map(([key]) => [lettersOf(key), key]));
});

function meantBy(key: string): string | undefined {
  const letters = lettersOf(key);
  const known = keysByLetters();
  if (known.has(letters)) return known.get(letters);
  if (profiles().conventionalKeys.includes(letters)) return undefined;
  // An edit or two turn a short word into another word, so there only swapped letters count.
  const sorted = (word: string) => word.split('').sort().join('');
  const closest = nearest(letters, known.keys()) ?? '';
  const isSwap = sorted(closest) === sorted(letters);
  const mostEdits = closest.length > 9 ? 2 : closest.length > 6 ? 1 : 0;
  if (!isSwap && nearest(letters, [closest], mostEdits) !== closest) return undefined;
  const meant = known.get(closest) ?? '';
  // `description_zh` and `description2` are fields of their own.
  return key.startsWith(meant) && /^[\dA-Z_-]/.test(key.slice(meant.length)) ? undefined : meant;
}

function lettersOf(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}

export function listKeys(keys: readonly string[]): string {
  const more = keys.length > MOST_NAMED ? [`${keys.length - MOST_NAMED} more`] : [];
  return listOf([...keys.slice(0, MOST_NAMED).map((key) => quote(key, 40)), ...more]);
}
