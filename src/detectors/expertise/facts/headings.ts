import type { Section } from '../../../skill/markdown/outline.js';
import type { Skill } from '../../../skill/skill.js';
import { hasPhrase } from '../../wording/phrases.js';
import { bodyLanguage } from '../../wording/prose.js';

const LONGEST_TITLE = 200;

/** Whether the skill's own title is this heading: it names the topic, not a part. */
export function isTitle({ outline: { sections } }: Skill, section: Section): boolean {
  return section === sections[1] && section.depth === 1 && sections[2]?.depth !== 1;
}

/** The sections headed with a phrase of a list. Only headings are searched, which is cheap. */
export function sectionsTitled(skill: Skill, list: string): Section[] {
  const language = bodyLanguage(skill);
  return skill.outline.sections.filter(
    (section) =>
      section.title !== '' &&
      hasPhrase(section.title.slice(0, LONGEST_TITLE), list, language) &&
      !(isTitle(skill, section) && section.endLine < section.lastLine),
  );
}

/** Those sections with all that are inside them. */
export function withSubsections(skill: Skill, sections: readonly Section[]): Set<Section> {
  const all = new Set(sections);
  for (const section of all.size > 0 ? skill.outline.sections : []) {
    if (section.parent && all.has(section.parent)) all.add(section);
  }
  return all;
}
