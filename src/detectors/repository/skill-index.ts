import { documentIn } from '../../skill/document.js';
import type { TextFile } from '../../skill/skill.js';
import { pathsOf, type Change } from '../../source/source.js';
import { isSkillFile, nameOf } from '../../util/paths.js';
import {
  type RepositoryLayout,
  type RepositoryPolicies,
  type RepositoryView,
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
  isAffectedBy: (change: Change, { index }: RepositoryPolicies) =>
    index !== undefined && pathsOf(change).some((each) => each === index || isSkillFile(each)),
  reads: ({ policies: { index }, skills }: RepositoryLayout) =>
    index === undefined ? [] : [index, ...skills],
};

export function indexOf({ files, policies }: RepositoryView): TextFile | undefined {
  return files.find(({ path }) => path === policies.index);
}

export function skillsOf({ files, policies }: RepositoryView): IndexedSkill[] {
  return files.filter(({ path }) => path !== policies.index).map(skillIn);
}

function skillIn(file: TextFile): IndexedSkill {
  const { path, folder, name = '', frontmatter } = documentIn(file);
  const names = [name, nameOf(folder)].filter(Boolean).map((each) => each.toLowerCase());
  return { path, names, line: frontmatter.fields.get('name')?.line ?? 1 };
}
