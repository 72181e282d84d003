import * as z from 'zod';
import { oncePer, sum } from '../../collections.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { defineDetector, notApplicable } from '../detector.js';
import { fraction, positiveInt } from '../options.js';
import { termsOf } from '../wording/terms.js';

/** Shorter lines are fences, rules and stock headings, which any two skills share. */
const SHORTEST_LINE = 20;
const HASHED_CHARACTERS = 24;

export const boilerplate = defineDetector({
  id: 'boilerplate',
  ignoresFrontmatter: true,
  options: z.strictObject({ siblings: positiveInt, share: fraction }),
  detect(skill, { siblings, share }, { catalogue }) {
    if (catalogue.skills.length <= siblings)
      return notApplicable('There are too few other skills.');
    const holders = holdersOfLines(catalogue);
    const lengthOf = (some: readonly Line[]) => sum(some.map(({ start, end }) => end - start));
    const lines = linesOf(skill);
    const own = lines.filter(({ hash }) => (holders.get(hash) ?? 0) <= siblings);
    const unshared = lengthOf(own);
    const shared = lengthOf(lines) - unshared;
    if (shared < unshared / 4 || shared === 0) return [];
    // General advice is not the skill's own text either, so adding some cannot dilute the share.
    let substance = 0;
    for (const { start, end } of own) {
      if (isParticular(skill.body.slice(start, end))) substance += end - start;
      if (shared / (shared + substance) < share) return [];
    }
    const percent = Math.round((shared / (shared + unshared)) * 100);
    const message = `${percent}% of the body is also in ${siblings} or more other skills, and little else is particular to it. Move the shared text to one file, and write what only this skill knows.`;
    return [{ message, values: { percent } }];
  },
});

function isParticular(line: string): boolean {
  const { specific, generic } = termsOf(line);
  return specific.length * 2 > generic;
}

/** How many differently named skills have each line. Hashes keep it small for thousands of skills. */
const holdersOfLines = oncePer(({ skills }: Catalogue) => {
  const holders = new Map<number, number>();
  for (const skill of new Map(skills.map((each) => [each.name ?? each.path, each])).values()) {
    for (const hash of new Set(linesOf(skill).map((line) => line.hash))) {
      holders.set(hash, (holders.get(hash) ?? 0) + 1);
    }
  }
  return holders;
});

interface Line {
  hash: number;
  start: number;
  end: number;
}

function linesOf({ body }: SkillDocument): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start < body.length;) {
    const end = (body.indexOf('\n', start) + 1 || body.length + 1) - 1;
    if (end - start >= SHORTEST_LINE) lines.push({ hash: hashOf(body, start, end), start, end });
    start = end + 1;
  }
  return lines;
}

/** Of the length and a spread of characters: a line that differs in a few is boilerplate too. */
function hashOf(text: string, start: number, end: number): number {
  const step = Math.ceil((end - start) / HASHED_CHARACTERS);
  let hash = end - start;
  for (let index = start; index < end; index += step)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >> 1;
}
