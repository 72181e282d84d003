import { parseFrontmatter } from '../../skill/frontmatter.js';
import type { TextFile } from '../../skill/skill.js';
import type { Change } from '../../source/source.js';
import { oncePer } from '../../util/collections.js';
import { folderOf, isSkillFile, nameOf } from '../../util/paths.js';
import type {
  RepositoryLayout,
  RepositoryPolicies,
  RepositoryView,
} from '../repository-detector.js';

/** A word, with any hyphens in it. */
export const WORD = /[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu;

interface IndexedSkill {
  path: string;
  /** Its own name and its folder's, in lower case. */
  names: string[];
  line: number;
}

/** What the two rules about the index have in common. */
export const readsIndex = {
  isAffectedBy: ({ path, previousPath = path }: Change, { index }: RepositoryPolicies) =>
    index !== undefined && [path, previousPath].some((each) => each === index || isSkillFile(each)),
  reads: ({ policies: { index }, skills }: RepositoryLayout) =>
    index === undefined ? [] : [index, ...skills],
};

export function indexOf({ files, policies }: RepositoryView): TextFile | undefined {
  return files.find(({ path }) => path === policies.index);
}

export function skillsOf({ files, policies }: RepositoryView): IndexedSkill[] {
  return files.filter(({ path }) => path !== policies.index).map(skillIn);
}

const skillIn = oncePer(({ path, text }: TextFile): IndexedSkill => {
  const field = parseFrontmatter(text).fields.get('name');
  const names = [typeof field?.value === 'string' ? field.value : '', nameOf(folderOf(path))];
  return {
    path,
    names: names.filter(Boolean).map((name) => name.toLowerCase()),
    line: field?.line ?? 1,
  };
});
