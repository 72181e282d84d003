import { estimateTokens } from '../wording/token-count.js';
import { type Skill } from '../../skill/skill.js';
export { estimateTokens };
/** Estimates: say "about" wherever they are shown. */
export interface TokenCost {
    /** The name and description, which are in every conversation. */
    always: number;
    /** The body, loaded when the skill is chosen. */
    onTrigger: number;
    /** The bundled Markdown, if the agent read all of it. */
    onDemand: number;
}
export declare const tokenCostOf: (subject: Skill) => TokenCost;
