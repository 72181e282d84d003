import type { Node } from 'mdast';
/** Detectors rely on lines and quoted text, so nodes have no columns, and neighbours share this. */
export declare function onLines(line: number, endLine: number): Node['position'];
export declare function linesOf(node: Node): {
    line: number;
    endLine: number;
};
