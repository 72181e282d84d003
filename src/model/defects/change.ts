import { structuredPatch } from 'diff';
import type { LineRange } from '../../skill/markdown/outline.js';
import { reviewRules } from '../prompts.js';
import type { NamedFile } from './files.js';

/** What a change does to one file. */
export interface FileChange {
  name: string;
  /** "edited", "removed", "renamed from x" and so on. */
  action: string;
  /** The hunks of a unified diff. Empty unless it is edited. */
  hunks: string;
  /** The lines that it adds or edits, and those on either side of a deletion. */
  touched: LineRange[];
}

const WHOLE_FILE = [{ line: 1, endLine: Infinity }];
const CONTEXT_LINES = 2;

export function fileChangesBetween(
  before: readonly NamedFile[],
  after: readonly NamedFile[],
): FileChange[] {
  const earlier = new Map(before.map((file) => [file.name, file]));
  const names = new Set(after.map(({ name }) => name));
  const gone = new Set(before.filter(({ name }) => !names.has(name)));
  const goneByText = new Map([...gone].map((file) => [file.text, file]));
  const changes = after.flatMap(({ name, text }): FileChange | [] => {
    const old = earlier.get(name);
    if (old) return text === undefined ? [] : (editOf(name, old.text ?? '', text) ?? []);
    if (text === undefined) return [];
    const source = goneByText.get(text);
    if (!source) return wholeFileChange(name, 'added', WHOLE_FILE);
    gone.delete(source);
    return wholeFileChange(name, `renamed from ${source.name}`);
  });
  return [...changes, ...[...gone].map(({ name }) => wholeFileChange(name, 'removed'))];
}

function wholeFileChange(name: string, action: string, touched: LineRange[] = []): FileChange {
  return { name, action, hunks: '', touched };
}

function editOf(name: string, before: string, after: string): FileChange | undefined {
  const [old, now] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`];
  if (old === now) return undefined;
  const options = { context: CONTEXT_LINES, maxEditLength: reviewRules().limits.diffLines };
  const patch = structuredPatch(name, name, old, now, '', '', options);
  if (!patch) return wholeFileChange(name, 'rewritten', WHOLE_FILE);
  return {
    name,
    action: 'edited',
    hunks: patch.hunks.flatMap(({ lines }) => ['@@', ...lines]).join('\n'),
    touched: patch.hunks.flatMap(({ newStart, lines }) => touchedBy(newStart, lines)),
  };
}

function touchedBy(start: number, lines: readonly string[]): LineRange[] {
  const touched: LineRange[] = [];
  let line = start;
  for (const [index, text] of lines.entries()) {
    const isDeletion = text.startsWith('-') && !/^[-+]/.test(lines[index + 1] ?? '');
    if (isDeletion) touched.push({ line: line - 1, endLine: line });
    if (text.startsWith('+')) touched.push({ line, endLine: line });
    if (!text.startsWith('-')) line++;
  }
  return touched;
}
