import { estimateTokenCount } from 'tokenx';
import { oncePer, sum } from '../../collections.js';
import { isMarkdown } from '../../paths.js';
import type { Skill } from '../../skill/skill.js';

/** Estimates: say "about" wherever they are shown. */
export interface TokenCost {
  /** The name and description, which are in every conversation. */
  always: number;
  /** The body, loaded when the skill is chosen. */
  onTrigger: number;
  /** The bundled Markdown, if the agent read all of it. */
  onDemand: number;
}

export function estimateTokens(text: string): number {
  return estimateTokenCount(text);
}

export const tokenCostOf = oncePer((skill: Skill): TokenCost => ({
  always: estimateTokens(`${skill.name ?? ''} ${skill.description ?? ''}`.trim()),
  onTrigger: estimateTokens(skill.body.trim()),
  onDemand: sum(
    skill.files.map((file) => (isMarkdown(file.path) ? estimateTokens(file.text ?? '') : 0)),
  ),
}));
