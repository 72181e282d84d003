import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Request } from '../exchange.js';
/** All that an agent can see and reach in a run. */
export interface Stage {
    system: string;
    tools: Request['tools'];
    /** The skill under test. Absent in a run without it. */
    name: string | undefined;
    /** Only a user can invoke it, so it is loaded from the start and activation is not observed. */
    isInvoked: boolean;
    neighbours: string[];
    instructions: string;
    read(path: string): string | undefined;
}
export declare function stagesOf(skill: Skill, catalogue: Catalogue): Record<'with' | 'without', Stage>;
export declare function cutToSize(text: string): string;
export declare function skillName({ name, folder }: SkillDocument): string;
