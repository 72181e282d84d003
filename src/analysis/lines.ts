import { lastIndexAtMost, oncePer, sum, uniqueBy } from '../util/collections.js';
import type { LineRange, Outline, Passage } from '../skill/markdown/outline.js';
import type { Skill, TextFile } from '../skill/skill.js';

/** The offset at which each line of a file starts. */
export const lineStartsOf = oncePer(({ text }: TextFile) => [
  0,
  ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1),
]);

export function lineNumberAt(file: TextFile, offset: number): number {
  return lastIndexAtMost(lineStartsOf(file), Math.max(offset, 0)) + 1;
}

/** Those lines of a file, without the last one's ending. */
export function textOfLines(file: TextFile, line: number, endLine: number): string {
  const starts = lineStartsOf(file);
  return file.text.slice(starts[line - 1] ?? Infinity, (starts[endLine] ?? Infinity) - 1);
}

const firstLinesOf = oncePer((ranges: readonly LineRange[]) => ranges.map(({ line }) => line));

/** The index of the last of an outline's passages or blocks to start on or before a line, or -1. */
export function lastStartingBy(ranges: readonly LineRange[], line: number): number {
  return lastIndexAtMost(firstLinesOf(ranges), line);
}

/** The one of an outline's passages, blocks or tables that a line is in. */
export function rangeAt<Range extends LineRange>(ranges: readonly Range[], line: number) {
  const range = ranges[lastStartingBy(ranges, line)];
  return range && line <= range.endLine ? range : undefined;
}

/** The passage in which a range of lines starts, and the others that start inside it. */
export function passagesOn({ passages }: Outline, { line, endLine }: LineRange): Passage[] {
  return passages.slice(lastStartingBy(passages, line), lastStartingBy(passages, endLine) + 1);
}

/** Whether two ranges share a line. */
export function overlap(left: LineRange, right: LineRange): boolean {
  return left.line <= right.endLine && right.line <= left.endLine;
}

/** Whether it opens a list item or is a row of a table. */
export function isEntry({ item, kind }: Passage): boolean {
  return item !== undefined || kind === 'table-row';
}

export function endsInColon({ text }: Passage): boolean {
  return text.endsWith(':') || text.endsWith('：');
}

/** The passage that leads with a colon into what starts on a line. */
export function introductionAbove({ passages }: Outline, line: number): Passage | undefined {
  const above = passages[lastStartingBy(passages, line - 1)];
  return above && endsInColon(above) ? above : undefined;
}

const leadsByEntry = oncePer(({ passages }: Outline) => {
  const leads = new Map<Passage, Passage[]>();
  let above: Passage[] = [];
  let outerItem: Passage[] = [];
  for (const passage of passages) {
    if (!isEntry(passage)) above = [passage];
    else leads.set(passage, passage.item?.parent ? [...above, ...outerItem] : above);
    if (passage.item && !passage.item.parent) outerItem = [passage];
  }
  return leads;
});

/**
 * What introduces a list item or a table row: the heading, paragraph or table header above it, and
 * the top-level item that it is nested in.
 */
export function leadsOf({ outline }: Skill, passage: Passage): Passage[] {
  return leadsByEntry(outline).get(passage) ?? [];
}

export function wordsIn(texts: readonly { words: number }[]): number {
  return sum(texts.map(({ words }) => words));
}

/** Keeps the first of the passages that differ only in their numbers. */
export function withoutRepeats(passages: readonly Passage[]): Passage[] {
  return uniqueBy(passages, ({ text }) => text.replace(/\d+/g, ''));
}
