import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';

export function competitorsOf(skill: SkillDocument, catalogue: Catalogue): SkillDocument[] {
  return catalogue.skills.filter(
    ({ path, description }) =>
      path !== skill.path && description && description === skill.description,
  );
}
