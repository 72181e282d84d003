import * as z from 'zod';
import { isPhraseList } from '../analysis/language/phrases.js';
import { patternList } from '../util/schemas.js';

export const positiveInt = z.int().positive();
export const fraction = z.number().min(0).max(1);

/** The option of a detector whose rule follows the `agents` setting. */
export const byAgent = z
  .boolean()
  .default(false)
  .describe('Name the agents concerned, and leave out what all the targeted ones tolerate.');

export const phraseListName = z
  .string()
  .refine(isPhraseList, 'no language has a phrase list of this name');

export const anyPattern = patternList('im');
