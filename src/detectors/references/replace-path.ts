import { posix } from 'node:path';
import type { Reference } from '../../analysis/references/references.js';
import type { Fix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { folderOf } from '../../util/paths.js';
import { escapeRegExp } from '../../util/text.js';

export interface Replacement {
  line: number;
  written: string;
  /** Absent when nothing is sure to be right, and the path is then left as it is. */
  wanted?: string;
  safe?: boolean;
}

/** How to write the path of a file in place of a reference: from where that one starts. */
export function pathFor(skill: Skill, { form, file, target }: Reference, path: string): string {
  const startsAtFile = form === 'link' || target.startsWith('../');
  const from = startsAtFile ? folderOf(file.path) : skill.folder;
  const relative = posix.relative(`/${from}`, `/${path}`) || '.';
  const isCaseOnly = path.toLowerCase().endsWith(`/${target.toLowerCase()}`) && form !== 'link';
  const plain = isCaseOnly && !path.endsWith(target) ? path.slice(-target.length) : relative;
  const dotted = target.startsWith('./') && !plain.startsWith('.') ? `./${plain}` : plain;
  const whole = target.endsWith('/') ? `${dotted}/` : dotted;
  return form === 'link'
    ? whole.replace(/[ ()]/g, (each) => `%${each.charCodeAt(0).toString(16)}`)
    : whole;
}

/** Makes every replacement on a line at once, since a line takes only one suggestion. */
export function fixOfLine(
  { lines }: Pick<MarkdownFile, 'lines'>,
  line: number,
  replacements: readonly Replacement[],
): Fix | undefined {
  const own = replacements.filter((each) => each.line === line && each.wanted);
  const wanted = new Map(own.map((each) => [each.written, each.wanted]));
  const escaped = [...wanted.keys()].map(escapeRegExp);
  // Not part of a longer path, though it may follow a variable for a folder.
  const start = String.raw`(?:(?<![\w/.-])|(?<=(?:[}>"]|_[A-Z]{3,4})/))`;
  const pattern = new RegExp(String.raw`${start}(?:${escaped.join('|')})(?![\w/-]|\.\w)`, 'g');
  const original = lines[line - 1] ?? '';
  const text =
    own.length > 0 ? original.replace(pattern, (each) => wanted.get(each) ?? each) : original;
  if (text === original) return undefined;
  // A line may contrast the two spellings, or name the same path under another folder too.
  const hasBoth = own.some((each) => original.includes(each.wanted ?? ''));
  const places = [...original.matchAll(pattern)].map(({ index }) => original[index - 1] === '/');
  const isPlain = !hasBoth && new Set(places).size === 1;
  return { line, endLine: line, text, safe: isPlain && own.every(({ safe }) => safe) };
}
