import type { Passage } from '../../../skill/markdown/outline.js';
import { type Skill } from '../../../skill/skill.js';
export interface PitfallSection {
    /** The line of the first such heading or label. */
    line: number;
    entries: Passage[];
}
/** What stands under a heading or label such as Gotchas, Pitfalls or Troubleshooting. */
export declare const pitfallSectionOf: (skill: Skill) => PitfallSection | undefined;
/** Whether an entry names a failure that could be tested. */
export declare function isConcrete(skill: Skill, entry: Passage): boolean;
/** Whether it foresees a failure, named or not. Any other only urges care. */
export declare function foreseesFailure(skill: Skill, entry: Passage): boolean;
export declare function hasRecovery(skill: Skill, entry: Passage): boolean;
