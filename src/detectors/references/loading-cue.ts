import * as z from 'zod';
import { groupBy } from '../../util/collections.js';
import { isMarkdown } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { bodyLanguage, passagesWith } from '../../analysis/language/prose.js';
import { isEntry } from '../../analysis/lines.js';
import { documentsOf } from '../../analysis/references/documents.js';
import {
  linkedDocumentNames,
  pointersOf,
  saysMustRead,
  saysWhenToRead,
  wordsBesideFileNames,
} from '../../analysis/references/pointers.js';
import { referencesOf } from '../../analysis/references/references.js';
import { passagesInSteps } from '../../analysis/steps.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE, type Detection } from '../detector.js';

const options = z.strictObject({
  /**
   * What must be said of a bundled document. `topic`: any words about it. `trigger`: when to read
   * it. `mandatory`: that it must be read. `skip`: when to leave one unread.
   */
  cue: z.enum(['topic', 'trigger', 'mandatory', 'skip']),
  /** Whether every document needs the cue. Otherwise one is enough. */
  each: z.boolean().default(false),
  /** How many words must stand beside the file's name. A table, or for `trigger` a list or step, needs none. */
  leastWords: z.int().nonnegative().default(0),
});

type Options = z.infer<typeof options>;

export const loadingCue = defineDetector({
  id: 'loading-cue',
  options,
  detect: (skill, wanted) => (wanted.each ? checkEach : checkAny)(skill, wanted),
});

/** A short label before a colon, as in "macOS: `setup.md`". */
const LABEL = /^([^`:：/.]{2,40})[:：]/;
/** A label that would fit any file. */
const EMPTY_LABEL = /^(?:see(?: also)?|read|references?|details|more|docs?|files?|links?|https?)$/i;

/** Whether it is a list's item whose label names the case, as a table's first cell does. */
function hasLabel({ item, text }: Passage): boolean {
  const label = LABEL.exec(text)?.[1];
  return item !== undefined && label !== undefined && !EMPTY_LABEL.test(label);
}

function hasCue(skill: Skill, passage: Passage, { cue, leastWords }: Options): boolean {
  if (cue === 'topic')
    return (
      passage.kind === 'table-row' ||
      hasLabel(passage) ||
      wordsBesideFileNames(passage) >= leastWords
    );
  if (cue === 'skip') return passagesWith(skill, 'skip-reading').size > 0;
  if (cue === 'mandatory') return saysMustRead(skill, passage);
  const standsAlone = !isEntry(passage) && !passagesInSteps(skill).has(passage);
  return (
    saysWhenToRead(skill, passage) && (!standsAlone || wordsBesideFileNames(passage) >= leastWords)
  );
}

function checkEach(skill: Skill, wanted: Options): Detection {
  const bundled = new Set(skill.files.map(({ path }) => path).filter(isMarkdown));
  const references = referencesOf(skill).filter(
    ({ path, passage }) => passage && bundled.has(path),
  );
  if (references.length === 0) return notApplicable('The skill refers to no bundled document.');
  if (wanted.cue !== 'topic' && !bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
  return [...groupBy(references, ({ path }) => path).values()].flatMap((mentions) => {
    const [first] = mentions;
    if (!first || mentions.some(({ passage }) => passage && hasCue(skill, passage, wanted)))
      return [];
    const { target, line } = first;
    const message = `Nothing says when to read ${quote(target)}. Add the situation that calls for it.`;
    return [{ message, line, evidence: target, values: { target } }];
  });
}

function checkAny(skill: Skill, wanted: Options): Detection {
  if (linkedDocumentNames(skill).size === 0 && documentsOf(skill).length === 0)
    return notApplicable('The skill bundles no documents.');
  if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
  const pointers = pointersOf(skill);
  // "Do not read the others" names no document.
  const places =
    wanted.cue === 'skip' ? skill.outline.passages : pointers.map(({ passage }) => passage);
  if (places.some((passage) => hasCue(skill, passage, wanted))) return [];
  const [first] = pointers;
  const example = first ? `, such as ${quote(first.name)}` : '';
  const messages = {
    topic: `Nothing says what the bundled documents hold${example}. Add a few words beside each.`,
    trigger: `Nothing says when to read the bundled documents${example}. Name each at the step or in the situation that needs it.`,
    mandatory: `No bundled document is marked as required reading. Where a step depends on one${example}, say that it must be read first.`,
    skip: 'Nothing says which documents to leave unread. Name those that each kind of task does not need.',
  };
  return [{ message: messages[wanted.cue], line: first?.passage.line, identity: '' }];
}
