import type { Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { onOneLine } from '../../util/text.js';
import { bodyLinesWith } from '../body-lines.js';
import { lineInField } from '../fields.js';
import { distinct, type Capability } from './capability.js';

// What an agent allows or runs by itself, because of how the SKILL.md is written.

const TOOL = /[^\s,(]{1,200}(?:\((?:[^()]|\([^()]{0,200}\)){0,400}\))?/g;
const LOAD_COMMAND = /(?<!\S)!`([^`\n]{1,1000})`/g;
/** The keys of a hook that say what it does. */
const HOOK_ACTIONS = ['command', 'url', 'prompt'];

/** The entries of `allowed-tools`, however the list is written. */
export function toolsOf(skill: Skill): Capability[] {
  const entries = [skill.frontmatter.fields.get('allowed-tools')?.value]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? (each.match(TOOL) ?? []) : []));
  return distinct(
    entries.map((entry) => ({
      value: onOneLine(entry),
      ...placeInField(skill, 'allowed-tools', entry),
    })),
  );
}

export interface Hook extends Capability {
  /** Which of `HOOK_ACTIONS` it has, and that key's value. */
  action: string;
  text: string;
}

/** Each hook of the frontmatter, as "PreToolUse (Bash): ./check.sh". */
export const hooksOf = oncePer((skill: Skill): Hook[] => {
  const within = (node: unknown, when: string): Hook[] => {
    if (Array.isArray(node)) return node.flatMap((each) => within(each, when));
    const fields = new Map(entriesOf(typeof node === 'string' ? { command: node } : node));
    const matcher = fields.get('matcher');
    const label = typeof matcher === 'string' && matcher ? `${when} (${matcher})` : when;
    const own = HOOK_ACTIONS.flatMap((action) => {
      const text = fields.get(action);
      if (typeof text !== 'string') return [];
      const value = `${label}: ${onOneLine(text.trim())}`;
      return { value, action, text, ...placeInField(skill, 'hooks', text) };
    });
    return fields.has('hooks') ? [...own, ...within(fields.get('hooks'), label)] : own;
  };
  const events = entriesOf(skill.frontmatter.fields.get('hooks')?.value);
  return distinct(events.flatMap(([event, hooks]) => within(hooks, event)));
});

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

/** The commands that run when the skill loads. An agent finds them in code blocks too. */
export const loadCommandsOf = oncePer((skill: Skill): Capability[] => {
  const { path, outline } = skill;
  const inline = bodyLinesWith(skill, /!`/).flatMap(({ text, line }) =>
    Array.from(text.matchAll(LOAD_COMMAND), ([, value = '']) => ({ value, path, line })),
  );
  const fenced = outline.codeBlocks
    .filter(({ language }) => language === '!')
    .map(({ code, line }) => ({ value: code, path, line: line + 1 }));
  return distinct(
    [...inline, ...fenced].map((each) => ({ ...each, value: onOneLine(each.value.trim()) })),
  );
});

/** The line of a field on which a part of its value starts, or else the field's first. */
function placeInField(skill: Skill, key: string, part: string) {
  // YAML may escape the quotes in a value, so the longest stretch without one is looked for.
  const pieces = part
    .trim()
    .split('\n', 1)
    .flatMap((first) => first.split(/["'\\]/));
  const [start = ''] = pieces.sort((left, right) => right.length - left.length);
  return { path: skill.path, line: lineInField(skill, key, start) };
}
