import type { CodeBlock, LineRange, Passage, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer, sum } from '../../util/collections.js';
import { wordsIn } from '../lines.js';
import { combine, distinct, fillerOf, meanRating, qualityOf, tally } from './arithmetic.js';
import { emptinessOf } from './emptiness.js';
import { measureBody, measureReferences, type MeasuredFile } from './files.js';
import { scale } from './model.js';
import { isForCases, type MeasuredSentence } from './sentences.js';

export type Substance =
  | {
      assessed: true;
      /** From 1, for nothing usable, to 10. It reads how a skill is written, not whether it is true. */
      estimate: number;
    }
  | { assessed: false; reason: string };

interface RatedText extends LineRange {
  /** From 1 to 10. */
  estimate: number;
  /** Its length, with repeated sentences counted once and only the opening of a code block. */
  words: number;
  /** What it holds against the skill's estimate. With none, deleting it cannot raise that. */
  filler: number;
}

/** A paragraph, list item, table row, heading or code block. */
interface RatedPassage extends RatedText {
  source: Passage | CodeBlock;
}

/** A heading with what follows it, up to the next heading of any depth. */
export interface RatedSection extends RatedText {
  section: Section;
  /** Much of it may be a pitfall or an example, or it is headed as such. */
  holdsCases: boolean;
}

/** How much a skill knows that an agent does not, as far as its wording shows. */
export const substanceOf = oncePer((skill: Skill): Substance => {
  if (skill.refusal) return { assessed: false, reason: 'The skill could not be read.' };
  const emptiness = emptinessOf(skill);
  if (emptiness && emptiness.kind !== 'stock') return { assessed: true, estimate: 1 };
  const body = measureBody(skill);
  const estimate = Math.min(
    body ? combine(tally(body), referenceTallies(skill)) : Infinity,
    emptiness ? scale().stock.estimate : Infinity,
  );
  return estimate < Infinity
    ? { assessed: true, estimate }
    : { assessed: false, reason: 'Substance is not estimated in this language.' };
});

/** Only as many as it takes to reach the limit of what they add are read, and each once. */
const referenceTallies = oncePer((skill: Skill) => {
  const files = measureReferences(skill);
  const read: ReturnType<typeof tally>[] = [];
  return {
    *[Symbol.iterator]() {
      yield* read;
      for (let next = files.next(); !next.done; next = files.next()) {
        const own = tally(next.value);
        read.push(own);
        yield own;
      }
    },
  };
});

/** What the estimate would be with these sections of the SKILL.md deleted. */
export function estimateWithout(skill: Skill, sections: readonly Section[]): number {
  const body = measureBody(skill);
  if (!body) return NaN;
  const sentences = body.sentences.filter(({ source }) => !sections.includes(source.section));
  return combine(tally({ ...body, sentences }), referenceTallies(skill));
}

/** The sections of the SKILL.md, but for headings with nothing under them. Empty if not assessed. */
export const ratedSectionsOf = oncePer((skill: Skill): RatedSection[] => {
  const body = measureBody(skill);
  if (!body) return [];
  return [...groupBy(sentencesInOrder(body), ({ source }) => source.section)].map(
    ([section, members]) => ({
      ...rate(body, section, members),
      section,
      holdsCases:
        isForCases(section) ||
        wordsIn(members.filter((each) => each.isProtected)) >= scale().cuedShare * wordsIn(members),
    }),
  );
});

/** The passages of those sections, with their headings, in the order of the file. */
export const ratedPassagesOf = oncePer((skill: Skill): RatedPassage[] => {
  const body = measureBody(skill);
  if (!body) return [];
  return [...groupBy(sentencesInOrder(body), ({ source }) => source)].map(([source, members]) => ({
    ...rate(body, source, members),
    source,
  }));
});

const byLine = oncePer(({ sentences }: MeasuredFile) =>
  sentences.toSorted((left, right) => left.source.line - right.source.line),
);

function sentencesInOrder(body: MeasuredFile): MeasuredSentence[] {
  return byLine(body).filter(
    ({ source: { section } }) => section.passages.length + section.codeBlocks.length > 0,
  );
}

const firstOccurrences = oncePer(
  (body: MeasuredFile) => new Set(distinct(byLine(body).toReversed())),
);

function rate(
  body: MeasuredFile,
  { line, endLine }: LineRange,
  members: readonly MeasuredSentence[],
): RatedText {
  const { weights } = body.model;
  const fresh = members.filter((each) => firstOccurrences(body).has(each));
  return {
    line,
    endLine,
    estimate: meanRating(distinct(members), weights),
    words: wordsIn(fresh),
    filler: sum(fresh.map((each) => fillerOf(each, qualityOf(each, weights)))),
  };
}
