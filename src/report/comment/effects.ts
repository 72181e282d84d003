import type { EffectKind } from '../../review/effects/effect.js';
import { worstFirst } from '../../review/queries.js';
import type { SkillResult } from '../../review/report.js';
import { groupBy } from '../../util/collections.js';
import { formatNumber, plural, quote, truncate } from '../../util/text.js';
import {
  effectLinesOf,
  tokenCountsOf,
  type DiffPart,
  type EffectLine,
  type EffectPhrase,
} from '../effects.js';
import * as md from '../markdown/nodes.js';
import type { RenderContext } from './context.js';
import { foldedAfter, partOf, type Part } from './fit.js';

/** Lines that are true of each of these skills. Their links go to the first. */
interface SkillEffects {
  skills: SkillResult[];
  lines: EffectLine[];
}

const MOST_UNFOLDED = 6;
const MOST_NAMED = 3;
/** A reviewer has the old text in the diff, and needs only to recognise it here. */
const LONGEST_DELETION = 90;
const COSTS: Partial<Record<EffectKind, string>> = {
  'tokens-always': 'always loaded',
  'tokens-on-trigger': 'on trigger',
};

/** What the change does to each skill, with those that may do something new first. */
export function effectsPart(context: RenderContext): Part {
  const entries = effectsBySkills(worstFirst(context.report.skills));
  const entryOf = (entry: SkillEffects): md.Blocks => [
    context.report.skills.length > 1 && md.paragraph(namesOf(context, entry.skills)),
    md.list([
      ...entry.lines.filter((line) => !isCost(line)).map((line) => lineOf(context, line)),
      costOf(context, entry.lines.filter(isCost)),
    ]),
  ];
  const summaryOf = (folded: SkillEffects[]) =>
    `More, in ${plural(new Set(folded.flatMap(({ skills }) => skills)).size, 'skill')}`;
  return partOf('lists of what the change does', entries, (shown) => [
    md.heading(4, 'What this change does'),
    foldedAfter(MOST_UNFOLDED, shown, (some) => some.map(entryOf), summaryOf),
  ]);
}

/** A line that several skills have word for word is said once. */
function effectsBySkills(skills: readonly SkillResult[]): SkillEffects[] {
  const all = skills
    .flatMap((skill) => effectLinesOf(skill).map((line) => ({ skill, line })))
    .map((each, order) => ({ ...each, order }));
  const alike = groupBy(all, ({ line: { label, items, more } }) =>
    JSON.stringify([label, more, items.map(({ text, diff }) => diff ?? text)]),
  );
  const said = [...alike.values()].flatMap((group) => {
    const isShared = group.length > 1 && !group.some(({ line }) => isCost(line));
    return (isShared ? group.slice(0, 1) : group).map((each) => ({
      order: each.order,
      line: each.line,
      skills: isShared ? group.map(({ skill }) => skill) : [each.skill],
    }));
  });
  const bySkills = groupBy(
    said.sort((left, right) => left.order - right.order),
    (each) => each.skills.map(({ path }) => path).join('\n'),
  );
  return [...bySkills.values()]
    .map((own) => ({ skills: own[0]?.skills ?? [], lines: own.map(({ line }) => line) }))
    .sort((left, right) => urgencyOf(right) - urgencyOf(left));
}

function urgencyOf({ lines }: SkillEffects): number {
  const urgency = { capability: 3, drop: 2, use: 1, cost: 0 };
  return Math.max(...lines.map(({ group }) => urgency[group]));
}

function namesOf(context: RenderContext, skills: readonly SkillResult[]): md.Inline {
  const names = skills
    .slice(0, MOST_NAMED)
    .map((skill) => md.strong(md.code(context.labelOf(skill))));
  const more = skills.length - names.length;
  const isNew = skills.every(({ change }) => change?.status === 'added');
  return [md.joined(names), more > 0 && ` and ${plural(more, 'more skill')}`, isNew && ' (new)'];
}

function isCost({ group }: EffectLine): boolean {
  return group === 'cost';
}

function costOf(context: RenderContext, lines: readonly EffectLine[]): md.Blocks {
  const counts = lines
    .flatMap(({ items }) => items)
    .map((item) => [
      linked(context, item, tokenCountsOf(item.effect)),
      ' ',
      COSTS[item.effect.kind],
    ]);
  return counts.length > 0 && md.paragraph('Tokens: about ', md.joined(counts));
}

function lineOf(context: RenderContext, { label, items, more }: EffectLine): md.Blocks {
  const [first] = items;
  const kind = first?.effect.kind;
  const rest = more > 0 && ` and ${formatNumber(more)} more`;
  // A description is too long to read as a link, so its label is one.
  if (first && kind === 'description') {
    const text = first.diff?.map(diffPartOf) ?? asProse(first);
    return md.paragraph(linked(context, first, label), ': ', text);
  }
  if (kind === 'prohibition' || kind === 'confirmation') {
    const sentences = items.map((item) => ['“', linked(context, item, asProse(item)), '”']);
    return md.paragraph(`${label}: `, md.joined(sentences), rest);
  }
  const isNonePinned = items.length > 1 && more === 0 && items.every(isUnpinnedAddition);
  const phrases = items.map((item) =>
    linked(context, item, md.message(isNonePinned ? quote(item.effect.value) : item.text)),
  );
  return md.paragraph(label, isNonePinned && ', none pinned', ': ', md.joined(phrases), rest);
}

function isUnpinnedAddition({ effect }: EffectPhrase): boolean {
  return effect.pinned === false && effect.change === 'added';
}

/** Whole sentences read better as text than as code. */
function asProse({ text }: EffectPhrase): string {
  return text.replaceAll('`', '');
}

function linked(context: RenderContext, { effect }: EffectPhrase, content: md.Inline): md.Inline {
  if (effect.change !== 'removed') return context.linked(effect, content);
  const url = context.basePermalink?.(effect.path, effect.line);
  return url ? md.link(url, content) : content;
}

function diffPartOf(
  { value, change }: DiffPart,
  index: number,
  all: readonly DiffPart[],
): md.Inline {
  if (change === 'same') return value;
  const words = value.trim();
  const marked =
    change === 'added' ? md.inserted(words) : md.deleted(truncate(words, LONGEST_DELETION));
  const isSpaced = /[ …]$/.test(value) || all[index + 1]?.change === 'added';
  return [value.startsWith(' ') && ' ', marked, isSpaced && ' '];
}
