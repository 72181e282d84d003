import { sum } from '../../util/collections.js';
import { wordsIn } from '../lines.js';
import type { MeasuredFile } from './files.js';
import { scale, SHAPES } from './model.js';
import type { MeasuredSentence } from './sentences.js';

/** From 0, for a sentence that says nothing, to 1. */
export function qualityOf(
  { shape, features, wordValue }: MeasuredSentence,
  weights: ArrayLike<number>,
): number {
  let score = 0;
  for (let index = 0; index < SHAPES.length; index++)
    score += (shape[index] ?? 0) * (weights[index] ?? 0);
  for (const feature of features) score += wordValue * (weights[feature] ?? 0);
  return 1 / (1 + Math.exp(-score));
}

/** A share from 0 to 1, on the scale from 1 to 10. */
export function ratingOf(share: number): number {
  return 1 + 9 * share;
}

export function distinct(sentences: readonly MeasuredSentence[]): MeasuredSentence[] {
  return [...new Map(sentences.map((sentence) => [sentence.key, sentence])).values()];
}

/** The rating of a passage or section: that of its sentences, weighed by their length. */
export function meanRating(
  sentences: readonly MeasuredSentence[],
  weights: ArrayLike<number>,
): number {
  const weighed = sum(sentences.map((each) => each.words * qualityOf(each, weights)));
  return ratingOf(weighed / wordsIn(sentences));
}

export function earnsCredit({ evidence }: MeasuredSentence): boolean {
  return evidence > scale().leastEvidence;
}

/** What a sentence of this quality earns for each of its terms. */
export function creditPerTerm(
  { evidence, credited }: MeasuredSentence,
  quality: number,
  language: string,
): number {
  const { creditPerSentence, creditPerEvidence, leastEvidence, creditPower, creditByLanguage } =
    scale();
  const most = Math.min(creditPerSentence, creditPerEvidence * (evidence - leastEvidence));
  if (most <= 0) return 0;
  return (
    (creditByLanguage[language] ?? 1) * Math.min(1, most / credited.length) * quality ** creditPower
  );
}

/** What a sentence of this quality holds against the skill. */
export function fillerOf({ words, isProtected }: MeasuredSentence, quality: number): number {
  if (isProtected) return 0;
  const { fillerWords, fillerPerWord, fillerPower } = scale();
  return Math.min(words, fillerWords) * fillerPerWord * (1 - quality) ** fillerPower;
}

interface Tally {
  /** Each term earns credit once, from the best sentence that has it. */
  credits: Map<string, number>;
  filler: number;
}

/**
 * Credit and filler are kept apart, in place of one average, so that deleting a protected sentence
 * can only lower the estimate, even where the rest of the skill is better than that sentence.
 */
export function tally(
  { sentences, model }: MeasuredFile,
  weights: ArrayLike<number> = model.weights,
): Tally {
  const credits = new Map<string, number>();
  const fillers = new Map<string, number>();
  for (const sentence of sentences) {
    const quality = qualityOf(sentence, weights);
    const credit = creditPerTerm(sentence, quality, model.language);
    for (const term of sentence.credited) keepHighest(credits, term, credit);
    keepHighest(fillers, sentence.key, fillerOf(sentence, quality));
  }
  return { credits, filler: total(fillers) };
}

/** From 0 to 1. */
export function shareOf(credit: number, filler: number): number {
  const { priorOdds, priorCredit, priorFiller, fillerPerCredit, creditSlope, fillerSlope } =
    scale();
  const rise = (1 + credit / priorCredit) ** creditSlope;
  const fall = (1 + filler / (priorFiller + fillerPerCredit * credit)) ** fillerSlope;
  const odds = (priorOdds * rise) / fall;
  return odds / (1 + odds);
}

/** The estimate for a SKILL.md. Its reference files can only add to it, and up to a limit. */
export function combine(own: Tally, references: Iterable<Tally>): number {
  const { referenceCredit } = scale();
  const credits = new Map(own.credits);
  let added = 0;
  for (const reference of references) {
    const worth = shareOf(total(reference.credits), reference.filler) ** 2;
    for (const [term, credit] of reference.credits)
      added += keepHighest(credits, term, credit * worth);
    if (added >= referenceCredit) break;
  }
  return ratingOf(shareOf(total(own.credits) + Math.min(added, referenceCredit), own.filler));
}

function total(values: ReadonlyMap<string, number>): number {
  return sum([...values.values()]);
}

/** Gives how much the value rose. */
function keepHighest(values: Map<string, number>, key: string, value: number): number {
  const rise = Math.max(0, value - (values.get(key) ?? 0));
  if (rise > 0) values.set(key, value);
  return rise;
}
