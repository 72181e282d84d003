import * as z from 'zod';
import { isUnread, type Field } from '../../skill/frontmatter.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { onOneLine, quote } from '../../util/text.js';
import { atField, defineDetector, TOLERATED, withoutField, type Observation } from '../detector.js';
import { agentsConcerned } from '../../analysis/agents.js';
import { kindOf } from '../../analysis/fields.js';
import { addDescription, addName } from './fixes.js';
import { misspellingsOf } from './keys.js';
import { nameFromFolder } from '../../analysis/names.js';
import { byAgent } from '../options.js';
import { asFix } from '../../skill/edits.js';
import { forFault } from '../by-agent.js';
import { isUserOnly } from '../../analysis/invocation.js';

export const fieldPresent = defineDetector({
  id: 'field-present',
  options: z.strictObject({ key: z.enum(['name', 'description']), byAgent }),
  detect(skill, { key, byAgent }, context) {
    if (skill[key] !== undefined) return [];
    if (isUnread(skill.frontmatter, key)) return withoutField(skill, key);
    const field = skill.frontmatter.fields.get(key);
    const observation = field ? withoutText(skill, field) : absent(skill, key);
    // Nothing matches a request against a skill that only a user starts.
    const isUnused = byAgent && key === 'description' && isUserOnly(skill);
    const concerns = agentsConcerned(`${key}-missing`, skill, context);
    if (isUnused && !concerns.some(({ refuses }) => refuses)) return TOLERATED;
    const placed = { ...atField(skill, key), ...observation, values: { key } };
    return forFault(`${key}-missing`, placed, skill, context, byAgent);
  },
});

const REMEDIES: Record<string, string> = {
  name: "Give it the name of the skill's folder.",
  description: 'Say in it what the skill does and when to use it.',
};

function absent(skill: Skill, key: string): Observation {
  const misspelling = misspellingsOf(skill).find(({ meant }) => meant === key);
  if (misspelling) {
    const { field, fix } = misspelling;
    const message = `There is no \`${key}\`, but there is ${quote(field.key)}. Did you mean \`${key}\`?`;
    return { message, line: field.line, endLine: field.line, fix };
  }
  const message = `The frontmatter has no \`${key}\`. ${REMEDIES[key] ?? ''}`;
  return { message, fix: key === 'name' ? addName(skill) : addDescription(skill) };
}

function withoutText(skill: Skill, { key, value, source, comment }: Field): Observation {
  const isEmpty = value === null || typeof value === 'string';
  const problem = isEmpty
    ? `\`${key}\` is empty.`
    : `YAML reads \`${key}\` as ${kindOf(value)}, not as text.`;
  if (key === 'name') {
    const name = nameFromFolder(skill);
    const fix = name === undefined ? undefined : asFix(rewriteField(skill, key, name), isEmpty);
    return { message: `${problem} ${REMEDIES[key] ?? ''}`, fix };
  }
  if (isEmpty && comment && /^\s*#\S/.test(comment)) {
    const edit = rewriteField(skill, key, comment.trim(), { keepComment: false });
    const message = `\`${key}\` starts with \`#\`, so YAML reads all of it as a comment. Quote it.`;
    return { message, fix: asFix(edit, false) };
  }
  const isTemplate = /\{\{|\$\{|\b(?:TODO|TBD)\b/i.test(source) || !/\p{L}/u.test(source);
  if (isEmpty || isTemplate) return { message: `${problem} ${REMEDIES[key] ?? ''}` };
  const edit = rewriteField(skill, key, onOneLine(source.replace(/^ *- /gm, '')));
  return { message: `${problem} Write it as one quoted text.`, fix: asFix(edit, false) };
}
