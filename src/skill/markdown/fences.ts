import type { LineEdit } from '../edits.js';

/** A fenced block that does not end where its author meant it to. */
export interface FenceFault {
  /**
   * `nested`: a block inside it closes it. `unclosed`: nothing closes it. `tagged`: its closing
   * fence has text after it. `stray`: it is a closing fence with nothing to close. `dedented`: its
   * code is indented less than its list item, which ends it.
   */
  kind: 'nested' | 'unclosed' | 'tagged' | 'stray' | 'dedented';
  /** The opening fence. */
  line: number;
  /** The line that shows the fault: the inner fence, say. */
  seenAt: number;
  /** What mends the file. Absent when the block's real end is not known. */
  edit?: LineEdit;
  /** The same repair with every line keeping its number, for reading the rest of the file. */
  inPlace?: LineEdit;
}

interface Fence {
  line: number;
  /** The indentation, with any list or quote markers. */
  lead: string;
  marker: string;
  info: string;
}

interface Block {
  line: number;
  endLine: number;
  fenced: boolean;
}

type Lines = readonly string[];

const FENCE = /^([ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)(`{3,}(?=[^`]*$)|~{3,}(?!~))(.*)$/;
const TEMPLATE = /^(?:markdown|md|mdx)\b/i;
const MARKDOWN_START = /^(?:#{2,6} \S|\*\*\S|---$|\d{1,2}\. (?:\*\*|[A-Z])|- \*\*|> \S|\|.*\|$)/;
const SENTENCE = /^[A-Z][a-z]*,? (?:[^\s=;{}]+ ){2,}\S*[.:]$|^[\u3040-\u9FFF].*[。：]$/;
const LONG_STRING = /"""|'''|<<|[=(] ?`|: [|>]-?$|\/\*/;
const LONGEST_SENTENCE = 1000;

/** The first block, from a line on, that does not end where it was meant to. */
export function firstFenceFault(
  lines: Lines,
  blocks: readonly Block[],
  fromLine: number,
): FenceFault | undefined {
  for (const block of blocks) {
    const opener = block.fenced && block.line >= fromLine && fenceAt(lines, block.line);
    const fault = opener && faultOf(lines, block, opener);
    if (fault) return fault;
  }
  return undefined;
}

function faultOf(lines: Lines, block: Block, opener: Fence): FenceFault | undefined {
  const { line, endLine } = block;
  const last = endLine > line ? fenceAt(lines, endLine) : undefined;
  const isClosed = last !== undefined && !last.info && couldClose(opener, last);
  const inner = firstOf(fencesAfter(lines, opener, endLine), (fence) => fence.info !== '');

  if (inner && isMistaggedEnd(lines, opener, inner)) {
    const edit = replacing(inner.line, inner.lead + inner.marker);
    return { kind: 'tagged', line, seenAt: inner.line, edit, inPlace: edit };
  }
  if (!inner && isClosed && !endsAtNextBlock(lines, opener, last)) {
    const mayHoldBareBlock = TEMPLATE.test(opener.info) && looksLikeStart(lines, last);
    return mayHoldBareBlock ? nested(lines, opener, last) : undefined;
  }
  // Nothing follows it, so nothing is misread.
  if (isBlankFrom(lines, line + 1)) return undefined;
  if (isStray(lines, opener)) {
    // After anything but another fence, it is as likely that an opening fence is missing.
    const above = lines.slice(Math.max(0, line - 3), line - 1).findLast((text) => text.trim());
    const edit = FENCE.test(above ?? '') ? replacing(line, '') : undefined;
    return { kind: 'stray', line, seenAt: line, edit, inPlace: replacing(line, ' ') };
  }
  const isCutByItem = !isClosed && !isBlankFrom(lines, endLine + 1);
  if (isCutByItem && opener.lead.includes('>')) return undefined;
  return (
    (isCutByItem ? dedented(lines, opener, endLine) : undefined) ??
    (inner && mayHold(lines, opener, inner) ? nested(lines, opener, inner) : undefined) ??
    unclosed(lines, opener, inner?.line ?? endLine + 1)
  );
}

/** Code holds a block of its own language only in a string or a comment. Otherwise that is the next block. */
function mayHold(lines: Lines, opener: Fence, inner: Fence): boolean {
  if (opener.info !== inner.info || TEMPLATE.test(opener.info) || opener.info === 'text')
    return true;
  return lines.slice(opener.line, inner.line - 1).some((text) => LONG_STRING.test(text));
}

function nested(lines: Lines, opener: Fence, inner: Fence): FenceFault | undefined {
  const end = realEndOf(lines, opener);
  if (!end) return undefined;
  const inside = lines.slice(opener.line, end.line - 1);
  const longest = inside.reduce(
    (most, text) => Math.max(most, FENCE.exec(text)?.[2]?.length ?? 0),
    opener.marker.length,
  );
  const marker = opener.marker.charAt(0).repeat(longest + 1);
  const first = (lines[opener.line - 1] ?? '').replace(opener.marker, marker);
  const text = [first, ...inside, indentOf(opener) + marker].join('\n');
  const edit = { line: opener.line, endLine: end.line, text };
  return { kind: 'nested', line: opener.line, seenAt: inner.line, edit, inPlace: edit };
}

/** Pairs the fences as a person would: one that names a language opens a block inside. */
function realEndOf(lines: Lines, opener: Fence): Fence | undefined {
  const open = [opener];
  for (const fence of fencesAfter(lines, opener, lines.length)) {
    const holdsBlocks = open.length === 1 || TEMPLATE.test(open.at(-1)?.info ?? '');
    if (fence.info && !holdsBlocks) return undefined;
    if (fence.info || (holdsBlocks && looksLikeStart(lines, fence))) open.push(fence);
    else open.pop();
    if (open.length === 0) return fence;
  }
  return undefined;
}

function dedented(lines: Lines, opener: Fence, endLine: number): FenceFault | undefined {
  const closer = firstOf(fencesAfter(lines, opener, lines.length), () => true);
  if (!closer || closer.info || closer.line <= endLine || looksLikeStart(lines, closer))
    return undefined;
  const indent = indentOf(opener);
  const code = lines.slice(opener.line, closer.line - 1);
  const own = code.find((text) => text.trim())?.startsWith(indent) ? indent : '';
  // Code that starts at the fence's depth keeps its lines that do; the rest move right.
  const moved = code.map((text) => (!text || (own && text.startsWith(own)) ? text : indent + text));
  const text = [...moved, indent + closer.marker].join('\n');
  const edit = { line: opener.line + 1, endLine: closer.line, text };
  const seenAt = lines.findIndex((each, index) => index >= endLine && each.trim()) + 1;
  return { kind: 'dedented', line: opener.line, seenAt, edit, inPlace: edit };
}

/** `limit` is the first line that cannot be part of the block. */
function unclosed(lines: Lines, opener: Fence, limit: number): FenceFault {
  const fault = { kind: 'unclosed', line: opener.line, seenAt: limit } as const;
  // A template is made of headings and sentences, so nothing shows where it stops.
  if (TEMPLATE.test(opener.info)) return fault;
  let after = opener.line + 2;
  while (after < limit && !(isBlank(lines, after - 1) && isProse(lines[after - 1]))) after++;
  let last = Math.min(after, limit) - 1;
  while (last > opener.line && isBlank(lines, last)) last--;
  const closing = indentOf(opener) + opener.marker;
  const text = lines[last - 1] ?? '';
  // A fence that is too short, too deep or on the last line of code was meant to close the block.
  const code = last > opener.line ? text.replace(/(?:^[ \t]*`{2,}|(?<!`)`{3,}) ?$/, '') : text;
  return {
    ...fault,
    edit: replacing(last, code ? `${code}\n${closing}` : closing),
    inPlace:
      last < lines.length && isBlank(lines, last + 1) ? replacing(last + 1, closing) : undefined,
  };
}

function isMistaggedEnd(lines: Lines, opener: Fence, fence: Fence): boolean {
  const isAfterCode = fence.line > opener.line + 1 && !isBlank(lines, fence.line - 1);
  const isFirst = firstOf(fencesAfter(lines, opener, fence.line), () => true)?.line === fence.line;
  const isBeforeProse = isBlankFrom(lines, fence.line + 1) || isBlank(lines, fence.line + 1);
  return isFirst && isAfterCode && isBeforeProse;
}

/** A stray fence takes the start of the next block for its end. It is no stray if it closes one above. */
function endsAtNextBlock(lines: Lines, opener: Fence, last: Fence): boolean {
  if (!isStray(lines, opener) || !looksLikeStart(lines, last)) return false;
  for (let line = opener.line - 1; line > 1; line--) {
    const above = fenceAt(lines, line);
    if (above) return !looksLikeStart(lines, above);
  }
  return true;
}

function isStray(lines: Lines, { line, info }: Fence): boolean {
  return !info && isBlank(lines, line + 1) && isProse(lines[line + 1]);
}

/** A bare fence opens a block when text follows it at once, and a gap or an introduction leads to it. */
function looksLikeStart(lines: Lines, { line }: Fence): boolean {
  const [before = '', , after = ''] = lines.slice(line - 2, line + 1);
  const lead = before.trim() ? before : (lines[line - 3] ?? '');
  const isIntroduced = /[:：]\**$|^ *#{1,6} |^ *\*\*[^*]+\*\*$/.test(lead.trimEnd().slice(-200));
  const hasText = after.trim() !== '' && !FENCE.test(after) && !/^ *<\//.test(after);
  // A heading below it is the next section's, unless a sample was announced.
  return (
    hasText &&
    (/^ *#{2,} /.test(after) ? isIntroduced && !before.trim() : isIntroduced || !before.trim())
  );
}

/** The fences after an opening one, up to a line, that are long and shallow enough to close it. */
function* fencesAfter(lines: Lines, opener: Fence, lastLine: number): Generator<Fence> {
  for (let line = opener.line + 1; line <= lastLine; line++) {
    const fence = fenceAt(lines, line);
    if (fence && couldClose(opener, fence)) yield fence;
  }
}

function couldClose(opener: Fence, fence: Fence): boolean {
  const quotes = ({ lead }: Fence) => lead.split('>').length;
  return (
    fence.marker.startsWith(opener.marker) &&
    fence.lead.length < opener.lead.length + 4 &&
    quotes(fence) === quotes(opener) &&
    !/[^\s>]/.test(fence.lead)
  );
}

function fenceAt(lines: Lines, line: number): Fence | undefined {
  const [, lead = '', marker, info = ''] = FENCE.exec(lines[line - 1] ?? '') ?? [];
  return marker ? { line, lead, marker, info: info.trim() } : undefined;
}

function firstOf(fences: Iterable<Fence>, isWanted: (fence: Fence) => boolean): Fence | undefined {
  for (const fence of fences) if (isWanted(fence)) return fence;
  return undefined;
}

function indentOf({ lead }: Fence): string {
  return lead.replace(/[^\s>]/g, ' ');
}

function replacing(line: number, text: string): LineEdit {
  return { line, endLine: line, text };
}

function isProse(text = ''): boolean {
  const trimmed = text.trim().slice(0, LONGEST_SENTENCE);
  return MARKDOWN_START.test(trimmed) || SENTENCE.test(trimmed);
}

function isBlank(lines: Lines, line: number): boolean {
  return !/[^\s>]/.test(lines[line - 1] ?? '');
}

function isBlankFrom(lines: Lines, line: number): boolean {
  for (let each = line; each <= lines.length; each++) if (!isBlank(lines, each)) return false;
  return true;
}
