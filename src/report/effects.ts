import { diffWords } from 'diff';
import {
  EFFECT_KINDS,
  type Effect,
  type EffectGroup,
  type EffectKind,
} from '../review/effects/effect.js';
import type { SkillResult } from '../review/report.js';
import { groupBy } from '../util/collections.js';
import { formatNumber, head, quote, truncate } from '../util/text.js';

// The wording of what a change does, which all formats share.

/** One line of the list: the effects of one kind that changed in the same way. */
export interface EffectLine {
  group: EffectGroup;
  /** What stands before the items, such as "Contacts". */
  label: string;
  items: EffectPhrase[];
  /** How many more there are, which only the JSON report lists. */
  more: number;
}

export interface EffectPhrase {
  effect: Effect;
  /** Backticks mark code, and users' text is always inside them. */
  text: string;
  /** For a changed description, to show in place of `text`. Its values are users' text. */
  diff?: DiffPart[];
}

export interface DiffPart {
  /** With the spaces around it. A long stretch that stays the same is cut to its ends. */
  value: string;
  change: 'added' | 'removed' | 'same';
}

type Labels = Partial<Record<Effect['change'], string>>;

const LABELS: Record<EffectKind, Labels> = {
  name: { modified: 'Renamed' },
  description: { added: 'Description', modified: 'Description', removed: 'Drops the description' },
  invocation: { added: 'Sets', modified: 'Changes', removed: 'No longer sets' },
  competitor: { added: 'Competes with' },
  tool: { added: 'Pre-approves', removed: 'No longer pre-approves' },
  hook: { added: 'Adds a hook', removed: 'Removes a hook' },
  'load-command': { added: 'Runs at load', removed: 'No longer runs at load' },
  script: { added: 'Adds scripts', modified: 'Changes scripts', removed: 'Removes scripts' },
  binary: { added: 'Adds binaries', modified: 'Changes binaries', removed: 'Removes binaries' },
  host: { added: 'Contacts' },
  package: { added: 'Installs or runs', modified: 'Changes versions' },
  secret: { added: 'Reads secrets' },
  'destructive-command': { added: 'Destructive commands' },
  prohibition: { removed: 'Drops prohibitions' },
  confirmation: { removed: 'Drops confirmations' },
  section: { removed: 'Drops sections' },
  'tokens-always': { added: 'Always loaded', modified: 'Always loaded' },
  'tokens-on-trigger': { added: 'Loaded on trigger', modified: 'Loaded on trigger' },
};

/** Where a line has one item. */
const SINGULAR_LABELS: Partial<Record<EffectKind, Labels>> = {
  script: { added: 'Adds a script', modified: 'Changes a script', removed: 'Removes a script' },
  binary: { added: 'Adds a binary', modified: 'Changes a binary', removed: 'Removes a binary' },
  package: { modified: 'Changes a version' },
  secret: { added: 'Reads a secret' },
  'destructive-command': { added: 'Destructive command' },
  prohibition: { removed: 'Drops a prohibition' },
  confirmation: { removed: 'Drops a confirmation' },
  section: { removed: 'Drops a section' },
};

const MOST_NAMES = 8;
const MOST_SENTENCES = 3;
const SENTENCES = new Set<EffectKind>(['hook', 'destructive-command', ...EFFECT_KINDS.drop]);
const LONGEST_VALUE = 120;
const LONGEST_DESCRIPTION = 300;
/** How much of the unchanged text stays on each side of a change. */
const CONTEXT = 30;
/** Past this many edited words, a description is shown as replaced. It also bounds the time. */
const MOST_EDITS = 200;

/** What a change does to a skill, as a few lines. Empty when there is nothing to say. */
export function effectLinesOf({ change }: Pick<SkillResult, 'change'>): EffectLine[] {
  const byKind = groupBy(change?.effects ?? [], ({ kind }) => kind);
  return Object.entries(EFFECT_KINDS).flatMap(([group, kinds]) =>
    kinds.flatMap((kind) =>
      [...groupBy(byKind.get(kind) ?? [], (effect) => effect.change)].map(([how, effects]) => {
        const singular = effects.length === 1 ? SINGULAR_LABELS[kind]?.[how] : undefined;
        const shown = effects.slice(0, SENTENCES.has(kind) ? MOST_SENTENCES : MOST_NAMES);
        return {
          group: group as EffectGroup,
          label: singular ?? LABELS[kind][how] ?? `${kind} ${how}`,
          items: shown.map(phraseOf),
          more: effects.length - shown.length,
        };
      }),
    ),
  );
}

function phraseOf(effect: Effect): EffectPhrase {
  const { kind, before, value } = effect;
  const text = textOf(effect);
  return kind === 'description' && before !== undefined
    ? { effect, text, diff: wordDiff(before, value) }
    : { effect, text };
}

/** "1,200", or "900 → 1,200", for an effect on cost. */
export function tokenCountsOf({ before, value }: Effect): string {
  return [before ?? [], value].flat().map(Number).map(formatNumber).join(' → ');
}

function textOf(effect: Effect): string {
  const { kind, value, before, pinned } = effect;
  if (kind.startsWith('tokens-')) return `about ${tokenCountsOf(effect)} tokens`;
  if (kind === 'description') return quote(value, LONGEST_DESCRIPTION);
  const values = [before ?? [], value].flat().map((each) => quote(each, LONGEST_VALUE));
  const text = values.join(' → ');
  if (kind === 'name') return `${text}, so ${quote(`/${before ?? ''}`)} no longer starts it`;
  if (pinned === undefined) return text;
  return `${text} (${pinned ? 'pinned' : 'not pinned'})`;
}

/** The words that differ, with a little of what stands around them. */
function wordDiff(before: string, after: string): DiffPart[] {
  const changes = diffWords(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const parts = joinCloseEdits(
    changes.map(({ value, added, removed }) => ({
      value,
      change: added ? 'added' : removed ? 'removed' : 'same',
    })),
  );
  return parts.map(({ value, change }, index) => ({
    change,
    value:
      change === 'same'
        ? shortened(value, index > 0, index < parts.length - 1)
        : truncate(value, LONGEST_DESCRIPTION),
  }));
}

/** A rewritten sentence shares a stray word or comma with the old one, and is unreadable if cut at each. */
function joinCloseEdits(parts: readonly DiffPart[]): DiffPart[] {
  const joined: DiffPart[] = [];
  let [removed, added] = ['', ''];
  const flush = () => {
    if (removed.trim()) joined.push({ value: removed, change: 'removed' });
    if (added.trim()) joined.push({ value: added, change: 'added' });
    [removed, added] = ['', ''];
  };
  for (const [index, part] of parts.entries()) {
    const isBetweenEdits = index > 0 && index < parts.length - 1;
    if (part.change === 'same' && (!isBetweenEdits || part.value.length > CONTEXT / 2)) {
      flush();
      joined.push(part);
      continue;
    }
    if (part.change !== 'added') removed += part.value;
    if (part.change !== 'removed') added += part.value;
  }
  flush();
  return joined;
}

function shortened(text: string, keepsStart: boolean, keepsEnd: boolean): string {
  if (text.length <= CONTEXT * (Number(keepsStart) + Number(keepsEnd)) + CONTEXT / 2) return text;
  const start = head(text, CONTEXT).replace(/ \S+$/, ' ');
  const end = Array.from(text).slice(-CONTEXT).join('').replace(/^\S+ /, ' ');
  return `${keepsStart ? start : ''}…${keepsEnd ? end : ''}`;
}
