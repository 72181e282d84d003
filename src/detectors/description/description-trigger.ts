import * as z from 'zod';
import { descriptionFacts, namesCommand } from '../../analysis/description.js';
import { isUserOnly } from '../../analysis/invocation.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { triggerSectionsOf } from '../../analysis/sections.js';
import type { Skill } from '../../skill/skill.js';
import { isInAgentFolder } from '../../util/paths.js';
import { countWords } from '../../util/text.js';
import { withTriggersFromBody } from './body-triggers.js';
import {
  atField,
  defineDetector,
  NO_DESCRIPTION,
  notApplicable,
  UNKNOWN_LANGUAGE,
} from '../detector.js';
import { positiveInt } from '../options.js';

export const descriptionTrigger = defineDetector({
  id: 'description-trigger',
  options: z.strictObject({
    exemptUserOnly: z.boolean().default(true),
    /** Report only descriptions that imply their occasion, or only those that do not. Both if absent. */
    implied: z.boolean().optional(),
    /** With this many specific terms, a description implies its occasion by naming its subject. A project's own skill needs none. */
    impliedByTerms: positiveInt.optional(),
    /** With this many words a description states a task, and the observation is marginal. */
    marginalFromWords: positiveInt.optional(),
    /** Applies only to a skill whose body has a "When to use" section. */
    onlyIfInBody: z.boolean().default(false),
  }),
  detect(
    skill,
    { exemptUserOnly, implied, impliedByTerms, marginalFromWords, onlyIfInBody },
    { base },
  ) {
    const [section] = triggerSectionsOf(skill);
    if (onlyIfInBody && !section) return notApplicable('The body has no section of triggers.');
    if (!skill.description) return NO_DESCRIPTION;
    if (exemptUserOnly && isUserOnly(skill))
      return notApplicable('Only a user can invoke the skill.');
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    if (descriptionFacts(skill).triggers.length > 0) return [];
    const edit = withTriggersFromBody(skill);
    // A project's few skills compete with little, and its people call them by name.
    const isInProject = impliedByTerms !== undefined && isInAgentFolder(skill.path);
    const namesSubject = descriptionFacts(skill).terms.size >= (impliedByTerms ?? Infinity);
    const hasHint =
      hasPhrase(skill.description, 'implied-trigger', descriptionLanguage(skill)) ||
      namesSubject ||
      isInProject;
    // A hint is enough, unless it is only what is left after the trigger was deleted.
    const before = base?.get(skill.path);
    const isRemoved = before !== undefined && descriptionFacts(before).triggers.length > 0;
    const isImplied = hasHint && (!isRemoved || isRewritten(skill, before));
    if (implied === !isImplied) return [];
    const lack = isImplied ? 'only implies' : isRemoved ? 'no longer says' : 'does not say';
    const problem = `The description ${lack} when to use the skill.`;
    const message = section
      ? `${problem} Line ${section.line} says it, but an agent reads the body only after choosing.`
      : `${problem} ${isRemoved ? 'Restore' : 'Add'} the requests or situations that call for it.`;
    // A description that names a slash command is for a skill that is started by name.
    const isMarginal =
      marginalFromWords !== undefined &&
      !isRemoved &&
      (countWords(skill.description) >= marginalFromWords || namesCommand(skill.description));
    return [
      {
        message,
        isMarginal,
        ...atField(skill, 'description'),
        fix: edit && { ...edit, safe: false },
      },
    ];
  },
});

/** Whether the description has gained a term, as it does when it is written anew. */
function isRewritten(skill: Skill, before: Skill): boolean {
  const earlier = descriptionFacts(before).terms;
  return [...descriptionFacts(skill).terms].some((term) => !earlier.has(term));
}
