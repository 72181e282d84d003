import * as z from 'zod';
import { listOf, quote } from '../../util/text.js';
import type { Skill } from '../../skill/skill.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { contentOf, hasContent, saysSomething, sectionsTitled } from '../../analysis/sections.js';
import { isAnchored } from '../../analysis/specific-terms.js';
import { readsAsGeneric } from '../../analysis/substance/marks.js';
import type { Section } from '../../skill/markdown/outline.js';
import { defineDetector, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { phraseListName } from '../options.js';

const title = z.string().regex(/[\p{L}\p{N}]/u, 'must have a letter or a digit');

export const sectionList = z
  .array(z.union([title, z.array(title).min(1)], 'must be a title, or a list of titles'))
  .describe('Headings that every skill must have. An inner list gives alternatives.');

export const requiredSections = defineDetector({
  id: 'required-sections',
  options: z
    .strictObject({
      /** Sections by their exact titles. Any content will do. */
      sections: sectionList.optional(),
      /** One section under any heading of these phrase lists. Stock advice is no content here. */
      lists: z.array(phraseListName).optional(),
      /** Its usual title and what belongs under it, for the message. */
      title: z.string().default('such'),
      content: z.string().default('what is particular to this skill'),
    })
    .refine(({ sections, lists }) => sections ?? lists, 'needs "sections" or "lists"'),
  detect(skill, { sections = [], lists, title, content }) {
    const missing = sections.flatMap((titles) => missingByTitle(skill, [titles].flat()));
    if (!lists) return missing;
    if (!bodyLanguage(skill)) return missing.length > 0 ? missing : UNKNOWN_LANGUAGE;
    const found = lists.flatMap((list) => sectionsTitled(skill, list));
    if (found.some((section) => hasSpecificContent(skill, section))) return missing;
    const [empty] = found;
    const problem = empty
      ? `${quote(empty.title)} holds nothing particular to this skill`
      : `There is no ${title} section or equivalent`;
    return [
      ...missing,
      { message: `${problem}. List ${content}.`, line: empty?.line, identity: '' },
    ];
  },
});

/** One exact entry is enough. Without one, the section is judged as a whole. */
function hasSpecificContent(skill: Skill, section: Section): boolean {
  if (!saysSomething(skill, section)) return false;
  const { passages } = contentOf(skill, [section]);
  const whole = { line: section.line, endLine: section.lastLine };
  return passages.some(isAnchored) || !readsAsGeneric(skill, whole);
}

function missingByTitle(skill: Skill, titles: readonly string[]): Observation[] {
  const keys = titles.map(keyOf);
  const found = skill.outline.sections.filter((section) => keys.includes(keyOf(section.title)));
  if (found.some((section) => hasContent(skill, section))) return [];
  const names = titles.map((each) => quote(each));
  const [empty] = found;
  const message = empty
    ? `The required section ${quote(empty.title)} is empty.`
    : `There is no section titled ${listOf(names, 'or')}.`;
  return [{ message, line: empty?.line, identity: keys[0], values: { title: names.join(' / ') } }];
}

/** "## 2. When to use:" and "When To Use" are one title. */
function keyOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const start = words.findIndex((word) => !/^\d+$/.test(word));
  return words.slice(Math.max(0, start)).join(' ');
}
