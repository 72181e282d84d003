import * as z from 'zod';
import { listRules, loadRules } from '../../rules.js';
import { memoised, once } from '../../util/collections.js';

/** What is measured of a sentence, apart from its words. */
export const SHAPES = [
  'base',
  'length',
  'term-share',
  'generic-share',
  'code-spans',
  'flags',
  'paths',
  'numbers',
  'percent',
  'blank',
  'ampersand',
  'quotes',
  'brackets',
  'semicolon',
  'colon',
  'dash',
  'commas',
  'question',
  'full-stop',
  'heading',
  'list-item',
  'numbered-item',
  'table-row',
  'code-block',
] as const;

export const weightsSchema = z.strictObject({
  version: z.literal(1),
  shape: z.record(z.enum(SHAPES), z.number()),
  words: z.record(z.string(), z.record(z.string(), z.number())),
});

const positive = z.number().positive();

export const scaleSchema = z.strictObject({
  version: z.literal(1),
  priorCredit: positive,
  priorFiller: positive,
  fillerPerCredit: positive,
  fillerPerWord: positive,
  fillerWords: positive,
  cuedShare: positive,
  creditPower: positive,
  priorOdds: positive,
  creditSlope: positive,
  fillerSlope: positive,
  fillerPower: positive,
  termGroups: z.array(z.string()),
  creditPerSentence: positive,
  creditPerEvidence: positive,
  cueGroups: z.array(z.string()),
  creditByLanguage: z.record(z.string(), positive),
  leastEvidence: positive,
  slightEvidence: positive,
  referenceCredit: positive,
  dummyWords: z.string(),
  leastDummyWords: positive,
  marks: z.strictObject({ redundantUnder: positive, expertFrom: positive, skillShare: positive }),
  stock: z.strictObject({
    estimate: positive,
    emptySentence: positive,
    puffedSentence: positive,
    share: positive,
    shareOffTopic: positive,
    leastWords: positive,
    enoughWords: positive,
  }),
});

export const scale = once(() => loadRules('substance/scale', scaleSchema).data);

/** The features of one language: the shapes, in order, and then the words. */
export interface SubstanceModel {
  language: string;
  features: { name: string; group: string }[];
  weights: number[];
}

/** The languages that have weights. */
export const fittedLanguages = once(() => listRules('substance/weights'));

export const modelOf = memoised((language: string): SubstanceModel => {
  const { shape, words } = loadRules(`substance/weights/${language}`, weightsSchema).data;
  const entries = [
    ...SHAPES.map((name) => ({ name, group: 'shape', weight: shape[name] })),
    ...Object.entries(words).flatMap(([group, weights]) =>
      Object.entries(weights).map(([name, weight]) => ({ name, group, weight })),
    ),
  ];
  return { language, features: entries, weights: entries.map(({ weight }) => weight) };
});
