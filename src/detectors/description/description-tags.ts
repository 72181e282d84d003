import * as z from 'zod';
import { rewriteField } from '../../skill/rewrite-field.js';
import { quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { byAgent } from '../options.js';
import { asFix } from '../../skill/edits.js';
import { tagIn } from '../../analysis/fields.js';
import { forFault } from '../by-agent.js';

const BRACKET = /[<>]/;
/** A placeholder that stands by itself, unlike the type in `List<T>` or markup in backticks. */
const PLACEHOLDER = /(?<![\w`])<([a-z][\w -]{0,40})>\B/gi;

export const descriptionTags = defineDetector({
  id: 'description-tags',
  options: z.strictObject({
    anyBracket: z.boolean().default(false).describe('Refuse `<` and `>` outside tags too.'),
    byAgent,
  }),
  detect(skill, { anyBracket, byAgent }, context) {
    const { description } = skill;
    if (description === undefined) return withoutField(skill, 'description');
    const tag = tagIn(description);
    const found = tag ?? (anyBracket ? BRACKET.exec(description)?.[0] : undefined);
    if (found === undefined) return [];

    const reading = tag ? ', which reads as an XML tag' : '';
    const value = String(skill.frontmatter.fields.get('description')?.value);
    const bare = value.replace(PLACEHOLDER, '[$1]');
    const isClean = bare !== value && !(anyBracket ? BRACKET.test(bare) : tagIn(bare));
    const observation = {
      message: `The description has ${quote(found)}${reading}. Write it without angle brackets.`,
      ...atField(skill, 'description'),
      evidence: found,
      fix: isClean ? asFix(rewriteField(skill, 'description', bare), false) : undefined,
      values: { tag: quote(found) },
    };
    return forFault(
      tag ? 'description-tag' : 'description-bracket',
      observation,
      skill,
      context,
      byAgent,
    );
  },
});
