import * as z from 'zod';
import { sum } from '../../util/collections.js';
import {
  characterCount,
  countWords,
  formatNumber,
  listOf,
  plural,
  quote,
  tallyWords,
} from '../../util/text.js';
import type { Skill } from '../../skill/skill.js';
import { estimateTokens } from '../../analysis/language/token-count.js';
import { linkedDocumentNames } from '../../analysis/references/pointers.js';
import { referencesOf } from '../../analysis/references/references.js';
import { KILOBYTE, movableSectionsOf, sizeOf, tokenCostOf } from '../../analysis/size.js';
import { defineDetector, UNKNOWN_FILES } from '../detector.js';
import { positiveInt } from '../options.js';

const MOST_SECTIONS_NAMED = 2;

const options = z.strictObject({
  /** The whole SKILL.md, or only what follows the frontmatter. */
  of: z.enum(['file', 'body']).default('file'),
  maxLines: positiveInt.optional(),
  maxWords: positiveInt.optional(),
  /** How many Chinese or Japanese characters weigh as much as `maxWords` words. */
  maxCjkCharacters: positiveInt.optional(),
  maxTokens: positiveInt.optional(),
  maxKilobytes: z.number().positive().optional(),
  maxCharacters: positiveInt.optional(),
  minCharacters: z.int().nonnegative().default(0),
  /** Whether a size exactly at a limit fails. */
  exclusive: z.boolean().default(false),
  /** An excess within this share of a limit passes. */
  tolerance: z.number().nonnegative().default(0),
  /** The same for tokens, which are only estimated. As `tolerance` when absent. */
  tokenTolerance: z.number().nonnegative().optional(),
  /** The observation is marginal unless the size is over one of these. */
  marginalUpTo: z.strictObject({ lines: positiveInt, tokens: positiveInt }).optional(),
  /** The weight is 1, plus this much for each further multiple of a limit. */
  growth: z.number().nonnegative().default(0),
  /** Places the observation on the heading of the largest section that could move. */
  atLargestSection: z.boolean().default(false),
  /** When false, the message gives the size alone, for a limit that is no figure to aim at. */
  showLimit: z.boolean().default(true),
  /** Lets through a skill that leads to documents of its own. */
  unlessSplit: z.boolean().default(false),
  /** Lets through a skill that loads at least this percentage of its text on demand. */
  unlessSavings: z.number().min(0).max(100).optional(),
});

type Options = z.infer<typeof options>;

interface Measurement {
  unit: 'lines' | 'words' | 'tokens' | 'KB' | 'characters';
  amount: number;
  limit: number;
}

export const size = defineDetector({
  id: 'size',
  options,
  detect(skill, limits) {
    const { exclusive, tolerance, growth, minCharacters, unlessSplit, unlessSavings } = limits;
    if (unlessSplit && linkedDocumentNames(skill).size > 0) return [];
    const measured = measure(skill, limits);
    const amounts = Object.fromEntries(measured.map(({ unit, amount }) => [unit, amount]));
    const { maxLines = '', maxWords = '', maxCharacters = '' } = limits;
    const values = { maxLines, maxWords, maxCharacters, minCharacters, ...amounts };
    const subject = limits.of === 'body' ? 'The body' : 'SKILL.md';
    const { characters = Infinity } = amounts;
    if (characters < minCharacters) {
      const message = `${subject} has ${plural(characters, 'character')}, under the usual ${formatNumber(minCharacters)}. Check that no step or pitfall is missing, but do not pad it.`;
      return [{ message, values }];
    }
    const over = measured.filter(({ unit, amount, limit }) => {
      const excess = unit === 'tokens' ? (limits.tokenTolerance ?? tolerance) : tolerance;
      return amount > limit * (1 + excess) || (exclusive && amount === limit);
    });
    if (over.length === 0) return [];

    const facts = over.map((each) => describe(each, limits));
    if (unlessSplit) facts.push('leads to no reference file');
    if (unlessSavings !== undefined) {
      if (!skill.hasFolder && referencesOf(skill).length > 0) return UNKNOWN_FILES;
      const { savings } = sizeOf(skill);
      if (savings >= unlessSavings) return [];
      facts.push(
        `leaves ${savings}% of the skill's text to load on demand (at least ${unlessSavings}%)`,
      );
    }
    const excess = sum(measured.map(({ amount, limit }) => Math.max(0, amount / limit - 1)));
    const message = `${subject} has ${listOf(facts)}. ${adviceFor(skill)}`;
    const line = limits.atLargestSection ? movableSectionsOf(skill)[0]?.section.line : undefined;
    const { lines = 0, tokens = 0 } = amounts;
    const { marginalUpTo: edge } = limits;
    const isMarginal = edge && lines <= edge.lines && tokens <= edge.tokens;
    return [
      {
        message,
        weight: 1 + excess * growth,
        isMarginal,
        values,
        ...(line && { line, identity: '' }),
      },
    ];
  },
});

/** The size in each unit that has a limit. */
function measure(skill: Skill, limits: Options): Measurement[] {
  const { maxLines, maxWords, maxTokens, maxKilobytes, maxCharacters, minCharacters } = limits;
  const { lines, bodyLines, bytes } = sizeOf(skill);
  const isBody = limits.of === 'body';
  const text = isBody ? skill.body : skill.text;
  const all: Measurement[] = [];
  const add = (unit: Measurement['unit'], amount: number, limit = Infinity) =>
    all.push({ unit, amount, limit });
  if (maxWords) {
    const { words, letters } = tallyWords(text);
    const { maxCjkCharacters: cjk } = limits;
    add('words', cjk ? words + Math.ceil((letters * maxWords) / cjk) : countWords(text), maxWords);
  }
  if (maxLines) add('lines', isBody ? bodyLines : lines, maxLines);
  if (maxTokens)
    add('tokens', isBody ? tokenCostOf(skill).onTrigger : estimateTokens(text), maxTokens);
  if (maxKilobytes) add('KB', (isBody ? Buffer.byteLength(text) : bytes) / KILOBYTE, maxKilobytes);
  if (maxCharacters ?? minCharacters) add('characters', characterCount(text), maxCharacters);
  return all;
}

function describe({ unit, amount, limit }: Measurement, { exclusive, showLimit }: Options): string {
  const isEstimate = unit === 'tokens';
  const shown = isEstimate ? Math.round(amount / 100) * 100 : Math.round(amount * 10) / 10;
  const size = `${isEstimate ? 'about ' : ''}${formatNumber(shown)} ${unit}`;
  if (!showLimit) return size;
  if (amount > limit && shown <= limit) return `just over ${formatNumber(limit)} ${unit}`;
  const bound = `${exclusive ? 'it must be under' : 'at most'} ${formatNumber(limit)}`;
  return `${size} (${bound})`;
}

function adviceFor(skill: Skill): string {
  const advice = 'Move what is needed only sometimes into `references/`, and say when to read it.';
  const largest = movableSectionsOf(skill)
    .slice(0, MOST_SECTIONS_NAMED)
    .map(
      ({ section: { title, line, lastLine } }) =>
        `${quote(title, 50)} (${plural(lastLine - line + 1, 'line')})`,
    );
  if (largest.length === 0) return advice;
  return `${advice} The largest ${largest.length > 1 ? 'sections are' : 'section is'} ${listOf(largest)}.`;
}
