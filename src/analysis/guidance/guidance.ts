import { oncePer, sum } from '../../util/collections.js';
import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { workingBlocks } from '../commands.js';
import { isKeywordRun } from '../language/keywords.js';
import { passagesWith } from '../language/prose.js';
import { isEntry, withoutRepeats } from '../lines.js';
import { sectionsUnder } from '../sections.js';
import { isAnchored, isParticular, isPlatitude, nameTerms } from '../specific-terms.js';

// What a skill offers beyond its steps. A heading never counts by itself, only what is under it.

/** With this many vague lines some match a phrase list by chance, so only exact passages count. */
const LINES_OF_PADDING = 450;

const isPadded = oncePer(
  ({ outline }: Skill) =>
    sum(outline.passages.map((each) => (isAnchored(each) ? 0 : each.endLine - each.line + 1))) >=
    LINES_OF_PADDING,
);

/** The passages that pass a test and give advice particular to this skill, without repeats. */
export function adviceWhere(skill: Skill, test: (passage: Passage) => boolean): Passage[] {
  return withoutRepeats(
    skill.outline.passages.filter(
      (passage) =>
        passage.kind !== 'heading' &&
        passage.kind !== 'table-header' &&
        test(passage) &&
        isParticular(passage, nameTerms(skill)) &&
        !isPlatitude(skill, passage) &&
        !isKeywordRun(passage.text) &&
        (isAnchored(passage) || !isPadded(skill)),
    ),
  );
}

interface Prohibition {
  passage: Passage;
  hasReason: boolean;
}

/** A reason often follows a dash, a colon or a bracket with no word to announce it. */
const UNANNOUNCED_REASON = /(?:[—–;:(|]| -)\s?(?:\S{1,40}\s){3}/;

/** Particular things that the agent must not do. */
export const prohibitionsOf = oncePer((skill: Skill): Prohibition[] => {
  const said = passagesWith(skill, 'prohibition');
  const sections = sectionsUnder(skill, 'prohibition-heading');
  const forbids = (passage: Passage) =>
    said.has(passage) || (sections.has(passage.section) && isEntry(passage));
  return adviceWhere(skill, forbids).map((passage) => ({
    passage,
    hasReason:
      passagesWith(skill, 'reason').has(passage) ||
      UNANNOUNCED_REASON.test(passage.text.slice(0, 600)),
  }));
});

const INLINE_COMMAND = /`[^`\s]{1,80} [^`]{1,200}`/;

/** Worked cases: code, a template, or an input with its output. */
export const examplesIn = oncePer((skill: Skill): (Passage | CodeBlock)[] => {
  const said = passagesWith(skill, 'example');
  const sections = sectionsUnder(skill, 'example-heading');
  const isExample = (passage: Passage) =>
    said.has(passage) || sections.has(passage.section) || INLINE_COMMAND.test(passage.text);
  return [...workingBlocks(skill), ...adviceWhere(skill, isExample)];
});
