import type { ClientOptions } from '../../model/client.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import type { Terminal } from '../terminal.js';
import type { TestFlags } from '../test.js';
/** The skills that `test` was pointed at, and how to reach the models. */
export interface Bench {
    /** Absolute. */
    root: string;
    skills: Skill[];
    catalogue: Catalogue;
    options: ClientOptions;
    /** A path from the root, as the user would write it. */
    shown: (path: string) => string;
}
export declare function openBench(path: string, flags: TestFlags, terminal: Terminal): Promise<Bench>;
