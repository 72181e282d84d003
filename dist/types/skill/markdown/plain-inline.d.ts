import type { PhrasingContent } from 'mdast';
/**
 * A short cut for most blocks, whose only markup is code and bold text. Undefined when the text
 * needs the parser. `firstLine` is the line that it starts on.
 */
export declare function plainPhrasingOf(text: string, firstLine: number, hasDefinitions: boolean): PhrasingContent[] | undefined;
