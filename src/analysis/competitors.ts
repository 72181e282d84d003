import { oncePer } from '../util/collections.js';
import { folderOf } from '../util/paths.js';
import { compareText } from '../util/text.js';
import type { Catalogue } from '../skill/catalogue.js';
import type { SkillDocument } from '../skill/document.js';
import { countedKeywords } from './description.js';
import type { Skill } from '../skill/skill.js';
import { identifyLanguage } from './language/identify.js';
import { isKeywordRun } from './language/keywords.js';
import { sentencesOf, termsOf } from './language/terms.js';
import { isPlugin } from './manifests/folders.js';
import { isEditionFolder } from './references/path-kinds.js';
import { descriptionTerms } from './specific-terms.js';

interface Competitor {
  skill: SkillDocument;
  path: string;
  /** Shared terms over all terms, from 0 to 1. */
  similarity: number;
}

interface Competitors {
  /** The most alike. */
  listed: Competitor[];
  count: number;
  /** False when the search stopped at its bound, so that there may be more. */
  isComplete: boolean;
}

/** The least similarity that the index can find. A rubric may ask for more. */
export const LEAST_SIMILARITY = 0.5;
const LEAST_SHARED_TERMS = 2;
/** Bounds the work for each skill where thousands are written from one template. */
const MOST_CANDIDATES = 200;
const MOST_LISTED = 10;

/** Bare keywords that the body lacks are left out, so that they cannot set a description apart. */
const comparedTerms = oncePer((skill: SkillDocument): ReadonlySet<string> => {
  const sentences = sentencesOf(skill.description ?? '');
  if (sentences.every(isKeywordRun)) return descriptionTerms(skill);
  return new Set(
    sentences.flatMap((each) =>
      isKeywordRun(each) ? countedKeywords(skill, each) : termsOf(each).specific,
    ),
  );
});

export function similarityOf(one: SkillDocument, other: SkillDocument): number {
  const [mine, theirs] = [comparedTerms(one), comparedTerms(other)];
  let shared = 0;
  for (const term of mine) if (theirs.has(term)) shared++;
  if (one.description && one.description === other.description) return 1;
  return shared < LEAST_SHARED_TERMS ? 0 : shared / (mine.size + theirs.size - shared);
}

/**
 * Two sets that are at least half alike must share one of the rarer half of each one's terms, so
 * only those are indexed and looked up: no pair is compared for sharing a common word.
 */
const indexOf = oncePer(({ skills }: Catalogue) => {
  const frequency = new Map<string, number>();
  for (const skill of skills) {
    for (const term of comparedTerms(skill)) frequency.set(term, (frequency.get(term) ?? 0) + 1);
  }
  const rarestOf = oncePer((skill: SkillDocument) => {
    const terms = [...comparedTerms(skill)].sort(
      (left, right) =>
        (frequency.get(left) ?? 0) - (frequency.get(right) ?? 0) || compareText(left, right),
    );
    return terms.slice(0, terms.length - Math.ceil(terms.length * LEAST_SIMILARITY) + 1);
  });
  const holders = new Map<string, SkillDocument[]>();
  for (const skill of skills) {
    for (const term of rarestOf(skill)) {
      if (!holders.get(term)?.push(skill)) holders.set(term, [skill]);
    }
  }
  return { rarestOf, holders };
});

const competitorsIn = oncePer((catalogue: Catalogue) =>
  oncePer((skill: SkillDocument) => search(skill, catalogue)),
);

/** The other skills that would answer the same requests, most alike first. */
export function competitorsOf(skill: SkillDocument, catalogue: Catalogue): Competitor[] {
  return competitorsIn(catalogue)(skill).listed;
}

/** How many skills compete with this one, listed or not. */
export function countCompetitors(skill: SkillDocument, catalogue: Catalogue) {
  const { count, isComplete } = competitorsIn(catalogue)(skill);
  return { count, isComplete };
}

function search(skill: SkillDocument, catalogue: Catalogue): Competitors {
  const { rarestOf, holders } = indexOf(catalogue);
  const candidates = new Set<SkillDocument>();
  for (const term of rarestOf(skill)) {
    for (const other of holders.get(term) ?? []) {
      if (candidates.size === MOST_CANDIDATES) break;
      // Skills of one name are copies, or are reported as duplicates.
      if (other.path !== skill.path && (!skill.name || other.name !== skill.name))
        candidates.add(other);
    }
  }
  const all = [...candidates]
    .map((other) => ({ skill: other, path: other.path, similarity: similarityOf(skill, other) }))
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .filter((competitor) => !areEditions(skill, competitor.skill))
    .sort(
      (left, right) => right.similarity - left.similarity || compareText(left.path, right.path),
    );
  const isComplete = candidates.size < MOST_CANDIDATES;
  return { listed: all.slice(0, MOST_LISTED), count: all.length, isComplete };
}

const languageOf = oncePer(({ description = '', body }: SkillDocument) =>
  identifyLanguage(description, body),
);

/** Whether two skills are one skill's editions for different agents or languages. */
export function areEditions(one: SkillDocument, other: SkillDocument): boolean {
  const [mine, theirs] = [one.folder.split('/'), other.folder.split('/')];
  const apart = [
    ...mine.filter((part) => !theirs.includes(part)),
    ...theirs.filter((part) => !mine.includes(part)),
  ];
  if (apart.some(isEditionFolder)) return true;
  return languageOf(one) !== languageOf(other);
}

/** The folder that is installed as a whole: down to the first one called `skills`. */
export function collectionOf({ folder }: Pick<SkillDocument, 'folder'>): string {
  return /^(?:.*?\/)?skills(?=\/)/.exec(folder)?.[0] ?? '';
}

/** Whether a plugin's manifest stands beside a skill's collection. `viewer` looks the file up. */
export function isInPlugin(skill: SkillDocument, viewer: Pick<Skill, 'exists'>): boolean {
  return isPlugin(folderOf(collectionOf(skill)), viewer);
}
