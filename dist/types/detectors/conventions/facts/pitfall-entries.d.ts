import type { Passage } from '../../../skill/markdown/outline.js';
import { type Skill } from '../../../skill/skill.js';
export interface PitfallEntry {
    passage: Passage;
    /** `theoretical`: it foresees a failure and names none. `generic`: it only urges care. */
    kind: 'concrete' | 'theoretical' | 'generic';
    hasRecovery: boolean;
}
export interface PitfallSection {
    /** The line of the first such heading or label. */
    line: number;
    entries: PitfallEntry[];
}
/** What stands under a heading or label such as Gotchas, Pitfalls or Troubleshooting. */
export declare const pitfallSectionOf: (skill: Skill) => PitfallSection | undefined;
