import type { SkillDocument } from '../skill/document.js';
import { foldCase, phrasePattern } from './language/phrases.js';
import { sentencesOf, termsOf } from './language/terms.js';
import { LONGEST_NAME } from './names.js';
import { descriptionTerms } from './specific-terms.js';

const SHORTEST_ABBREVIATION = 4;
const LONGEST_OPENING = 300;

/** Whether an agent can choose between two skills, however many words their descriptions share. */
export function areToldApart(one: SkillDocument, other: SkillDocument): boolean {
  const haveOwnSubjects = hasOwnSubject(one, other) && hasOwnSubject(other, one);
  return haveOwnSubjects || areOpposites(one, other) || namesEither(one, other);
}

/**
 * Descriptions from one template are no clash if each names a subject of its own: a proper name, a
 * version, or a word that the skill is named after.
 */
function hasOwnSubject(skill: SkillDocument, other: SkillDocument): boolean {
  const description = skill.description ?? '';
  const proper = description.match(/(?<![.!?]\s|^)\b(?:[A-Z]|[a-z]{0,20}\d)[\w+#]{0,40}/g) ?? [];
  // Chinese and Japanese have no capitals, and put the subject first.
  const opening = /^[\u3040-\u9FFF]{2,6}/.exec(description)?.[0] ?? '';
  const [own, theirs] = [descriptionTerms(skill), descriptionTerms(other)];
  const subjects = termsOf([skill.name, opening, ...proper].join(' ')).specific;
  if (subjects.some((term) => own.has(term) && !theirs.has(term))) return true;
  // A name may cut its word short, as in `deploy-prod`.
  const abbreviations = termsOf(skill.name?.slice(0, LONGEST_NAME) ?? '').specific.filter(
    ({ length }) => length >= SHORTEST_ABBREVIATION,
  );
  return [...own].some(
    (term) => !theirs.has(term) && abbreviations.some((each) => term.startsWith(each)),
  );
}

/** "JSON to YAML" and "YAML to JSON" have the same terms, and no request in common. */
function areOpposites(one: SkillDocument, other: SkillDocument): boolean {
  const [mine, theirs] = [conversionOf(one), conversionOf(other)];
  const meet = (from: string[], to: string[]) => from.some((term) => to.includes(term));
  return meet(mine.from, theirs.to) && meet(theirs.from, mine.to);
}

/** The terms that stand on only one side of the "to" in a description's first sentence. */
function conversionOf({ description = '' }: SkillDocument): { from: string[]; to: string[] } {
  const [opening = ''] = sentencesOf(description.slice(0, LONGEST_OPENING));
  const sides = foldCase(opening).split(phrasePattern('conversion'), 2);
  const [from = [], to = []] = sides.map((side) => termsOf(side).specific);
  return {
    from: from.filter((term) => !to.includes(term)),
    to: to.filter((term) => !from.includes(term)),
  };
}

/** "For X, use the other skill" tells the agent how to choose. */
function namesEither(one: SkillDocument, other: SkillDocument): boolean {
  const names = ({ description = '' }: SkillDocument, { name = '' }: SkillDocument) =>
    name.includes('-') && description.includes(name);
  return one.description !== other.description && (names(one, other) || names(other, one));
}
