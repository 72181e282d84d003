import { groupBy, oncePer } from '../util/collections.js';
import type { Passage, Section } from '../skill/markdown/outline.js';
import type { Skill } from '../skill/skill.js';
import { hasPhrase } from './language/phrases.js';
import { passagesWith } from './language/prose.js';
import { isPlatitude, isSubstantive } from './specific-terms.js';

/** Whether this heading is the title of the whole skill. */
export function isTitle({ outline: { sections } }: Skill, section: Section): boolean {
  return section === sections[1] && section.depth === 1 && sections[2]?.depth !== 1;
}

/** The sections headed with a phrase of a list. */
export function sectionsTitled(skill: Skill, list: string): Section[] {
  return [...passagesWith(skill, list)].flatMap(({ kind, section }) =>
    kind === 'heading' ? section : [],
  );
}

/** Like `sectionsTitled`, but leaves out the skill's title when other sections stand under it. */
export function partsTitled(skill: Skill, list: string): Section[] {
  return sectionsTitled(skill, list).filter(
    (section) => !(isTitle(skill, section) && section.endLine < section.lastLine),
  );
}

/** The sections directly inside each one. Those at the top are under `undefined`. */
export const subsectionsOf = oncePer(({ outline }: Skill) =>
  groupBy(
    outline.sections.filter(({ depth }) => depth > 0),
    ({ parent }) => parent,
  ),
);

/** Those sections, each followed by all that are inside it. */
export function withSubsections(skill: Skill, sections: readonly Section[]): Set<Section> {
  const all = new Set<Section>();
  const add = (section: Section) => {
    if (all.has(section)) return;
    all.add(section);
    subsectionsOf(skill).get(section)?.forEach(add);
  };
  sections.forEach(add);
  return all;
}

/** The parts headed with a phrase of a list, and the sections inside them. */
export function sectionsUnder(skill: Skill, list: string): Set<Section> {
  return withSubsections(skill, partsTitled(skill, list));
}

/** The text and the code of sections, their subsections included. */
export function contentOf(skill: Skill, sections: readonly Section[]) {
  const all = [...withSubsections(skill, sections)];
  return {
    passages: all.flatMap(({ passages }) => passages),
    codeBlocks: all.flatMap(({ codeBlocks }) => codeBlocks),
  };
}

export function hasContent(skill: Skill, section: Section): boolean {
  const { passages, codeBlocks } = contentOf(skill, [section]);
  return passages.length + codeBlocks.length > 0;
}

/** A longer heading, such as "When to use X instead of Y in Z", is not the skill's triggers. */
const LONGEST_TRIGGER_HEADING = 45;

/** The "When to use" sections that have something in them. */
export function triggerSectionsOf(skill: Skill): Section[] {
  return sectionsTitled(skill, 'trigger-heading').filter(
    (section) =>
      section.title.length <= LONGEST_TRIGGER_HEADING &&
      !hasPhrase(section.title, 'prohibition') &&
      !hasPhrase(section.title, 'counter-trigger') &&
      hasContent(skill, section),
  );
}

/** Whether a section says anything that would not fit just any skill. */
export function saysSomething(skill: Skill, section: Section): boolean {
  const isSpecific = (passage: Passage) =>
    passage.kind !== 'table-header' && isSubstantive(passage) && !isPlatitude(skill, passage);
  const { passages, codeBlocks } = contentOf(skill, [section]);
  return codeBlocks.length > 0 || passages.some(isSpecific);
}
