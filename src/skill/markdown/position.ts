import type { Node } from 'mdast';

/** Detectors rely on lines and quoted text, so columns are not tracked. */
export function onLines(line: number, endLine: number): Node['position'] {
  return { start: { line, column: 1 }, end: { line: endLine, column: 1 } };
}

export function linesOf(node: Node): { line: number; endLine: number } {
  return { line: node.position?.start.line ?? 1, endLine: node.position?.end.line ?? 1 };
}
