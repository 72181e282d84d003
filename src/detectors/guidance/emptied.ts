import * as z from 'zod';
import { termsOf } from '../../analysis/language/terms.js';
import { reachedDocumentsOf } from '../../analysis/references/documents.js';
import { substanceOf } from '../../analysis/substance/estimate.js';
import type { Skill } from '../../skill/skill.js';
import { defineDetector, notApplicable } from '../detector.js';
import { fraction, positiveInt } from '../options.js';
import { rating } from './shortfall.js';

const options = z.strictObject({
  /** The share of its terms that the skill must have lost. */
  lost: fraction,
  /** What is left is empty when it is estimated under this, and lower than it was. */
  under: rating,
  /** It is also empty with fewer terms than this and no code or link. At least this many must be lost. */
  leastTerms: positiveInt,
});

/** A change that removes most of what a skill said, and leaves nothing usable. */
export const emptied = defineDetector({
  id: 'emptied',
  options,
  detect(skill, { lost, under, leastTerms }, { base }) {
    const before = base?.get(skill.path);
    if (!before || before.refusal) return notApplicable('There is no earlier version.');
    if (before.body === skill.body) return [];
    const [was, now] = [substanceOf(before), substanceOf(skill)];
    const terms = termsIn(skill.body);
    const isFiller =
      now.assessed && now.estimate < Math.min(under, was.assessed ? was.estimate : under);
    const { codeBlocks, inlineCodes, links } = skill.outline;
    const isStub =
      terms.size < leastTerms && codeBlocks.length + inlineCodes.length + links.length === 0;
    if (!isFiller && !isStub) return [];
    // Text that moved into a reference file is not lost.
    const moved = termsIn(referenceText(skill, before));
    const earlier = [...termsIn(before.body)];
    const gone = earlier.filter((term) => !terms.has(term) && !moved.has(term));
    // A short skill has few terms to lose, so it is enough that it shrinks and keeps none.
    const isBare =
      isStub &&
      skill.body.length < before.body.length * (1 - lost) &&
      skill.outline.passages.every(({ kind, text }) => kind === 'heading' || !termsIn(text).size);
    if (gone.length < (isBare ? 1 : leastTerms) || gone.length < earlier.length * lost) return [];
    const percent = Math.round((100 * gone.length) / earlier.length);
    const message = `This change removes ${percent}% of the terms that the instructions had, and leaves little that an agent can use. Restore them, or delete the skill.`;
    const line = skill.outline.passages[0]?.line;
    return [{ message, line, identity: '', values: { percent } }];
  },
});

function termsIn(text: string): Set<string> {
  return new Set(termsOf(text).specific);
}

/** The text of the documents that the skill leads to, where the change added or edited them. */
function referenceText(skill: Skill, before: Skill): string {
  const earlier = new Map(before.files.map(({ relativePath, text }) => [relativePath, text]));
  return reachedDocumentsOf(skill)
    .filter(({ relativePath, text }) => text !== earlier.get(relativePath))
    .map(({ text = '' }) => text)
    .join('\n');
}
