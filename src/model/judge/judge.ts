import { groupBy } from '../../util/collections.js';
import { estimateTokens } from '../../analysis/language/token-count.js';
import { MODEL_MARKS, type Opinion } from './opinion.js';
import type { Assessment } from '../../rubric/assess.js';
import { scorecardOf } from '../../rubric/score.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Skill } from '../../skill/skill.js';
import { formatNumber, quote, quotedList } from '../../util/text.js';
import { askFor } from '../answer.js';
import type { ModelClient } from '../client.js';
import { ModelFailure, orFailure } from '../failure.js';
import { judgeRules } from '../prompts.js';
import {
  answersShape,
  byId,
  questionsOf,
  requestFor,
  unansweredIn,
  type Answers,
} from './questions.js';
import { rewriteRequest, rewritesShape, rewrittenFindings, targetsOf } from './rewrites.js';
import { markedRatio } from './sections.js';
import { checkedMarks, withVerdicts, type Discard } from './verdicts.js';

interface Judge {
  client: ModelClient;
  model: string;
}

/** A model's second opinion of a skill, under each rubric. `cards` are the repeatable scorecards. */
export async function judgeSkill(
  judge: Judge,
  skill: Skill,
  scored: readonly Scored[],
  cards: readonly Scorecard[],
): Promise<Opinion> {
  const { model } = judge;
  const most = judgeRules().limits.skillTokens;
  if (skill.refusal || estimateTokens(skill.text) > most) {
    const why = skill.refusal ? 'it could not be read' : `it is over ${formatNumber(most)} tokens`;
    return { model, scorecards: [], notes: [`The skill was not sent to the model: ${why}.`] };
  }
  const opinions = await Promise.all(
    scored.map(async (each, index) => {
      const notes: string[] = [];
      // Suggestions come from the gating rubric alone, so only it has rewrites.
      const card = await judgeRubric(judge, each, cards[index] ?? scorecardOf(each), !index, notes);
      return { card, notes };
    }),
  );
  return {
    model,
    scorecards: opinions.flatMap(({ card }) => card ?? []),
    notes: opinions.flatMap(({ notes }) => notes),
  };
}

async function judgeRubric(
  judge: Judge,
  scored: Scored,
  repeatable: Scorecard,
  hasRewrites: boolean,
  notes: string[],
): Promise<Scorecard | undefined> {
  const { client, model } = judge;
  const rubric = quote(scored.rubric.id);
  const questions = questionsOf(scored, repeatable);
  let answers: Answers = {};
  if (questions) {
    const request = requestFor(scored, questions);
    const result = await orFailure(askFor(client, model, request, answersShape(questions)));
    if (result instanceof ModelFailure) {
      notes.push(`No second opinion under ${rubric}: ${result.message}.`);
      return undefined;
    }
    answers = result.answer;
    const unanswered = unansweredIn(questions, answers);
    if (unanswered.length > 0)
      notes.push(`Under ${rubric}, no answer on ${quotedList(unanswered)}.`);
  }
  const lead = `Under ${rubric}, set aside an answer on`;
  const { marks, judged } = withDiscardNotes(notes, lead, (discard) => ({
    marks: checkedMarks(scored, byId(answers.dimensions), discard),
    judged: withVerdicts(scored, byId(answers.criteria), model, discard),
  }));
  const assessments = hasRewrites ? await withRewrites(judge, scored, judged, notes) : judged;
  if (!questions && assessments === judged) return undefined;
  const points = Object.fromEntries(marks.map((mark) => [mark.dimension, mark.points]));
  const card = scorecardOf({ ...scored, assessments }, points);
  const measures = {
    ...card.measures,
    ...markedRatio(questions?.sections ?? [], byId(answers.sections)),
    ...(marks.length > 0 && { [MODEL_MARKS]: marks }),
  };
  return { ...card, measures };
}

/** Gives back `judged` itself when no rewrite is offered. */
async function withRewrites(
  { client, model }: Judge,
  repeatable: Scored,
  judged: Assessment[],
  notes: string[],
): Promise<Assessment[]> {
  const targets = targetsOf(repeatable.skill, judged);
  if (targets.length === 0) return judged;
  const request = rewriteRequest(repeatable.skill, targets);
  const result = await orFailure(askFor(client, model, request, rewritesShape(targets)));
  if (result instanceof ModelFailure) {
    notes.push(`No rewrites: ${result.message}.`);
    return judged;
  }
  const rewritten = withDiscardNotes(notes, 'Set aside the rewrite of', (discard) =>
    rewrittenFindings(repeatable, targets, result.answer, model, discard),
  );
  if (rewritten.size === 0) return judged;
  return judged.map((assessment) => ({
    ...assessment,
    findings: assessment.findings.map((finding) => rewritten.get(finding) ?? finding),
  }));
}

/** Runs checks, and adds one note for each reason that they discarded something. */
function withDiscardNotes<Result>(
  notes: string[],
  lead: string,
  check: (discard: Discard) => Result,
): Result {
  const discarded: { id: string; why: string }[] = [];
  const result = check((id, why) => discarded.push({ id, why }));
  for (const [why, items] of groupBy(discarded, (each) => each.why)) {
    notes.push(`${lead} ${quotedList([...new Set(items.map(({ id }) => id))])}: ${why}.`);
  }
  return result;
}
