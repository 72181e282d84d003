import type { Node } from 'mdast';

let latest: Node['position'];

/** Detectors rely on lines and quoted text, so nodes have no columns, and neighbours share this. */
export function onLines(line: number, endLine: number): Node['position'] {
  if (latest?.start.line === line && latest.end.line === endLine) return latest;
  return (latest = { start: { line, column: 1 }, end: { line: endLine, column: 1 } });
}

export function linesOf(node: Node): { line: number; endLine: number } {
  return { line: node.position?.start.line ?? 1, endLine: node.position?.end.line ?? 1 };
}
