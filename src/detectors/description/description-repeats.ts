import * as z from 'zod';
import { descriptionFacts } from '../../analysis/description.js';
import { foldCase, phrasePattern } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { termsOf } from '../../analysis/language/terms.js';
import { nameTerms } from '../../analysis/specific-terms.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../util/collections.js';
import { countWords, quote } from '../../util/text.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';

/** What stands between the entries of a list of triggers, or between clauses. */
const BETWEEN_PARTS = /[,;:"“”，、；：]|\bor\b/;
const SHORT_LIST = 5;
const NEARLY_ALL = 0.75;

export const descriptionRepeats = defineDetector({
  id: 'description-repeats',
  options: z.strictObject({
    /** What is said again in place of something new. */
    what: z.enum(['name', 'trigger']),
    /** A description with this many terms beyond its name says enough, whatever it repeats. */
    enoughTerms: positiveInt,
  }),
  detect(skill, { what, enoughTerms }) {
    if (!skill.description) return NO_DESCRIPTION;
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    const isSparse = termsBeyondName(skill, skill.description).size < enoughTerms;
    const message =
      what === 'name' ? isSparse && repeatedName(skill) : repeatedTrigger(skill, isSparse);
    return message ? [{ message, ...atField(skill, 'description') }] : [];
  },
});

/** Without the words that any description has around its subject. */
function termsIn(skill: Skill, text: string): string[] {
  const frame = phrasePattern('description-frame', descriptionLanguage(skill));
  return termsOf(foldCase(text).replace(frame, ' ')).specific;
}

function termsBeyondName(skill: Skill, text: string): Set<string> {
  // A run of keywords that the body does not have is not among these.
  const { terms } = descriptionFacts(skill);
  return new Set(
    termsIn(skill, text).filter((term) => terms.has(term) && !nameTerms(skill).has(term)),
  );
}

function repeatedName(skill: Skill): string | undefined {
  const name = nameTerms(skill);
  const echoes = termsIn(skill, skill.description ?? '').filter((term) => name.has(term));
  if (name.size === 0 || echoes.length < name.size) return undefined;
  return `The description says little more than the name, ${quote(skill.name ?? '')}. Say what the skill produces, and name the files, tools or requests that call for it.`;
}

function repeatedTrigger(skill: Skill, isSparse: boolean): string | undefined {
  const { triggers, capabilities } = descriptionFacts(skill);
  const own = triggers.filter((each) => skill.description?.includes(each));
  const twice = [own, ...own.map((each) => each.split(BETWEEN_PARTS))].map(saidTwice).find(Boolean);
  if (twice)
    return `The description has ${quote(twice)} twice. Replace one with another way in which a user would ask.`;
  const said = new Set(
    termsIn(skill, capabilities.filter((each) => !own.includes(each)).join(' ')),
  );
  const again = new Set(termsIn(skill, own.join(' ')));
  if (!own[0] || again.size === 0 || [...again].some((term) => !said.has(term))) return undefined;
  // A short trigger may pick out the subject of a rich description.
  if (!isSparse && again.size < said.size * NEARLY_ALL) return undefined;
  return `${quote(own[0])} only repeats what the skill does. Name the requests or situations that call for it, in a user's words.`;
}

/** An entry of several words that comes again. In a long list one repeat does no harm. */
function saidTwice(entries: readonly string[]): string | undefined {
  const bare = entries.map((each) => foldCase(each).replace(/[.。]/g, '').trim()).filter(Boolean);
  if (bare.length > SHORT_LIST && new Set(bare).size > bare.length * NEARLY_ALL) return undefined;
  const repeats = [...groupBy(bare, (each) => each)].filter(([, same]) => same.length > 1);
  return repeats.find(([text]) => countWords(text) > 1)?.[0];
}
