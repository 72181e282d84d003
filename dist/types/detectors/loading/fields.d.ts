import type { Fix, LineEdit } from '../../skill/edits.js';
import type { Skill } from '../../skill/skill.js';
import { type Inconclusive } from '../detector.js';
/** How a rule about a field ends when the skill has no text for it. */
export declare function withoutField(skill: Skill, key: string): Inconclusive;
export declare function asFix(edit: LineEdit | undefined, safe: boolean): Fix | undefined;
/** What YAML made of a value, for a message. */
export declare function kindOf(value: unknown): string;
