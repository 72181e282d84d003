import type { SkillResult } from '../report/report.js';
import { maskCredentials, redactorFor } from '../rubric/redact.js';
import type { Scorecard } from '../rubric/scorecard.js';
import type { Skill } from '../skill/skill.js';

/** Masks what a result quotes outside its findings, which are masked as they are made. */
export function withCredentialsMasked(result: SkillResult, skill: Skill): SkillResult {
  const own = redactorFor([skill]);
  // A measure may quote a neighbour too, whose credentials are known only by their form.
  const mask = (text: string) => maskCredentials(own.mask(text));
  const masked = (card: Scorecard): Scorecard => {
    const json = JSON.stringify(card.measures);
    if (mask(json) === json) return card;
    const measures = JSON.parse(json, (_, value: unknown) =>
      typeof value === 'string' ? mask(value) : value,
    ) as Scorecard['measures'];
    return { ...card, measures };
  };
  const { name, scorecards, opinion } = result;
  return {
    ...result,
    name: mask(name),
    scorecards: scorecards.map(masked) as SkillResult['scorecards'],
    ...(opinion && { opinion: { ...opinion, scorecards: opinion.scorecards.map(masked) } }),
  };
}
