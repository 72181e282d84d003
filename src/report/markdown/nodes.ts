import type {
  AlignType,
  BlockContent,
  Blockquote,
  Code,
  Emphasis,
  Heading,
  InlineCode,
  Link,
  List,
  ListItem,
  Paragraph,
  PhrasingContent,
  RootContent,
  Strong,
  Table,
} from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { defuse, defusePhrasing, VERBATIM } from './defuse.js';
import { escapeHtml } from '../inert.js';
import { spansOf } from '../phrases.js';

type Nothing = false | null | undefined;

/** A string is always text, whoever wrote it. Arrays are flattened and `Nothing` is dropped. */
export type Inline = string | number | PhrasingContent | Nothing | readonly Inline[];
export type Blocks = RootContent | Nothing | readonly Blocks[];

const processor = remark()
  .use(remarkGfm, { tablePipeAlign: false })
  .data('settings', { bullet: '-', rule: '-' });

/** The only way from a tree to Markdown. Text is escaped in every node but `html`, so keep users' text out of that. */
export function serialise(...content: Blocks[]): string {
  return processor.stringify({ type: 'root', children: blocks(content).map(defuse) });
}

export function blocks(...content: Blocks[]): RootContent[] {
  return content.flatMap((each) => {
    if (!each) return [];
    return 'type' in each ? each : each.flatMap((inner) => blocks(inner));
  });
}

function phrasing(...content: Inline[]): PhrasingContent[] {
  return content.flatMap((each): PhrasingContent[] => {
    if (typeof each === 'string' || typeof each === 'number') {
      return [{ type: 'text', value: String(each) }];
    }
    if (!each) return [];
    return 'type' in each ? [each] : each.flatMap((inner) => phrasing(inner));
  });
}

/** Text in which backticks mark code, such as a finding's message. */
export function message(text: string): PhrasingContent[] {
  return phrasing(spansOf(text).map(({ value, isCode }) => (isCode ? code(value) : value)));
}

export function joined(items: readonly Inline[], separator: Inline = ', '): PhrasingContent[] {
  const present = items.filter((item) => item === 0 || item);
  return phrasing(present.map((item, index) => [index > 0 && separator, item]));
}

export function code(value: string): InlineCode {
  return { type: 'inlineCode', value };
}

export function strong(...content: Inline[]): Strong {
  return { type: 'strong', children: phrasing(content) };
}

export function emphasis(...content: Inline[]): Emphasis {
  return { type: 'emphasis', children: phrasing(content) };
}

/** The address must be one that we built, never one from a skill or a model. */
export function link(url: string, ...content: Inline[]): Link {
  return { type: 'link', url, children: phrasing(content) };
}

function tagged(tag: string) {
  return (...content: Inline[]) =>
    phrasing({ type: 'html', value: `<${tag}>` }, content, { type: 'html', value: `</${tag}>` });
}

export const small = tagged('sub');
/** The two sides of a word diff. Unlike `~~` and `**`, tags work beside any character. */
export const deleted = tagged('del');
export const inserted = tagged('ins');

export function paragraph(...content: Inline[]): Paragraph {
  return { type: 'paragraph', children: phrasing(content) };
}

export function heading(depth: Heading['depth'], ...content: Inline[]): Heading {
  return { type: 'heading', depth, children: phrasing(content) };
}

export function blockquote(...content: Blocks[]): Blockquote {
  return { type: 'blockquote', children: blocks(content) as BlockContent[] };
}

/** Each item is a block or several. With no items, there is no list. */
export function list(items: readonly Blocks[], { ordered = false } = {}): List | undefined {
  const children = items
    .map((item) => blocks(item) as BlockContent[])
    .filter(({ length }) => length);
  if (children.length === 0) return undefined;
  return {
    type: 'list',
    ordered,
    spread: false,
    children: children.map((each) => ({ type: 'listItem', spread: false, children: each })),
  };
}

/** A list of sentences in which backticks mark code. */
export function messageList(texts: readonly string[]): List | undefined {
  return list(texts.map((text) => paragraph(message(text))));
}

export function taskList(tasks: readonly { text: Inline; checked: boolean }[]): List {
  const children = tasks.map(({ text, checked }): ListItem => {
    return { type: 'listItem', spread: false, checked, children: [paragraph(text)] };
  });
  return { type: 'list', ordered: false, spread: false, children };
}

export function table(
  header: readonly Inline[],
  rows: readonly (readonly Inline[])[],
  align: AlignType[] = [],
): Table {
  return {
    type: 'table',
    align: header.map((_, index) => align[index] ?? null),
    children: [header, ...rows].map((cells) => ({
      type: 'tableRow',
      children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell) })),
    })),
  };
}

/** Quoted lines. Hidden characters and workflow commands in them are shown escaped. */
export function codeBlock(value: string, lang = 'text'): Code {
  return { type: 'code', lang, value };
}

/** Lines to be applied or copied, such as a suggestion. Never altered, so never for a log. */
export function verbatimBlock(value: string, lang: 'suggestion' | 'text'): Code {
  return { type: 'code', lang, value, data: VERBATIM };
}

/** A fold. Its summary may hold text, code and strong text. */
export function details(summary: Inline, ...content: Blocks[]): RootContent[] {
  const label = asHtml(defusePhrasing(phrasing(summary)));
  return blocks({ type: 'html', value: `<details><summary>${label}</summary>` }, content, {
    type: 'html',
    value: '</details>',
  });
}

// Markdown is not read inside a block of HTML.
function asHtml(nodes: readonly PhrasingContent[]): string {
  const convert = (node: PhrasingContent): string => {
    if (node.type === 'text') return escapeHtml(node.value);
    if (node.type === 'inlineCode') return `<code>${escapeHtml(node.value)}</code>`;
    if (node.type === 'strong') return `<b>${asHtml(node.children)}</b>`;
    return 'children' in node ? asHtml(node.children) : '';
  };
  return nodes.map(convert).join('');
}
