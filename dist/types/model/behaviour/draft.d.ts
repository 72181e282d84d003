import type { Skill } from '../../skill/skill.js';
import type { ModelClient } from '../client.js';
/** The protocol's set, with what the skill itself supplies: its quoted requests and prohibitions. */
export declare function draftFromText(skill: Skill): string;
export declare function draftWithModel(client: ModelClient, model: string, skill: Skill): Promise<string>;
