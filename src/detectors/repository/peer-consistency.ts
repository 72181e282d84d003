import * as z from 'zod';
import { groupBy, oncePer } from '../../util/collections.js';
import { folderOf } from '../../util/paths.js';
import { listOf, plural, quote } from '../../util/text.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { defineDetector, notApplicable } from '../detector.js';
import { fraction, positiveInt } from '../options.js';

const NAMED_IN_MESSAGE = 4;
/** A skill that lacks one usual heading still follows its peers' outline. */
const LEAST_MISSING = 2;
const HEADING_OR_FENCE = /^ {0,8}(```|~~~)|^## (.{1,120})/gm;

/** Second-level headings by their letters alone. Neighbours are not parsed, so this scans. */
const headingsOf = oncePer(({ body }: SkillDocument) => {
  const headings = new Map<string, string>();
  let isFenced = false;
  for (const { 1: fence, 2: title = '' } of body.matchAll(HEADING_OR_FENCE)) {
    if (fence) isFenced = !isFenced;
    else if (!isFenced) headings.set(title.toLowerCase().replace(/\P{L}/gu, ''), title.trim());
  }
  return headings;
});

/** A category is the folder that holds the skills' own folders. */
const categoriesOf = oncePer(({ skills }: Catalogue) =>
  groupBy(skills, ({ folder }) => folderOf(folder)),
);

/** Each heading of a category with how many of its skills have it, commonest first. */
const tallyOf = oncePer((skills: readonly SkillDocument[]) => {
  const headings = skills.flatMap((skill) => [...headingsOf(skill)]);
  return {
    byPath: new Map(skills.map((skill) => [skill.path, skill])),
    counts: [...groupBy(headings, ([key]) => key)]
      .map(([key, all]) => ({ key, title: all[0]?.[1] ?? '', count: all.length }))
      .sort((left, right) => right.count - left.count)
      .slice(0, 50),
  };
});

export const peerConsistency = defineDetector({
  id: 'peer-consistency',
  options: z.strictObject({
    leastPeers: positiveInt,
    /** A section is a convention when this share of the peers have it. */
    usual: fraction,
    /** The skill is inconsistent when it lacks this share of the conventions. */
    lacking: fraction,
  }),
  detect(skill, { leastPeers, usual, lacking }, { catalogue }) {
    const category = categoriesOf(catalogue).get(folderOf(skill.folder)) ?? [];
    const { byPath, counts } = tallyOf(category);
    const itself = byPath.get(skill.path);
    const peers = category.length - (itself ? 1 : 0);
    if (peers < leastPeers) return notApplicable('The skill has too few peers to compare with.');
    const conventions = counts.filter(
      ({ key, count }) => count - Number(!!itself && headingsOf(itself).has(key)) >= peers * usual,
    );
    const headings = headingsOf(itself?.body === skill.body ? itself : skill);
    const missing = conventions.filter(({ key }) => !headings.has(key));
    if (missing.length < Math.max(LEAST_MISSING, conventions.length * lacking)) return [];
    const names = listOf(missing.slice(0, NAMED_IN_MESSAGE).map(({ title }) => quote(title)));
    const message = `Most of its ${plural(peers, 'peer')} have ${names}, and it does not. Follow their outline.`;
    return [{ message, values: { peers } }];
  },
});
