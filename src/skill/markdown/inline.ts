import type { PhrasingContent } from 'mdast';
import { countNewlines } from '../../text.js';
import { LIMITS } from '../limits.js';
import { onLines } from './position.js';
import type { PlacedToken } from './tokenizer.js';

type Span = Extract<PhrasingContent, { children: unknown }>;

/** Maps the tokens of one block's text to mdast. `firstLine` is the line that the text starts on. */
export function phrasingOf(inline: PlacedToken, firstLine: number): PhrasingContent[] {
  const root: PhrasingContent[] = [];
  const open: PhrasingContent[][] = [];
  let siblings = root;
  let [line, scanned] = [firstLine, 0];

  for (const token of (inline.children ?? []) as PlacedToken[]) {
    if (token.offset !== undefined && token.offset > scanned) {
      line += countNewlines(inline.content, scanned, token.offset);
      scanned = token.offset;
    }
    if (token.nesting === -1) {
      siblings = open.pop() ?? root;
    } else if (token.nesting === 1) {
      open.push(siblings);
      // Emphasis can nest as deep as a file is long; past the limit it adds nothing to read.
      if (open.length > LIMITS.nesting) continue;
      const span = spanOf(token);
      span.position = onLines(line, line);
      siblings.push(span);
      siblings = span.children;
    } else {
      append(siblings, leafOf(token), line);
    }
  }
  return root;
}

function append(siblings: PhrasingContent[], node: PhrasingContent, line: number): void {
  const last = siblings.at(-1);
  if (node.type === 'text' && last?.type === 'text') {
    last.value += node.value;
  } else if (node.type !== 'text' || node.value) {
    // A text token has no offset of its own: its line follows from the nodes before it.
    if (node.type !== 'text') node.position = onLines(line, line);
    siblings.push(node);
  }
}

function spanOf(token: PlacedToken): Span {
  if (token.type === 'link_open') {
    const url = token.attrGet('href') ?? '';
    return { type: 'link', url, title: token.attrGet('title'), children: [] };
  }
  if (token.type === 'strong_open') return { type: 'strong', children: [] };
  return { type: token.type === 's_open' ? 'delete' : 'emphasis', children: [] };
}

function leafOf(token: PlacedToken): PhrasingContent {
  switch (token.type) {
    case 'code_inline':
      return { type: 'inlineCode', value: token.content };
    case 'html_inline':
      return { type: 'html', value: token.content };
    case 'image':
      return { type: 'image', url: token.attrGet('src') ?? '', alt: token.content };
    case 'hardbreak':
      return { type: 'break' };
    case 'softbreak':
      return { type: 'text', value: '\n' };
    default:
      return { type: 'text', value: token.content };
  }
}
