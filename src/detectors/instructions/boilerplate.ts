import * as z from 'zod';
import { oncePer } from '../../collections.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { defineDetector, notApplicable } from '../detector.js';
import { termsOf } from '../wording/terms.js';

/** Shorter lines are fences, rules and stock headings, which any two skills share. */
const SHORTEST_LINE = 20;

export const boilerplate = defineDetector({
  id: 'boilerplate',
  options: z.strictObject({ siblings: z.int().positive(), share: z.number().min(0).max(1) }),
  detect(skill, { siblings, share }, { catalogue }) {
    if (catalogue.skills.length <= siblings)
      return notApplicable('There are too few other skills.');
    const holders = holdersOfLines(catalogue);
    const own: string[] = [];
    let [shared, unshared] = [0, 0];
    forEachLine(skill, (hash, start, end) => {
      if ((holders.get(hash) ?? 0) > siblings) shared += end - start;
      else unshared += own[own.push(skill.body.slice(start, end)) - 1]?.length ?? 0;
    });
    if (shared < unshared / 4 || shared === 0) return [];
    // General advice is not the skill's own text either, so adding some cannot dilute the share.
    const substance = own.filter(isParticular).join('').length;
    const measured = shared / (shared + substance);
    if (measured < share) return [];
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
    const hashes = new Set<number>();
    forEachLine(skill, (hash) => hashes.add(hash));
    for (const hash of hashes) holders.set(hash, (holders.get(hash) ?? 0) + 1);
  }
  return holders;
});

function forEachLine(
  { body }: SkillDocument,
  visit: (hash: number, start: number, end: number) => void,
): void {
  for (let start = 0; start < body.length;) {
    const end = (body.indexOf('\n', start) + 1 || body.length + 1) - 1;
    if (end - start >= SHORTEST_LINE) {
      let hash = 0x811c9dc5;
      for (let index = start; index < end; index++)
        hash = Math.imul(hash ^ body.charCodeAt(index), 0x01000193);
      visit(hash >> 1, start, end);
    }
    start = end + 1;
  }
}
