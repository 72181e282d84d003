import * as z from 'zod';
import { once } from '../../util/collections.js';
import { listRules, loadRules } from '../../rules.js';

const words = z
  .string()
  .default('')
  .transform((text) => text.split(/\s+/).filter(Boolean));

export const languageSchema = z.strictObject({
  version: z.literal(1),
  name: z.string(),
  script: z.string().describe('A character class for the letters that the language is written in.'),
  distinctive: z
    .string()
    .optional()
    .describe('A character class that tells it from another language of the same script.'),
  spaced: z.boolean().describe('Whether spaces separate its words.'),
  lettersPerWord: z.number().positive(),
  markers: words.describe('Its commonest words, which identify it.'),
  foreignMarkers: words.describe('The commonest words of languages that share its script.'),
  endings: words.describe('Inflections to drop, so that forms of a word count as one term.'),
  functionWords: words.describe('Words that carry grammar rather than meaning.'),
  genericWords: words.describe('Words that fit any skill, and so say nothing about this one.'),
  triggerSentence: z
    .strictObject({ template: z.string(), separator: z.string(), stop: z.string() })
    .optional()
    .describe('How a fix joins a list of triggers into a sentence. {} stands for the list.'),
  speakerOpening: z
    .string()
    .optional()
    .describe('A first-person opening that a fix can cut off, leaving a sound sentence.'),
  phrases: z
    .record(z.string(), z.array(z.string()))
    .describe('Named lists of regular expressions, matched against lower-cased text.'),
});

export interface Language extends z.infer<typeof languageSchema> {
  id: string;
}

/** Every file in rules/languages. */
export const languages = once((): Language[] =>
  listRules('languages').map((id) => ({
    id,
    ...loadRules(`languages/${id}`, languageSchema).data,
  })),
);
