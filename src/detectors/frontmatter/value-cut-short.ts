import * as z from 'zod';
import type { Field } from '../../skill/frontmatter.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { onOneLine, quote } from '../../util/text.js';
import { atField, defineDetector, withoutField, type Observation } from '../detector.js';
import { asFix } from '../../skill/edits.js';

export const valueCutShort = defineDetector({
  id: 'value-cut-short',
  options: z.strictObject({ keys: z.array(z.string()).describe('The fields that hold prose.') }),
  detect(skill, { keys }) {
    const { fields } = skill.frontmatter;
    if (fields.size === 0) return withoutField(skill, 'description');
    return [...fields.values()].flatMap((field, index, all) => {
      if (!keys.includes(field.key) || typeof field.value !== 'string') return [];
      return byComment(skill, field, field.value) ?? byKey(skill, field, all[index + 1]) ?? [];
    });
  },
});

function byComment(skill: Skill, field: Field, value: string): Observation | undefined {
  const { key, source, comment } = field;
  if (!comment || /^["'>|]/.test(source)) return undefined;
  const isAttached = /^ #[^\s#]/.test(comment);
  // A real comment is set apart, follows a whole sentence, or is a note to an editor.
  const isRemark =
    /^\s{2}|^\s#+\s*(?:TODO|FIXME|NOTE|XXX|noqa|yamllint|prettier|cspell)\b/i.test(comment) ||
    (!isAttached && /[.!?。！？]$/.test(value));
  if (isRemark) return undefined;
  const lost = quote(comment, 60);
  const edit = rewriteField(skill, key, value + comment, { keepComment: false });
  return {
    message: `YAML reads a \`#\` after a space as the start of a comment, so every agent loses ${lost} from ${quote(key)}. Quote the value.`,
    ...atField(skill, key),
    evidence: comment.trim(),
    fix: asFix(edit, false),
    values: { key, lost },
  };
}

/** A line such as `Use when: …` at the margin is valid YAML, but a field of its own. */
function byKey(skill: Skill, field: Field, next: Field | undefined): Observation | undefined {
  if (next?.line !== field.endLine + 1 || !next.key.includes(' ')) return undefined;
  const text = typeof next.value === 'string' ? next.value : undefined;
  if (text !== undefined && text.split(' ').length < 3) return undefined;
  const { key } = field;
  const rest = `${next.key}: ${text ?? next.source}`;
  const lost = quote(rest, 60);
  const edit = rewriteField(skill, key, `${String(field.value).trim()} ${onOneLine(rest)}`);
  return {
    message: `YAML reads ${lost} as a field of its own, so every agent leaves it out of ${quote(key)}. Join it to the value, in quotes.`,
    ...atField(skill, key),
    endLine: next.endLine,
    fix: asFix(edit && { ...edit, endLine: next.endLine }, false),
    values: { key, lost },
  };
}
