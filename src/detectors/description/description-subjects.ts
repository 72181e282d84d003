import * as z from 'zod';
import { listOf, quote } from '../../util/text.js';
import { atField, defineDetector, NO_DESCRIPTION } from '../detector.js';
import { positiveInt } from '../options.js';
import { foldCase, hasPhrase } from '../../analysis/language/phrases.js';
import { sentencesOf } from '../../analysis/language/terms.js';

/** File extensions, each with the other words that name the type. */
const fileTypes = z
  .record(z.string().regex(/^[a-z0-9]+$/), z.array(z.string()))
  .transform((types) => {
    const extensions = Object.keys(types).join('|') || '(?!)';
    const synonyms = new Map(Object.entries(types));
    return {
      isNamedIn: (text: string, type: string) =>
        [type, ...(synonyms.get(type) ?? [])].some((word) => text.includes(word)),
      asWord: new RegExp(`\\b(?:${extensions})(?=s?\\b)`, 'g'),
      asExtension: new RegExp(`\\.(?:${extensions})\\b`, 'g'),
    };
  });

/** The body works on a type of file that the description does not name. */
export const descriptionFileTypes = defineDetector({
  id: 'description-file-types',
  options: z.strictObject({
    types: fileTypes,
    /** How many files of the type the body must name, and at most how many lines apart on average. */
    leastMentions: positiveInt,
    linesEach: positiveInt,
  }),
  detect(skill, { types, leastMentions, linesEach }) {
    if (!skill.description) return NO_DESCRIPTION;
    const mentions = skill.body.match(types.asExtension) ?? [];
    const least = Math.max(leastMentions, skill.lines.length / linesEach);
    const description = foldCase(skill.description);
    const unnamed = [...new Set(mentions)].filter(
      (extension) =>
        mentions.filter((each) => each === extension).length >= least &&
        !types.isNamedIn(description, extension.slice(1)),
    );
    if (unnamed.length === 0) return [];
    const names = unnamed.map((extension) => quote(extension));
    const message = `The body works on ${listOf(names)} files, which the description does not name. Name the type there.`;
    return [{ message, ...atField(skill, 'description'), values: { types: names.join('、') } }];
  },
});

const COMMAND = /(?<=`)[a-z][\w.-]{1,40}(?=[` ])/g;

/** The description names a type of file, or a tool in backticks, that the body never comes to. */
export const descriptionUnbacked = defineDetector({
  id: 'description-unbacked',
  options: z.strictObject({ types: fileTypes }),
  detect(skill, { types }) {
    if (!skill.description) return NO_DESCRIPTION;
    const namesIn = (text: string) => [
      ...(text.match(types.asWord) ?? []),
      ...(text.match(/`[^`]{1,80}`/g) ?? []).flatMap((span) => span.match(COMMAND) ?? []),
    ];
    const named = sentencesOf(foldCase(skill.description)).flatMap((sentence) => {
      const names = namesIn(sentence);
      return names.length > 0 && hasPhrase(sentence, 'counter-trigger') ? [] : names;
    });
    if (named.length === 0) return [];
    const rest = foldCase([skill.body, ...skill.files.map((file) => file.relativePath)].join('\n'));
    const absent = [...new Set(named)].slice(0, 20).filter((name) => !types.isNamedIn(rest, name));
    if (absent.length === 0) return [];
    const names = absent.map((name) => quote(name));
    const message = `The description names ${listOf(names)}, which the body never mentions. Add the instructions, or drop the promise.`;
    return [{ message, ...atField(skill, 'description'), values: { names: names.join('、') } }];
  },
});
