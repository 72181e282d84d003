import type { Passage, Section } from '../../skill/markdown/outline.js';
import { oncePerBody, type Skill } from '../../skill/skill.js';
import { withSubsections } from '../facts/sections.js';
import { isAnchored, isSubstantive } from '../facts/substance.js';
import { opensWithPhrase } from '../wording/phrases.js';
import { bodyLanguage, passagesWith } from '../wording/prose.js';

/** Whether a section says anything that would not fit just any skill. */
export function saysSomething(skill: Skill, section: Section): boolean {
  const isParticular = (passage: Passage) =>
    passage.kind !== 'table-header' &&
    isSubstantive(passage) &&
    (isAnchored(passage) || !passagesWith(skill, 'platitude').has(passage));
  return [...withSubsections(skill, [section])].some(
    ({ passages, codeBlocks }) => codeBlocks.length > 0 || passages.some(isParticular),
  );
}

const STEP_LABEL_CHARACTERS = 16;

/** The items of numbered lists, and the headings and paragraphs that are labelled as steps. */
export const numberedStepsOf = oncePerBody((skill: Skill): Passage[] => {
  const language = bodyLanguage(skill);
  return skill.outline.passages.filter((passage) =>
    passage.item
      ? passage.item.ordered
      : opensWithPhrase(passage.text.slice(0, STEP_LABEL_CHARACTERS), 'numbered-step', language),
  );
});

/** The sections whose own heading is a numbered step. */
export const stepSectionsOf = oncePerBody(
  (skill: Skill) =>
    new Set(
      numberedStepsOf(skill).flatMap(({ kind, section }) => (kind === 'heading' ? section : [])),
    ),
);
