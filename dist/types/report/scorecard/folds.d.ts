import { type Blocks } from '../markdown.js';
import { type Subject } from './findings.js';
export declare function findingsOf(subject: Subject): Blocks;
export declare function otherRubrics(subject: Subject): Blocks;
export declare function opinionOf(subject: Subject): Blocks;
