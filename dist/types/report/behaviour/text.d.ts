import type { Pen } from '../text/pen.js';
import type { Behaviour } from './behaviour.js';
/** The matrix for a terminal, as paragraphs of lines. */
export declare function behaviourParagraphs(pen: Pen, behaviour: Behaviour): string[][];
