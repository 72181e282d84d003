import { findingsByModel, reasonsByModel } from '../../src/review/queries.js';
import type { Scorecard } from '../../src/rubric/scorecard.js';
import type { Run } from './run.js';
import type { Row } from '../table.js';

/** A line for each thing that the model changed or said, and for each answer that was set aside. */
export function gradingTable(runs: readonly Run[]): Row[] {
  return runs.flatMap(({ row: { repo, skill_dir }, result }) => {
    const { scorecards = [], notes = [] } = result?.opinion ?? {};
    const lines = scorecards.flatMap((card) => {
      const repeatable = result?.scorecards.find(({ rubric }) => rubric === card.rubric);
      return linesOf(card, repeatable ?? card).map((line) => ({ rubric: card.rubric, ...line }));
    });
    const remarks = notes.map((text) => ({ what: 'note', text }));
    return [...lines, ...remarks].map((line) => ({ repo, skill_dir, ...line }));
  });
}

function linesOf(card: Scorecard, repeatable: Scorecard): Row[] {
  const cleared = repeatable.findings.filter(({ rule }) => card.outcomes[rule] === 'passed');
  return [
    { what: 'score', text: `${repeatable.score} without the model, ${card.score} with it` },
    ...reasonsByModel(card).map((text) => ({ what: 'points', text })),
    ...cleared.map(({ rule, message }) => ({ what: 'cleared', text: message, rule })),
    ...findingsByModel(card).map(({ rule, message, evidence, fix }) => ({
      what: fix ? 'rewrite' : 'finding',
      text: message,
      rule,
      quote: evidence,
      rewrite: fix?.text,
    })),
  ];
}
