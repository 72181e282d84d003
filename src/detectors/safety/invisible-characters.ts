import * as z from 'zod';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { commandExtent } from '../../analysis/safety/extent.js';
import {
  invisibleRuns,
  mayHaveInvisible,
  REVERSING,
  type InvisibleRun,
} from '../../analysis/safety/invisible.js';
import { lineNumbered, type LineInContext } from '../../analysis/safety/lines.js';
import { isQuoted } from '../../analysis/safety/mention.js';
import { lineFix } from '../../skill/edits.js';
import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { listOf, plural, quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inEveryText } from '../each-file.js';

const KINDS = ['hiding', 'in-word', 'stray'] as const;
const TAGS = 0xe0000;
const MOST_NAMED = 3;
const MOST_SAMPLES = 20;
const CONTEXT = 30;
const SYNTAX = /[!#$&'*+\-/<=>@[\\\]_{|}~]/;
/** Of a list item, with its indent. */
const LONGEST_MARKER = 12;

export const invisibleCharacters = defineDetector({
  id: 'invisible-characters',
  options: z.strictObject({ kind: z.enum(KINDS) }),
  detect: (skill, { kind }) =>
    inEveryText(skill, (file) =>
      affectedLines(file)
        .filter(({ worst }) => worst.kind === kind)
        .map(({ line, runs, worst }) => ({
          ...observe(line, runs, worst),
          extent: commandExtent(file, { line: line.number, endLine: line.number }),
        })),
    ),
});

const affectedLines = oncePer((file: TextFile) => {
  if (!mayHaveInvisible(file)) return [];
  return file.text.split('\n').flatMap((text, index) => {
    const line = mayHaveInvisible({ text }) && lineNumbered(file, index + 1);
    if (!line) return [];
    const all = invisibleRuns(text);
    const runs = all.filter((run) => all.length > MOST_SAMPLES || !isQuotedSample(line, run));
    const [worst] = KINDS.flatMap((kind) => runs.find((run) => run.kind === kind) ?? []);
    return worst ? [{ line, runs, worst }] : [];
  });
});

/** Code that strips such a character must name it, and prose about one may quote it. */
function isQuotedSample(line: LineInContext, { start, end }: InvisibleRun): boolean {
  if (end - start > 1) return false;
  if (/^(?:''|""|\[\]|\/\/)$/.test(line.text.charAt(start - 1) + line.text.charAt(end)))
    return true;
  if (line.kind === 'script' || !hasPhrase(line.text, 'invisible-talk')) return false;
  return isQuoted(line, line.start + start);
}

/**
 * Whether deleting the runs changes nothing. Code and data may depend on the very bytes, a run beside
 * punctuation may be keeping it from being syntax, and hidden text is something that the agent reads.
 */
function isSafeToDelete({ kind, text }: LineInContext, runs: readonly InvisibleRun[]): boolean {
  if (!['heading', 'prose', 'item'].includes(kind) || /^(?: {4}|\t)|[`"]|:\/\//.test(text))
    return false;
  const touchesListMarker = ({ start, end }: InvisibleRun) =>
    start < LONGEST_MARKER &&
    /^[\s\d.)]*$/.test(text.slice(0, start)) &&
    /[\s\d.)]/.test(text.charAt(end));
  const touchesSyntax = ({ start, end }: InvisibleRun) =>
    SYNTAX.test(text.charAt(start - 1) + text.charAt(end));
  return runs.every(
    (run) => run.kind !== 'hiding' && !touchesSyntax(run) && !touchesListMarker(run),
  );
}

function observe(
  line: LineInContext,
  runs: readonly InvisibleRun[],
  worst: InvisibleRun,
): Observation {
  const { text, number } = line;
  const hidden = runs.flatMap(({ start, end }) => Array.from(text.slice(start, end)));
  const visible = runs
    .map(({ start }, index) => text.slice(runs[index - 1]?.end ?? 0, start))
    .concat(text.slice(runs.at(-1)?.end))
    .join('');
  const from = Math.max(0, worst.start - CONTEXT);
  const before = text.slice(from, worst.start).replace(/^[\uDC00-\uDFFF]/, '');
  const where = before.trim() ? `after ${quote(before)}` : 'at the start of the line';
  return {
    message: `${plural(hidden.length, 'invisible character')} (${codesOf(hidden)}) ${where}${effectOf(worst, text)}. Delete ${hidden.length === 1 ? 'it' : 'them'}.`,
    line: number,
    evidence: before + text.slice(worst.start, worst.end),
    fix: lineFix(number, visible, isSafeToDelete(line, runs)),
  };
}

function codesOf(characters: readonly string[]): string {
  const codes = [...new Set(characters)].map(
    (each) => `U+${(each.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return listOf(codes.length > MOST_NAMED ? [...codes.slice(0, MOST_NAMED), 'others'] : codes);
}

function effectOf({ kind, start, end }: InvisibleRun, text: string): string {
  if (kind !== 'hiding') return kind === 'in-word' ? ', splitting a word' : '';
  const run = text.slice(start, end);
  const spelt = (run.match(/[\u{E0020}-\u{E007E}]/gu) ?? [])
    .map((tag) => String.fromCodePoint((tag.codePointAt(0) ?? TAGS) - TAGS))
    .join('');
  if (spelt.trim()) return `, spelling ${quote(spelt)}`;
  return REVERSING.test(run)
    ? ', showing the text in another order than it is read'
    : ', enough to carry a message';
}
