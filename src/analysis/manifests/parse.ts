import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import type { ManifestValueType } from './formats.js';

/** A part of a file, in UTF-16 units. */
export interface TextRange {
  offset: number;
  length: number;
}

/** A value of a JSON or YAML manifest, with its place. The range of text includes its quotes. */
export interface ManifestValue extends TextRange {
  type: ManifestValueType;
  /** Set when it is text. */
  text?: string;
  /** Set when it is a field of an object. */
  key?: TextRange & { name: string };
  /** The fields of an object, or the items of a list. */
  children: ManifestValue[];
}

interface ParsedManifest {
  /** Absent when it does not parse. */
  root?: ManifestValue;
  /** The first syntax error, with the parser's name for it. */
  error?: { offset: number; code: string };
}

export const parseManifest = oncePer(({ path, text }: TextFile): ParsedManifest => {
  try {
    return path.endsWith('.json') ? parseJson(text) : parseYaml(text);
  } catch (error) {
    // The parsers recurse, so thousands of opening brackets overflow the stack.
    if (error instanceof RangeError) return { error: { offset: 0, code: 'TooDeep' } };
    throw error;
  }
});

/** A field of an object. Of two with one key, agents read the last. */
export function fieldOf(
  parent: ManifestValue | undefined,
  name: string,
): ManifestValue | undefined {
  return parent?.children.findLast(({ key }) => key?.name === name);
}

/** The items of a list, or else the one value. */
export function itemsOf(value: ManifestValue | undefined): ManifestValue[] {
  if (!value) return [];
  return value.type === 'list' ? value.children : [value];
}

function parseJson(text: string): ParsedManifest {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (first) return { error: { offset: first.offset, code: printParseErrorCode(first.error) } };
  return { root: tree && fromJson(tree) };
}

function fromJson(node: Node): ManifestValue {
  const { type, offset, length, children = [] } = node;
  if (type === 'property') {
    const [key, value] = children as [Node, Node];
    const name = String(key.value);
    return { ...fromJson(value), key: { name, offset: key.offset, length: key.length } };
  }
  const parts = { offset, length, children: children.map(fromJson) };
  if (type === 'string') return { type: 'text', text: String(node.value), ...parts };
  return { type: type === 'array' ? 'list' : type, ...parts };
}

function parseYaml(text: string): ParsedManifest {
  // The parser's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, { prettyErrors: false, uniqueKeys: false });
  const [first] = document.errors;
  if (first) return { error: { offset: first.pos[0], code: first.code } };
  return { root: fromYaml(document.contents) };
}

/** An alias is not followed, and counts as no value. */
function fromYaml(node: unknown): ManifestValue {
  const [offset = 0, end = offset] = (isNode(node) && node.range) || [];
  const range = { offset, length: end - offset };
  if (isSeq(node)) return { type: 'list', ...range, children: node.items.map(fromYaml) };
  if (isMap(node)) {
    const children = node.items.map(({ key, value }) => {
      const { text: name = '', offset, length } = fromYaml(key);
      return { ...fromYaml(value), key: { name, offset, length } };
    });
    return { type: 'object', ...range, children };
  }
  const value = isScalar(node) ? node.value : null;
  const type = typeof value;
  if (typeof value === 'string') return { type: 'text', ...range, text: value, children: [] };
  return { type: type === 'number' || type === 'boolean' ? type : 'null', ...range, children: [] };
}
