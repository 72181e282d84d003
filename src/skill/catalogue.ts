import { groupBy, oncePer } from '../util/collections.js';
import type { SkillDocument } from './document.js';

/**
 * Every skill of the repository, the one being scored included. Indexes over it are built once
 * with `oncePer`; tell a skill from its neighbours by `path`, since it may have been edited.
 */
export interface Catalogue {
  skills: readonly SkillDocument[];
}

/** The skills by the name in their frontmatter. */
export const skillsByName = oncePer(({ skills }: Catalogue) => groupBy(skills, ({ name }) => name));
