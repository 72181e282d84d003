import * as z from 'zod';
import type { SkillDocument } from '../../skill/document.js';
import { quote } from '../../util/text.js';
import { atField, defineDetector, NO_DESCRIPTION, notApplicable } from '../detector.js';
import {
  collectionOf,
  competitorsOf,
  isInPlugin,
  LEAST_SIMILARITY,
} from '../../analysis/competitors.js';
import { descriptionTerms } from '../../analysis/specific-terms.js';
import { isUserOnly } from '../../analysis/invocation.js';
import { areToldApart } from '../../analysis/told-apart.js';
import { positiveInt } from '../options.js';

export const descriptionOverlap = defineDetector({
  id: 'description-overlap',
  options: z.strictObject({
    similarity: z.number().min(LEAST_SIMILARITY).max(1),
    /** Descriptions whose terms differ must share this many terms, since short ones are alike by chance. */
    leastShared: positiveInt.default(1),
  }),
  detect(skill, { similarity, leastShared }, { catalogue }) {
    if (!skill.description) return NO_DESCRIPTION;
    if (isUserOnly(skill)) return notApplicable('Only a user can invoke the skill.');
    const competitor = competitorsOf(skill, catalogue).find(
      (each) =>
        each.similarity >= similarity &&
        (each.similarity === 1 || sharedTerms(skill, each.skill) >= leastShared) &&
        // Plugins are installed one by one.
        (collectionOf(skill) === collectionOf(each.skill) || !isInPlugin(skill, skill)) &&
        !areToldApart(skill, each.skill),
    );
    if (!competitor) return [];
    const message = `The description is so like that of ${quote(competitor.path, 200)} that an agent could not choose between them. Say what sets this skill apart, or merge the two.`;
    // One word can tell two subjects apart, so only the same terms are sure to clash.
    const isMarginal = competitor.similarity < 1;
    return [
      {
        message,
        isMarginal,
        ...atField(skill, 'description'),
        values: { neighbour: competitor.path },
      },
    ];
  },
});

function sharedTerms(one: SkillDocument, other: SkillDocument): number {
  return [...descriptionTerms(one)].filter((term) => descriptionTerms(other).has(term)).length;
}
