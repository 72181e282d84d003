import type { Outline, Passage } from '../../skill/markdown/outline.js';
/** Whether it opens a list item or is a row of a table. */
export declare function isEntry({ item, kind }: Passage): boolean;
export declare function endsInColon({ text }: Passage): boolean;
/** The passage that leads with a colon into what starts on a line. */
export declare function introductionAbove({ passages }: Outline, line: number): Passage | undefined;
