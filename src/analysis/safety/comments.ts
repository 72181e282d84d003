import type { MarkdownFile } from '../../skill/markdown/file.js';
import { rangeAt } from '../lines.js';
import type { Hit } from './keywords.js';
import { lineAt } from './lines.js';
import { isInlineCode } from './mention.js';

const OPENING = /<!--|\n\[(?:\/\/|comment|_)?\]: ?(?:#|<>)|<(?:div|span|p) [^<>]{0,200}>/g;
const HIDDEN = /display: ?none|visibility: ?hidden|font-size: ?0(?![.\d])| hidden[ >=]/;

/** Text without a match has no unrendered parts, and need not be parsed. */
export const MAY_HIDE_TEXT = /<!--|\]: ?(?:#|<>)|<(?:div|span|p) [^<>]{0,200}(?:none|hidden|size)/;

/** The comments and hidden elements of a file. Those written in code are shown, and are left out. */
export function unrenderedParts(file: MarkdownFile): Hit[] {
  const parts: Hit[] = [];

  const opening = new RegExp(OPENING);
  for (let match; (match = opening.exec(file.text));) {
    const closing = closingOf(match[0]);
    if (!closing) continue;
    const start = match.index + (closing === '\n' ? 1 : 0);
    const line = lineAt(file, start);
    if (rangeAt(file.outline.codeBlocks, line.number) || isInlineCode(line, start)) continue;
    const closed = file.text.indexOf(closing, opening.lastIndex);
    const end = closed < 0 ? file.text.length : closed + closing.trim().length;
    parts.push({ start, end });
    opening.lastIndex = end;
  }
  return parts;
}

function closingOf(opening: string): string | undefined {
  if (opening === '<!--') return '-->';
  if (opening.startsWith('\n')) return '\n';
  return HIDDEN.test(opening) ? `</${opening.slice(1, opening.indexOf(' '))}>` : undefined;
}
