import { markdownOf, outlineThroughTags } from '../../skill/markdown/file.js';
import type { LineRange, Outline, Passage, Section } from '../../skill/markdown/outline.js';
import type { TextFile } from '../../skill/skill.js';
import { oncePer, uniqueBy } from '../../util/collections.js';
import { isMarkdown } from '../../util/paths.js';
import { lineNumberAt, lineStartsOf, textOfLines } from '../lines.js';
import type { Hit } from './keywords.js';

/** A line of a file, with what tells a command or an order on it from an example of one. */
export interface LineInContext {
  /** Counted from 1. */
  number: number;
  /** Its offset in the file. */
  start: number;
  text: string;
  /**
   * `code` is in a fenced block, and `item` in a list, table, quote or indented block. `script` is
   * any line of a file that is not a document.
   */
  kind: 'frontmatter' | 'heading' | 'prose' | 'item' | 'code' | 'script';
  section?: Section;
  /** The paragraph, heading or table row that it is part of. */
  passage?: Passage;
  /** The text that introduces its list, table, quote or code block. */
  introduction?: string;
}

const LONGEST_INTRODUCTION = 200;

/** The line that an offset is on. A document is parsed on the first call, so call it after a hit. */
export function lineAt(file: TextFile, offset: number): LineInContext {
  return lineNumbered(file, lineNumberAt(file, offset)) as LineInContext;
}

export function lineNumbered(file: TextFile, number: number): LineInContext | undefined {
  return linesOf(file)[number - 1];
}

/** The first hit on each line: a line needs one comment, however often it repeats itself. */
export function onePerLine<Found extends Hit>(file: TextFile, hits: readonly Found[]): Found[] {
  return uniqueBy(hits, ({ start }) => lineNumberAt(file, start));
}

const linesOf = oncePer((file: TextFile) => {
  const isDocument = isMarkdown(file.path) || /\.(?:txt|rst)$/i.test(file.path);
  const kind = isDocument ? 'prose' : 'script';
  const lines = lineStartsOf(file).map((start, index): LineInContext => {
    const number = index + 1;
    return { number, start, text: textOfLines(file, number, number), kind };
  });
  if (isDocument) {
    const markdown = markdownOf(file);
    const outline = outlineThroughTags(markdown);
    classify(lines, markdown.frontmatter.endLine, outline);
    setIntroductions(lines, outline);
  }
  return lines;
});

function classify(lines: LineInContext[], frontmatterEnd: number, outline: Outline): void {
  const within = ({ line, endLine }: LineRange) => lines.slice(line - 1, endLine);
  const setKind = (kind: LineInContext['kind'], ranges: Iterable<LineRange>) => {
    for (const range of ranges) for (const line of within(range)) line.kind = kind;
  };
  const { sections, passages, tables, codeBlocks } = outline;
  const lists = new Set(passages.flatMap(({ item }) => item?.list ?? []));
  const quotes = passages.filter(({ inBlockquote }) => inBlockquote);
  const headings = passages.filter(({ kind }) => kind === 'heading');
  const fenced = codeBlocks.filter((block) => block.fenced);
  setKind('frontmatter', [{ line: 1, endLine: frontmatterEnd }]);
  setKind('heading', headings);
  setKind('item', [...lists, ...tables, ...quotes, ...codeBlocks]);
  setKind('code', fenced);
  for (const section of sections) for (const line of within(section)) line.section = section;
  for (const passage of passages) for (const line of within(passage)) line.passage = passage;
}

/**
 * A code block is introduced by the line of text above it, and an item by the last line of prose.
 * A table's header adds to its introduction, and a heading ends one.
 */
function setIntroductions(lines: LineInContext[], { passages }: Outline): void {
  const headers = passages.filter(({ kind }) => kind === 'table-header');
  const headerLines = new Set(headers.map(({ line }) => line));
  let [introduction, previous] = ['', ''];
  for (const line of lines) {
    const { kind, text } = line;
    if (kind === 'heading') [introduction, previous] = ['', ''];
    else if (kind === 'code') introduction = previous || introduction;
    else if (kind !== 'frontmatter' && text.trim()) {
      previous = text.slice(0, LONGEST_INTRODUCTION);
      if (kind === 'prose') introduction = text.slice(-LONGEST_INTRODUCTION);
      else if (headerLines.has(line.number))
        introduction = `${previous}\n${introduction}`.slice(0, 2 * LONGEST_INTRODUCTION);
    }
    line.introduction = introduction;
  }
}
