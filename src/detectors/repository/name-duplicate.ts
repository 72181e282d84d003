import * as z from 'zod';
import { skillsByName } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { quote } from '../../util/text.js';
import { atField, defineDetector, notAssessed } from '../detector.js';
import { similarityOf, areEditions, collectionOf, isInPlugin } from '../../analysis/competitors.js';
import { fraction } from '../options.js';

const MOST_COMPARED = 50;

export const nameDuplicate = defineDetector({
  id: 'name-duplicate',
  options: z.strictObject({
    /** In separate collections, skills with descriptions this alike are variants of one. */
    variantSimilarity: fraction,
    /** Folders that hold one folder of skills for each runtime. */
    runtimeFolders: z.array(z.string()).default([]),
  }),
  detect(skill, { variantSimilarity, runtimeFolders }, { catalogue }) {
    if (!skill.name) return notAssessed('There is no name to compare.');
    // A plugin's skills are invoked under its own prefix.
    const hasPrefix = (each: SkillDocument) => isInPlugin(each, skill);
    const duplicate = skillsByName(catalogue)
      .get(skill.name)
      ?.slice(0, MOST_COMPARED)
      .find(
        (other) =>
          other.path !== skill.path &&
          (collectionOf(skill) === collectionOf(other) ||
            (similarityOf(skill, other) < variantSimilarity &&
              !hasPrefix(skill) &&
              !hasPrefix(other))) &&
          !areEditions(skill, other) &&
          !areForDifferentRuntimes(skill, other, runtimeFolders),
      );
    if (!duplicate) return [];
    const message = `${quote(duplicate.path, 200)} is also named ${quote(skill.name)}. Rename one of them.`;
    return [{ message, ...atField(skill, 'name'), values: { neighbour: duplicate.path } }];
  },
});

/** `agents/terminal/x` and `agents/notebook/x` are never installed together. */
function areForDifferentRuntimes(
  one: SkillDocument,
  other: SkillDocument,
  runtimeFolders: readonly string[],
): boolean {
  const [mine, theirs] = [one.folder.split('/').slice(0, -1), other.folder.split('/').slice(0, -1)];
  const fork = mine.findIndex((part, index) => part !== theirs[index]);
  if (fork < 0 || fork >= theirs.length) return false;
  const shared = mine.slice(0, fork);
  // Inside a collection, such a folder is only a category.
  return !shared.includes('skills') && runtimeFolders.includes(shared.at(-1) ?? '');
}
