import type { Nodes, PhrasingContent, Root } from 'mdast';
import { countNewlines } from '../../text.js';
import { linesOf } from './position.js';

export interface LineRange {
  line: number;
  endLine: number;
}

/** A heading and what follows it, up to the next heading of any depth. */
export interface Section extends LineRange {
  /** Empty, with depth 0, for what stands before the first heading. */
  title: string;
  depth: number;
  parent: Section | undefined;
  /** The last line of the section with its subsections. */
  lastLine: number;
  /** Without the heading. */
  passages: Passage[];
  codeBlocks: CodeBlock[];
}

/** A run of text: a heading, a paragraph (of a list item too) or a table row. */
export interface Passage extends LineRange {
  kind: 'heading' | 'paragraph' | 'table-header' | 'table-row';
  /** Without markup, except that inline code keeps one backtick each side. Cells join with ` | `. */
  text: string;
  /** Set on the first paragraph of a list item. */
  item: ListItem | undefined;
  inBlockquote: boolean;
  section: Section;
}

export interface ListItem extends LineRange {
  ordered: boolean;
  parent: ListItem | undefined;
  /** The whole list. Items of one list share this object. */
  list: LineRange;
}

export interface CodeBlock extends LineRange {
  language: string | undefined;
  code: string;
  section: Section;
}

/** Inline code, a link's or image's target, or raw HTML. */
export interface Span extends LineRange {
  value: string;
}

export interface InlineSpan extends Span {
  passage: Passage;
}

/** The body's tree laid flat, each list in the order of the file. */
export interface Outline {
  tree: Root;
  sections: Section[];
  passages: Passage[];
  codeBlocks: CodeBlock[];
  tables: LineRange[];
  inlineCodes: InlineSpan[];
  links: InlineSpan[];
  html: Span[];
}

interface Place {
  inBlockquote: boolean;
  item?: ListItem;
  /** The line of the item's first block. */
  opening?: number;
}

export function outlineOf(tree: Root, firstLine: number, lastLine: number): Outline {
  const builder = new OutlineBuilder(tree, firstLine, lastLine);
  builder.visit(tree, { inBlockquote: false });
  return builder.outline;
}

class OutlineBuilder {
  readonly outline: Outline;
  private section: Section;

  constructor(
    tree: Root,
    firstLine: number,
    private readonly lastLine: number,
  ) {
    this.section = this.newSection(firstLine, 0, undefined);
    const spans = { inlineCodes: [], links: [], html: [] };
    const blocks = { passages: [], codeBlocks: [], tables: [] };
    this.outline = { tree, sections: [this.section], ...blocks, ...spans };
  }

  visit(node: Nodes, place: Place): void {
    const range = linesOf(node);
    switch (node.type) {
      case 'heading':
        this.openSection(range.line, node.depth);
        this.section.title = this.addPassage('heading', range, [node.children], place).text;
        break;
      case 'paragraph':
        this.addPassage('paragraph', range, [node.children], place);
        break;
      case 'table':
        this.outline.tables.push(range);
        node.children.forEach((row, index) => {
          const cells = row.children.map((cell) => cell.children);
          this.addPassage(index === 0 ? 'table-header' : 'table-row', linesOf(row), cells, place);
        });
        break;
      case 'code': {
        const language = node.lang?.toLowerCase();
        const block = { ...range, language, code: node.value, section: this.section };
        this.outline.codeBlocks.push(block);
        this.section.codeBlocks.push(block);
        break;
      }
      case 'html':
        this.outline.html.push({ ...range, value: node.value });
        break;
      case 'list':
        for (const child of node.children) {
          const ordered = node.ordered === true;
          const item = { ...linesOf(child), ordered, parent: place.item, list: range };
          this.visit(child, { ...place, item, opening: linesOf(child.children[0] ?? child).line });
        }
        break;
      default: {
        const inside = node.type === 'blockquote' ? { ...place, inBlockquote: true } : place;
        if ('children' in node) for (const child of node.children) this.visit(child, inside);
      }
    }
  }

  private newSection(line: number, depth: number, parent: Section | undefined): Section {
    const [endLine, lastLine] = [this.lastLine, this.lastLine];
    return { title: '', depth, parent, line, endLine, lastLine, passages: [], codeBlocks: [] };
  }

  private openSection(line: number, depth: number): void {
    this.section.endLine = line - 1;
    let parent: Section | undefined = this.section;
    for (; parent && (parent.depth >= depth || parent.depth === 0); parent = parent.parent) {
      parent.lastLine = line - 1;
    }
    this.section = this.newSection(line, depth, parent);
    this.outline.sections.push(this.section);
  }

  private addPassage(
    kind: Passage['kind'],
    { line, endLine }: LineRange,
    cells: PhrasingContent[][],
    { item, opening, inBlockquote }: Place,
  ): Passage {
    const { section } = this;
    const opens = line === opening ? item : undefined;
    const passage = { kind, line, endLine, text: '', item: opens, inBlockquote, section };
    passage.text = cells.map((cell) => this.readText(cell, passage)).join(' | ');
    this.outline.passages.push(passage);
    if (kind !== 'heading') section.passages.push(passage);
    return passage;
  }

  private readText(nodes: PhrasingContent[], passage: Passage): string {
    let text = '';
    for (const node of nodes) {
      const { line } = linesOf(node);
      if (node.type === 'text') {
        text += node.value;
      } else if (node.type === 'inlineCode') {
        this.outline.inlineCodes.push({ line, endLine: line, value: node.value, passage });
        text += `\`${node.value}\``;
      } else if (node.type === 'html') {
        const endLine = line + countNewlines(node.value);
        this.outline.html.push({ line, endLine, value: node.value });
      } else {
        if ('url' in node)
          this.outline.links.push({ line, endLine: line, value: node.url, passage });
        if ('children' in node) text += this.readText(node.children, passage);
      }
    }
    return text;
  }
}
