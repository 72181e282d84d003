import * as z from 'zod';
import type { Fix } from '../../skill/edits.js';
import type { Field } from '../../skill/frontmatter.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { listOf, nearest, quote, quotedList } from '../../util/text.js';
import {
  atField,
  defineDetector,
  withoutField,
  type Context,
  type Observation,
} from '../detector.js';
import {
  agentsConcerned,
  namesOf,
  profiles,
  readersOf,
  type Agent,
} from '../../analysis/agents.js';
import { aboutAgents, idsOf } from '../by-agent.js';
import { kindOf, booleanOf } from '../../analysis/fields.js';
import { documentedKeys } from './keys.js';
import { asFix } from '../../skill/edits.js';

interface WrongType extends Observation {
  /** Whether an agent gets it wrong. Otherwise it is only not the documented form. */
  isMisread: boolean;
}

/** Keys whose text an agent only shows, so that quoting it puts no setting into effect. */
const SHOWN_KEYS = new Set(['name', 'description', 'argument-hint', 'license', 'compatibility']);
/** Text to YAML 1.2, but a boolean or a date to the 1.1 parsers that several agents use. */
const TYPED_IN_OLDER_YAML = /^(?:yes|no|on|off|\d{4}-\d\d-\d\d)$/i;

export const valueType = defineDetector({
  id: 'value-type',
  options: z.strictObject({
    misread: z
      .boolean()
      .describe('Values that an agent misreads, or those that are only irregular.'),
  }),
  detect(skill, { misread }, context) {
    const { fields } = skill.frontmatter;
    if (fields.size === 0) return withoutField(skill, 'description');
    return [...fields.values()].flatMap((field) => {
      const wrong = field.value === null ? undefined : wrongTypeOf(skill, field, context);
      if (wrong?.isMisread !== misread) return [];
      const { message, fix, agents, refusedBy } = wrong;
      const values = { key: field.key };
      return { message, ...atField(skill, field.key), fix, agents, refusedBy, values };
    });
  },
});

function wrongTypeOf(skill: Skill, field: Field, context: Context): WrongType | undefined {
  const { key, value } = field;
  const type = documentedKeys().get(key);
  const isSpecified = Object.hasOwn(profiles().specification.keys, key);
  const readers = readersOf(key, skill, context);
  if (!type || type === 'any' || (!isSpecified && readers.length === 0)) return undefined;
  if (key === 'name' || key === 'description') return asRequiredText(skill, field, context);
  if (type === 'boolean') return asChoice(skill, field, ['true', 'false'], readers);
  if (Array.isArray(type)) return asChoice(skill, field, type, readers);

  const kind = kindOf(value);
  const accepted = { text: ['text'], map: ['a map'], 'text-or-list': ['text', 'a list'] }[type];
  if (key === 'metadata' && kind === 'a map') return asShortDescription(skill, field, context);
  if (accepted.includes(kind)) return undefined;
  const isListForText = kind === 'a list' && type === 'text';
  const misreading = readers.filter(({ readsListAsText }) => !(isListForText && readsListAsText));
  const who = namesOf(misreading);
  if (!isSpecified && !who) return undefined;
  // A form that one agent documents is no fault, until another is targeted. None acts on the licence.
  const suitsAnother = misreading.length < readers.length && context.agents.length === 0;
  const fix = type === 'text' ? quoting(skill, field) : undefined;
  return {
    message: `YAML reads ${quote(key)} as ${kind}, where ${who || 'the specification'} must have ${listOf(accepted, 'or')}.${fix ? ' Quote it.' : ''}`,
    isMisread: key !== 'license' && !suitsAnother,
    agents: who ? idsOf(misreading) : undefined,
    fix,
  };
}

function asRequiredText(skill: Skill, field: Field, context: Context): WrongType | undefined {
  const { key, value, source } = field;
  const concerned = agentsConcerned('name-not-text', skill, context);
  const isTyped = typeof value === 'number' || typeof value === 'boolean';
  if (concerned.length === 0 || !(isTyped || TYPED_IN_OLDER_YAML.test(source))) return undefined;
  const [written, fix] = [quote(`${key}: ${source}`), quoting(skill, field)];
  if (!isTyped) {
    const message = `Parsers of YAML 1.1 do not read ${written} as text. Quote it.`;
    return { message, isMisread: false, fix };
  }
  const observation = { message: `YAML reads ${written} as ${kindOf(value)}. Quote it.`, fix };
  return {
    ...(key === 'name' ? aboutAgents(observation, concerned) : observation),
    isMisread: true,
  };
}

function asShortDescription(
  skill: Skill,
  { value }: Field,
  context: Context,
): WrongType | undefined {
  const kind = kindOf((value as Record<string, unknown>)['short-description']);
  const concerned = agentsConcerned('short-description-type', skill, context);
  if (concerned.length === 0 || (kind !== 'a list' && kind !== 'a map')) return undefined;
  const message = `YAML reads \`metadata.short-description\` as ${kind}. Write it as one quoted text.`;
  return { ...aboutAgents({ message }, concerned), isMisread: true };
}

function asChoice(
  skill: Skill,
  field: Field,
  choices: string[],
  readers: Agent[],
): WrongType | undefined {
  const { key, value, source, line, endLine, comment = '' } = field;
  const isBoolean = choices.includes('true');
  if (isBoolean ? typeof value === 'boolean' : choices.some((each) => each === value))
    return undefined;
  const word = typeof value === 'string' ? value.trim() : source;
  const synonym = isBoolean ? booleanOf(word)?.toString() : undefined;
  const meant = synonym ?? nearest(word, choices);
  const isAlone = skill.lines[line - 1]?.startsWith(key);
  const text = `${key}: ${meant ?? ''}${comment}`;
  const agents = idsOf(readers);
  // Any correction puts a setting into effect that some agent ignored.
  const fix = meant && isAlone ? { line, endLine, text, safe: false } : undefined;
  if (synonym) {
    const message = `${quote(key)} is ${quote(source)}, which not every agent reads as a boolean. Write \`${synonym}\`, without quotes.`;
    return { message, isMisread: false, fix, agents };
  }

  const guess = meant ? ` Did you mean \`${meant}\`?` : '';
  return {
    message: `${quote(key)} is ${quote(source, 40)}, but in ${namesOf(readers)} it can only be ${quotedList(choices, 'or')}.${guess}`,
    // A value nothing like the choices means that the key serves some other tool.
    isMisread: isBoolean || meant !== undefined,
    fix,
    agents,
  };
}

/** Quotes what was written on one line, and joins a list that was written on several. */
function quoting(skill: Skill, { key, value, source }: Field): Fix | undefined {
  // An alias, an anchor or a tag is syntax, and would become part of the text.
  if (/^[*&!]/.test(source)) return undefined;
  const isInline = !source.includes('\n') && !source.startsWith('- ');
  if (isInline && (typeof value !== 'object' || key === 'argument-hint'))
    return asFix(rewriteField(skill, key, source), SHOWN_KEYS.has(key));
  const isWords = Array.isArray(value) && value.every((each) => typeof each === 'string');
  return isWords && value.length > 0
    ? asFix(rewriteField(skill, key, value.join(', ')), false)
    : undefined;
}
