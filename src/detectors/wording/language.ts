import { z } from 'zod';
import { once } from '../../collections.js';
import { listRules, readRules } from '../../rules.js';
import { parseYamlFile } from '../../yaml-file.js';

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
  markers: z.array(z.string()).default([]).describe('Its commonest words, which identify it.'),
  foreignMarkers: z
    .array(z.string())
    .default([])
    .describe('The commonest words of languages that share its script.'),
  phrases: z
    .record(z.string(), z.array(z.string()))
    .describe('Named lists of regular expressions, matched against lower-cased text.'),
});

export interface Language extends z.infer<typeof languageSchema> {
  id: string;
}

/** Every file in rules/languages. */
export const languages = once((): Language[] =>
  listRules('languages').map((id) => {
    const path = `languages/${id}`;
    return { id, ...parseYamlFile(`rules/${path}.yml`, readRules(path), languageSchema).data };
  }),
);
