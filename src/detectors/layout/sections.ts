import { groupBy, oncePer } from '../../collections.js';
import type { Passage, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { isAnchored, isSubstantive } from '../facts/substance.js';
import { phrasePattern } from '../wording/phrases.js';
import { bodyLanguage, passagesWith, proseOf } from '../wording/prose.js';

const headingsOf = oncePer(({ outline }: Skill) =>
  outline.passages.filter(({ kind }) => kind === 'heading'),
);

/** Reads the headings alone, which is far cheaper than a search of the whole body. */
export function sectionsTitled(skill: Skill, list: string): Section[] {
  const pattern = phrasePattern(list, bodyLanguage(skill));
  return headingsOf(skill)
    .filter((heading) => proseOf(heading).search(pattern) >= 0)
    .map(({ section }) => section);
}

/** The sections directly inside each one. Those at the top are under `undefined`. */
export const subsectionsOf = oncePer(({ outline }: Skill) =>
  groupBy(
    outline.sections.filter(({ depth }) => depth > 0),
    ({ parent }) => parent,
  ),
);

export function withSubsections(skill: Skill, section: Section): Section[] {
  const inner = subsectionsOf(skill).get(section) ?? [];
  return [section, ...inner.flatMap((each) => withSubsections(skill, each))];
}

/** Whether a section says anything that would not fit just any skill. */
export function saysSomething(skill: Skill, section: Section): boolean {
  const isParticular = (passage: Passage) =>
    passage.kind !== 'table-header' &&
    isSubstantive(passage) &&
    (isAnchored(passage) || !passagesWith(skill, 'platitude').has(passage));
  return withSubsections(skill, section).some(
    ({ passages, codeBlocks }) => codeBlocks.length > 0 || passages.some(isParticular),
  );
}

const STEP_LABEL_CHARACTERS = 16;

/** The items of numbered lists, and the headings and paragraphs that are labelled as steps. */
export const numberedStepsOf = oncePer((skill: Skill): Passage[] => {
  const label = phrasePattern('numbered-step', bodyLanguage(skill));
  return skill.outline.passages.filter((passage) =>
    passage.item
      ? passage.item.ordered
      : proseOf(passage).slice(0, STEP_LABEL_CHARACTERS).search(label) === 0,
  );
});

/** The sections whose own heading is a numbered step. */
export const stepSectionsOf = oncePer(
  (skill: Skill) =>
    new Set(
      numberedStepsOf(skill).flatMap(({ kind, section }) => (kind === 'heading' ? section : [])),
    ),
);
