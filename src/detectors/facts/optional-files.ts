import { hasPhrase } from '../wording/phrases.js';
import { sentenceBefore, textAfter, type Reference } from './references.js';

// Settings, logs and local notes live in a skill's folder without being shipped in it.

/** Stands for the reference in the phrase lists below. */
const FILE = '_file_';
const READ_AFTER = 80;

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

/** The same, in words that may be about something else: "If it exists, read …". */
export function mayBeOptional(reference: Reference): boolean {
  return hasPhrase(sentenceAround(reference), 'perhaps-optional-file');
}

function sentenceAround(reference: Reference): string {
  const before = sentenceBefore(reference).replace(/`$/, '');
  return `${before}${FILE}${textAfter(reference, READ_AFTER).replace(/^`/, '')}`;
}
