import type { PhrasingContent, RootContent } from 'mdast';
/** As a code node's `data`, keeps it exactly as it is. */
export declare const VERBATIM: {};
/** A copy of a block in which no text can act. */
export declare function defuse(node: RootContent): RootContent;
export declare function defusePhrasing(nodes: readonly PhrasingContent[], inTable?: boolean): PhrasingContent[];
