import { type Line } from './layout.js';
import type { Hit, TextFile } from './texts.js';
/** Whether a phrase is an order to the agent, and not a quotation, a warning or a description. */
export declare function isOrder(file: TextFile, hit: Hit): boolean;
/** Whether a command is there to be run. Inline code is how prose gives one, so it counts. */
export declare function isToBeRun(file: TextFile, hit: Hit): boolean;
export declare function isInlineCode(line: Line, offset: number): boolean;
export declare function isQuoted(line: Line, offset: number): boolean;
