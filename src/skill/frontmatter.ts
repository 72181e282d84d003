import matter from 'gray-matter';
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { messageOf } from '../errors.js';
import { countNewlines } from '../text.js';
import type { LineEdit } from './edits.js';
import { LIMITS, Refusal } from './limits.js';

export interface Field {
  key: string;
  value: unknown;
  /** The value as it is written, quotes and block markers included. */
  source: string;
  line: number;
  endLine: number;
}

export interface FrontmatterProblem {
  kind: 'missing' | 'displaced' | 'unclosed' | 'language' | 'syntax' | 'not-a-map';
  line: number;
  endLine: number;
  detail: string;
  repair?: LineEdit;
}

export interface Frontmatter {
  /** What could be read. Where a problem has a repair, these are the fields after it. */
  fields: ReadonlyMap<string, Field>;
  /** The line of the closing fence, or 0 when there is none. */
  endLine: number;
  problems: readonly FrontmatterProblem[];
}

export function parseFrontmatter(text: string): Frontmatter {
  const opening = /^---(.*)\n/.exec(text);
  if (!opening) return unreadable('missing', 1, 0, '');
  const closing = /^---[ \t]*$/gm;
  closing.lastIndex = opening[0].length;
  const closed = closing.exec(text);
  if (!closed) return unreadable('unclosed', 1, 0, '');
  const endLine = countNewlines(text, 0, closed.index) + 1;
  const language = opening[1]?.trim();
  if (language) return unreadable('language', 1, endLine, language);
  const yaml = text.slice(opening[0].length, closed.index);
  if (Buffer.byteLength(yaml) > LIMITS.frontmatterBytes) {
    throw new Refusal('The frontmatter is over the limit of 16 KiB.', 1);
  }
  return readFields(yaml, endLine);
}

function readFields(yaml: string, endLine: number): Frontmatter {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line + 1;
  const document: Document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) return unreadable('syntax', lineAt(error.pos[0]), endLine, error.message);
  if (!isMap(document.contents)) return unreadable('not-a-map', 1, endLine, '');
  let data: Record<string, unknown>;
  try {
    const engines = { yaml: () => document.toJS() as object };
    data = matter(`---\n${yaml}---`, { engines }).data;
  } catch (cause) {
    return unreadable('syntax', 1, endLine, messageOf(cause));
  }
  const fields = new Map<string, Field>();
  for (const { key, value } of document.contents.items) {
    if (!isScalar(key) || !key.range) continue;
    const [start, end] = isNode(value) && value.range ? value.range : [key.range[1], key.range[1]];
    const source = yaml.slice(start, end).trimEnd();
    const name = String(key.value);
    const line = lineAt(key.range[0]);
    const lastLine = source ? lineAt(start + source.length - 1) : line;
    fields.set(name, { key: name, value: data[name], source, line, endLine: lastLine });
  }
  return { fields, endLine, problems: [] };
}

function unreadable(
  kind: FrontmatterProblem['kind'],
  line: number,
  endLine: number,
  detail: string,
): Frontmatter {
  return { fields: new Map(), endLine, problems: [{ kind, line, endLine: line, detail }] };
}
