import { estimateTokenCount } from 'tokenx';
import { oncePer, sum } from '../../collections.js';
import { isMarkdown } from '../../paths.js';
import { oncePerBody, type BundledFile, type Skill } from '../../skill/skill.js';

/** Estimates: say "about" wherever they are shown. */
export interface TokenCost {
  /** The name and description, which are in every conversation. */
  always: number;
  /** The body, loaded when the skill is chosen. */
  onTrigger: number;
  /** The bundled Markdown, if the agent read all of it. */
  onDemand: number;
}

/** A word, with the white space after it unless that is one space, which costs nothing. */
const PIECE = /\S+(?:\n\s*|\s{2,})?/g;
const MOST_REMEMBERED = 100_000;
const remembered = new Map<string, number>();

/** tokenx's count. It adds up over words, and most words recur, so each is counted once. */
export function estimateTokens(text: string): number {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  let total = 0;
  for (const piece of text.match(PIECE) ?? []) {
    let tokens = remembered.get(piece);
    if (tokens === undefined) remembered.set(piece, (tokens = estimateTokenCount(piece)));
    total += tokens;
  }
  return total;
}

const SAMPLES = 4;
const SAMPLE_CHARACTERS = 250;

/** Bundled files outweigh the skills and earn no points by their size, so they are only sampled. */
const documentTokens = oncePer(({ path, text = '' }: BundledFile): number => {
  if (!isMarkdown(path)) return 0;
  if (text.length <= SAMPLES * SAMPLE_CHARACTERS) return estimateTokens(text);
  const sample = Array.from({ length: SAMPLES }, (_, index) => {
    const start = Math.floor(((index + 0.5) * text.length) / SAMPLES - SAMPLE_CHARACTERS / 2);
    return text.slice(start, start + SAMPLE_CHARACTERS);
  }).join('');
  return Math.round(
    (estimateTokens(sample) * Buffer.byteLength(text)) / (Buffer.byteLength(sample) || 1),
  );
});

const bodyTokens = oncePerBody(({ body }) => estimateTokens(body));

export const tokenCostOf = oncePer((skill: Skill): TokenCost => ({
  always: estimateTokens(`${skill.name ?? ''} ${skill.description ?? ''}`),
  onTrigger: bodyTokens(skill),
  onDemand: sum(skill.files.map(documentTokens)),
}));
