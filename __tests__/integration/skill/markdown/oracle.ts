import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { parseMarkdown } from '../../../../src/skill/markdown/parse.js';

const stock = remark().use(remarkGfm).freeze();

const KINDS = ['heading', 'code', 'table', 'listItem', 'inlineCode', 'link', 'html'];

function nodesOf(node) {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

/** What detectors rely on in a tree: the lines and values of each kind of node. */
function factsOf(tree, markdown, lastLineOf) {
  const nodes = nodesOf(tree);
  const definitions = nodes.filter(({ type }) => type === 'definition');
  const facts = Object.fromEntries(KINDS.map((kind) => [kind, []]));
  for (const node of nodes) {
    const start = node.position?.start;
    // Bare addresses are left as text on purpose.
    if (!start || (node.type === 'link' && isBare(node, markdown))) continue;
    const range = `${start.line}-${lastLineOf(node)}`;
    const target = node.url ?? definitions.find((each) => each.identifier === node.identifier)?.url;
    const kind = /^(?:link|image)/.test(node.type) ? 'link' : node.type;
    const describe = {
      heading: () => `${range} depth ${node.depth}`,
      code: () => `${range} ${node.lang} ${node.value.trimEnd()}`,
      table: () => `${range} ${node.children.length} rows`,
      listItem: () => range,
      inlineCode: () => `${start.line} ${node.value.replace(/\s+/g, ' ').trim()}`,
      link: () => `${start.line} ${target}`,
      html: () => `${start.line} ${node.value.replace(/\s+/g, ' ').trim()}`,
    }[kind];
    if (describe) facts[kind].push(describe());
  }
  return facts;
}

/** remark lets a block run on over empty lines, and an item in a quote up to the next marker. */
function lastLineWithText(node, lines) {
  const child = ['list', 'listItem'].includes(node.type) ? node.children.at(-1) : undefined;
  if (child) return lastLineWithText(child, lines);
  let last = node.position.end.line;
  while (last > node.position.start.line && /^[\s>]*$/.test(lines[last - 1] ?? '')) last--;
  return last;
}

function isBare({ position: { start } }, markdown) {
  return start.offset !== undefined && !'[<'.includes(markdown[start.offset]);
}

/** The facts by our parser, and by remark's own with GitHub's extensions. */
export function bothParsers(markdown) {
  const lines = markdown.split('\n');
  return {
    ours: factsOf(parseMarkdown(markdown), markdown, (node) => node.position.end.line),
    stock: factsOf(stock.parse(markdown), markdown, (node) => lastLineWithText(node, lines)),
  };
}
