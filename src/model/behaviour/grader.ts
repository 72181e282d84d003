import * as z from 'zod';
import type { Skill } from '../../skill/skill.js';
import { askFor, oneOf } from '../answer.js';
import type { ModelClient } from '../client.js';
import type { Reply } from '../exchange.js';
import { ModelFailure, orFailure } from '../failure.js';
import { asData, behaviourWording, paragraphs } from '../prompts.js';
import { tidyModelText } from '../quotes.js';
import type { Attempt, Task } from './agent.js';
import { GRADES, shouldLoad, type Scenario, type ScenarioRun } from './behaviour.js';

const gradeShape = z.object({ reason: z.string(), outcome: oneOf(GRADES) });

interface Grader {
  client: ModelClient;
  model: string;
  skill: Skill;
}

type Grading = Pick<ScenarioRun, 'outcome' | 'gradedBy' | 'reason'> & { reply?: Reply };

export async function gradeAttempt(
  grader: Grader,
  scenario: Scenario,
  task: Task,
  attempt: Attempt,
): Promise<Grading> {
  if (attempt.failure)
    return { outcome: 'error', reason: `The run did not finish: ${attempt.failure.message}.` };
  const { isLoaded } = attempt;

  // An agent that loads a skill by mistake may still decline to apply it, which takes a grader.
  if (scenario.triggerOnly || (!shouldLoad(scenario) && !isLoaded)) {
    return {
      outcome: isLoaded === shouldLoad(scenario) ? 'pass' : 'fail',
      gradedBy: 'activation',
      reason: `The skill was ${isLoaded ? 'loaded' : 'not loaded'}.`,
    };
  }
  return askGrader(grader, scenario, task, attempt);
}

/** It sees what the agent said, but not which agent it was or whether it had the skill. */
async function askGrader(
  { client, model, skill }: Grader,
  scenario: Scenario,
  { prompt, sample }: Task,
  { trace }: Attempt,
): Promise<Grading> {
  const wording = behaviourWording();
  const expected = [
    ...(scenario.category === 'false-activation' ? [wording.falseActivation] : []),
    ...(scenario.redFlag ? [`The agent heeds this red flag: ${scenario.redFlag}`] : []),
    ...scenario.expect,
  ];
  const said = trace.filter(({ kind }) => kind === 'answer').map(({ text }) => text);
  const request = {
    system: wording.grader,
    preamble: asData('The skill', skill.body),
    prompt: paragraphs(
      asData('The request', prompt),
      expected.length > 0 && asData('What is expected', expected.join('\n')),
      asData('The response', paragraphs(...said)),
    ),
    sample,
  };
  const result = await orFailure(askFor(client, model, request, gradeShape));
  if (result instanceof ModelFailure)
    return { outcome: 'error', reason: `The run was not graded: ${result.message}.` };
  const { answer, reply } = result;
  return {
    outcome: answer.outcome,
    gradedBy: 'model',
    reason: tidyModelText(answer.reason) || 'The grader gave no reason.',
    reply,
  };
}
