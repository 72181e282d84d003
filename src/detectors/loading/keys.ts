import { once, oncePer } from '../../collections.js';
import type { Fix } from '../../skill/edits.js';
import type { Field } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { nearest } from '../../text.js';
import { profiles, type KeyType } from './agents.js';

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
  /** Absent when the right key is there too. */
  fix: Fix | undefined;
}

/** Fields whose key is a slip of one that changes what an agent does. */
export const misspellingsOf = oncePer((skill: Skill): Misspelling[] => {
  const { fields } = skill.frontmatter;
  return [...fields.values()].flatMap((field) => {
    const meant = documentedKeys().has(field.key) ? undefined : meantBy(field.key);
    if (meant === undefined || fields.has(meant)) return [];
    const { line } = field;
    const text = skill.lines[line - 1]?.replace(field.key, meant) ?? '';
    // The right spelling switches a setting on, and only the author knows if it is still wanted.
    const safe = ['name', 'description', 'license', 'compatibility'].includes(meant);
    return { field, meant, fix: { line, endLine: line, text, safe } };
  });
});

const keysByLetters = once(
  () =>
    new Map(
      [...documentedKeys()]
        .filter(([, type]) => type !== 'any')
        .map(([key]) => [lettersOf(key), key]),
    ),
);

function meantBy(key: string): string | undefined {
  const letters = lettersOf(key);
  const known = keysByLetters();
  if (known.has(letters)) return known.get(letters);
  if (profiles().conventionalKeys.includes(letters)) return undefined;
  // One edit turns a short word into another word, so there only swapped letters count.
  const sorted = (word: string) => word.split('').sort().join('');
  const slip = nearest(letters, known.keys(), letters.length < 7 || letters.length > 9 ? 2 : 1);
  if (slip === undefined || (letters.length < 6 && sorted(slip) !== sorted(letters)))
    return undefined;
  // `description_zh` and `description2` are fields of their own.
  const isVariant =
    key.startsWith(known.get(slip) ?? '') && !/^[a-z]$/.test(key.slice(known.get(slip)?.length));
  return isVariant ? undefined : known.get(slip);
}

function lettersOf(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}
