import { valueAt } from '../../analysis/fields.js';
import { skillsByName, type Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { defineMeasure } from '../detector.js';
import { excerptOf } from '../../analysis/excerpt.js';
import { competitorsOf } from '../../analysis/competitors.js';
import { descriptionTerms } from '../../analysis/specific-terms.js';

export interface RelatedSkills {
  /** The names under `related_skills`, or null when the key is absent. */
  declared: string[] | null;
  /** Those of them that no skill of the repository has. */
  unknown: string[];
  /** The paths of the skills whose descriptions cover much the same requests. */
  overlapping: string[];
  /** The path of a broader skill that this one could be a part of. */
  umbrella: string | null;
}

const MOST_DECLARED = 50;

export const relatedSkills = defineMeasure({
  id: 'related-skills',
  measure(skill, _, { catalogue }): RelatedSkills {
    const declared = declaredBy(skill);
    const competitors = competitorsOf(skill, catalogue).map((each) => each.skill);
    return {
      declared,
      unknown: declared?.filter((name) => !skillsByName(catalogue).has(name)) ?? [],
      overlapping: competitors.map(({ path }) => path),
      umbrella: umbrellaOf(skill, competitors, catalogue)?.path ?? null,
    };
  },
});

/** Hermes reads the key under `metadata.hermes`; authors also put it a level or two higher. */
function declaredBy(skill: Skill): string[] | null {
  const value =
    valueAt(skill.frontmatter, 'metadata', 'hermes', 'related_skills') ??
    valueAt(skill.frontmatter, 'metadata', 'related_skills') ??
    valueAt(skill.frontmatter, 'related_skills');
  const names: unknown = typeof value === 'string' ? value.split(',') : value;
  if (!Array.isArray(names)) return null;
  return names
    .slice(0, MOST_DECLARED)
    .flatMap((name) => (typeof name === 'string' && name.trim() ? excerptOf(skill, name) : []));
}

/** A skill whose name this one's only extends, or else an overlapping one that is no narrower. */
function umbrellaOf(skill: Skill, competitors: readonly SkillDocument[], catalogue: Catalogue) {
  const words = skill.name?.split('-').slice(0, 12) ?? [];
  for (let length = words.length - 1; length > 0; length--) {
    const [named] = skillsByName(catalogue).get(words.slice(0, length).join('-')) ?? [];
    if (named) return named;
  }
  return competitors.find((each) => descriptionTerms(each).size >= descriptionTerms(skill).size);
}
