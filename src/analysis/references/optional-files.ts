import { oncePer } from '../../util/collections.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { hasPhrase } from '../language/phrases.js';
import { maskQuoted } from '../language/prose.js';
import { isEntry } from '../lines.js';
import {
  columnOf,
  introductionOf,
  isBare,
  sentenceBefore,
  textAfter,
  type Reference,
} from './references.js';

// Settings, logs and local notes live in a skill's folder without being shipped in it.

/** Stands for the reference in the phrase lists below. */
const FILE = '_file_';
const READ_AFTER = 120;

const TESTED = /(?:\[|\btest) (?:! )?-[efrsx] ["']?$/;
const WRITTEN = /(?:\S \d?>>? ?|\btee (?:-a )?|\btouch | -o | --out(?:put)?[ =])["']?$/;
const PRINTED = /\bcat ["']?$/;
const FAILURE_IGNORED = /^["']? (?:2> ?\/dev\/null|\|\| (?:echo|true))/;

/** Whether the skill writes the file itself, or allows for its absence. */
export function isOptional(reference: Reference): boolean {
  const { lead, passage } = reference;
  if (TESTED.test(lead) || WRITTEN.test(lead)) return true;
  if (PRINTED.test(lead) && FAILURE_IGNORED.test(textAfter(reference, READ_AFTER))) return true;
  return passage !== undefined && hasPhrase(sentenceAround(reference), 'optional-file');
}

/** Whether its sentence says to create the file, not to use it, or that it is there no more. */
export function isSaidToBe(state: 'created' | 'forbidden' | 'gone', reference: Reference): boolean {
  if (state === 'forbidden' && !isBare(reference)) return false;
  return hasPhrase(sentenceAround(reference), `${state}-file`);
}

/** Whether the path or the words around it hint that the skill works without the file. */
export function mayBeOptional(reference: Reference): boolean {
  const { form, passage, target } = reference;
  // A variable for the skill's folder means the same wherever the command is run.
  const lists = form === 'rooted' ? ['doubtful-file'] : ['doubtful-file', 'other-root'];
  const hints = (text: string) => lists.some((list) => hasPhrase(text, list));
  if (hasPhrase(target, 'state-file') || hints(introductionOf(reference))) return true;
  if (!passage) return false;
  return (
    isInQuotation(reference) ||
    hints(sentenceAround(reference)) ||
    hasPhrase(columnOf(reference), 'doubtful-file-column') ||
    (isEntry(passage) && hasPhrase(passage.section.title, 'doubtful-file-heading'))
  );
}

const maskedText = oncePer(({ text }: Passage) => maskQuoted(text));

/** Quotation marks around the path alone do not count. */
export function isInQuotation({ passage, offset }: Pick<Reference, 'passage' | 'offset'>): boolean {
  return passage !== undefined && maskedText(passage).endsWith('"""', offset);
}

function sentenceAround(reference: Reference): string {
  const before = sentenceBefore(reference).replace(/`$/, '');
  return `${before}${FILE}${textAfter(reference, READ_AFTER).replace(/^`/, '')}`;
}
