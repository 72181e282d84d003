import { lastIndexAtMost, oncePer } from '../util/collections.js';
import type { Observation } from '../detectors/detector.js';
import { maskCredentials } from '../rubric/redact.js';
import type { LineRange } from '../skill/markdown/outline.js';
import { splitLines, type TextFile } from '../skill/skill.js';
import { onOneLine, truncate } from '../util/text.js';

const LONGEST_REMARK = 600;
const MOST_OCCURRENCES = 100;

type Place = Pick<Observation, 'line' | 'endLine' | 'evidence'>;

/** The file as the model saw it, on one line, and where each of its lines starts there. */
const flattened = oncePer((file: TextFile) => {
  const starts: number[] = [];
  let text = '';
  for (const line of splitLines(maskCredentials(file.text)).map(flatten)) {
    starts.push(text.length);
    if (line) text += `${line} `;
  }
  return { text, starts };
});

/** Where a quote first stands, or undefined if it does not. An empty one is about the whole file. */
export function placeOfQuote(file: TextFile, quote: string): Place | undefined {
  const evidence = flatten(quote);
  if (!evidence) return {};
  const [first] = occurrencesOf(file, quote);
  return first && { ...first, evidence };
}

/** The lines of each occurrence of a quote. Only white space may differ. */
export function occurrencesOf(file: TextFile, quote: string): LineRange[] {
  const wanted = flatten(quote);
  const { text, starts } = flattened(file);
  const lineAt = (offset: number) => lastIndexAtMost(starts, offset) + 1;
  const found: LineRange[] = [];
  let index = wanted ? text.indexOf(wanted) : -1;
  while (index >= 0 && found.length < MOST_OCCURRENCES) {
    found.push({ line: lineAt(index), endLine: lineAt(index + wanted.length - 1) });
    index = text.indexOf(wanted, index + wanted.length);
  }
  return found;
}

export function flatten(text: string): string {
  return onOneLine(text).trim();
}

/** A model's own words, fit for a report. */
export function tidyModelText(text: string): string {
  return truncate(flatten(text), LONGEST_REMARK);
}
