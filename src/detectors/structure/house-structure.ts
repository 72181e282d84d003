import * as z from 'zod';
import type { Skill } from '../../skill/skill.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { bodyLanguage, passagesWith } from '../../analysis/language/prose.js';
import { isEntry } from '../../analysis/lines.js';
import {
  contentOf,
  hasContent,
  isTitle,
  partsTitled,
  triggerSectionsOf,
} from '../../analysis/sections.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE, type Detection } from '../detector.js';

const partsOf = (skill: Skill) =>
  skill.outline.sections.filter(
    (each) => each.title && !isTitle(skill, each) && hasContent(skill, each),
  );

const overviewsOf = (skill: Skill) =>
  partsTitled(skill, 'overview-heading').filter((each) => hasContent(skill, each));

const unless = (holds: boolean, message: string, line?: number) =>
  holds ? [] : [{ message, line }];

const parts = {
  sections: (skill) =>
    unless(partsOf(skill).length > 0, 'The body has no sections. Divide it under headings.'),
  overview: (skill) =>
    unless(
      overviewsOf(skill).length > 0,
      'There is no `## Overview`. Add one that says what the skill does and why.',
    ),
  'when-to-use': (skill) =>
    unless(
      triggerSectionsOf(skill).length > 0,
      'There is no `## When to Use`. Add one that lists the triggers.',
    ),
  'bulleted-triggers'(skill) {
    const sections = triggerSectionsOf(skill);
    if (sections.length === 0) return notApplicable('There is no section of triggers.');
    const { passages } = contentOf(skill, sections);
    const isListed = passages.some((passage) => isEntry(passage) || passage.text.startsWith('•'));
    return unless(isListed, 'The triggers are in prose. List them as bullets.', sections[0]?.line);
  },
  'counter-triggers'(skill) {
    const sections = triggerSectionsOf(skill);
    const { passages } = contentOf(skill, sections);
    const isSaid =
      passagesWith(skill, 'counter-trigger-label').size > 0 ||
      passages.some(({ text }) => hasPhrase(text, 'counter-trigger', bodyLanguage(skill)));
    const message =
      'Nothing says what the skill is not for. Add "Don\'t use for:" under the triggers.';
    return unless(isSaid, message, sections[0]?.line);
  },
  topics(skill) {
    const all = partsOf(skill);
    if (all.length === 0) return notApplicable('The body has no sections.');
    const stock = new Set([...overviewsOf(skill), ...triggerSectionsOf(skill)]);
    return unless(
      all.some((section) => !stock.has(section)),
      'No section is about the task itself. Give the work its own headings.',
    );
  },
} satisfies Record<string, (skill: Skill) => Detection>;

/** The parts that Hermes's own skills share. A heading with nothing under it is not a part. */
export const houseStructure = defineDetector({
  id: 'house-structure',
  options: z.strictObject({ part: z.enum(Object.keys(parts) as (keyof typeof parts)[]) }),
  detect: (skill, { part }) =>
    part === 'sections' || bodyLanguage(skill) ? parts[part](skill) : UNKNOWN_LANGUAGE,
});
