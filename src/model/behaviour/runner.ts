import pLimit, { type LimitFunction } from 'p-limit';
import type { Settings } from '../../config/settings.js';
import { sum } from '../../util/collections.js';
import { compareText } from '../../util/text.js';
import type { ModelClient } from '../client.js';
import { digestOf } from '../digest.js';
import type { Reply } from '../exchange.js';
import { protocol } from '../prompts.js';
import { runAgent } from './agent.js';
import type { Behaviour, Cell, ModelVersion, Row, ScenarioRun, Trial } from './behaviour.js';
import type { Case, Experiment } from './experiment.js';
import { gradeAttempt } from './grader.js';
import { notesOnRuns, shortfallsOf } from './run-notes.js';
import { minimumOf, summaryOf, trialOf } from './tally.js';

/** Runs one experiment. */
export class ExperimentRunner {
  private readonly limit: LimitFunction;
  private readonly replies: { role: 'agent' | 'grader'; model: string; reply: Reply }[] = [];

  constructor(
    private readonly experiment: Experiment,
    private readonly client: ModelClient,
    private readonly settings: Settings,
    private readonly onRun?: () => void,
  ) {
    // Few runs are under way at once, so a cap or an interruption leaves few of them half done.
    this.limit = pLimit(settings['model-concurrency']);
  }

  async run(): Promise<Behaviour> {
    const { cases, agents, grader, runs, temperature, environments, overrides, notes } =
      this.experiment;
    const rows = await Promise.all(cases.map((each) => this.rowOf(each)));
    const summaries = agents.map((agent) => summaryOf(agent, rows));
    const scenarios = cases.map(({ scenario }) => scenario);
    const minimum = this.settings['min-pass-rate'];
    return {
      rows,
      agents: summaries,
      shortfalls: shortfallsOf(scenarios, agents.length, runs),
      minimum: minimum === undefined ? minimum : minimumOf(parseFloat(minimum), summaries),
      notes: [...notes, ...overrides.notesFor(agents), ...notesOnRuns(rows)],
      method: {
        protocol: protocol().name,
        date: new Date().toISOString().slice(0, 10),
        runs,
        temperature,
        prompt: environments.with.system,
        agents: agents.map((agent) => this.versionOf('agent', agent)),
        grader: this.versionOf('grader', grader),
      },
    };
  }

  private async rowOf(testCase: Case): Promise<Row> {
    const cellOf = async (agent: string): Promise<Cell> => {
      const [trial, withoutSkill] = await Promise.all([
        this.trial(testCase, agent, false),
        testCase.hasBaseline ? this.trial(testCase, agent, true) : undefined,
      ]);
      return { agent, ...trial, withoutSkill };
    };
    const { scenario, change } = testCase;
    return { scenario, change, cells: await Promise.all(this.experiment.agents.map(cellOf)) };
  }

  private async trial(testCase: Case, agent: string, isBaseline: boolean): Promise<Trial> {
    const runs = Array.from({ length: this.experiment.runs }, (_, index) =>
      this.limit(() => this.runOnce(testCase, agent, isBaseline, index + 1)),
    );
    return trialOf(await Promise.all(runs));
  }

  private async runOnce(
    { scenario, message }: Case,
    agent: string,
    isBaseline: boolean,
    run: number,
  ): Promise<ScenarioRun> {
    const { client } = this;
    const { skill, environments, grader, temperature, overrides } = this.experiment;
    const environment = isBaseline ? environments.without : environments.with;
    const sample = `${agent} ${isBaseline ? 'without' : 'with'} ${run}`;
    const task = { prompt: message, temperature, sample, triggerOnly: scenario.triggerOnly };
    const attempt = await runAgent(client, agent, environment, task);
    const { trace, replies, isLoaded, failure } = attempt;
    const grading = { client, model: grader, skill };
    const { reply, ...grade } = await gradeAttempt(grading, scenario, task, attempt);
    for (const each of replies) this.replies.push({ role: 'agent', model: agent, reply: each });
    if (reply) this.replies.push({ role: 'grader', model: grader, reply });
    this.onRun?.();
    const isObserved = !isBaseline && !environment.isPreloaded && (isLoaded || !failure);
    return overrides.apply(
      { scenario: scenario.id, agent, run, 'without-skill': isBaseline },
      {
        ...grade,
        activated: isObserved ? isLoaded : undefined,
        trace,
        // It starts with a letter so that YAML reads it as text.
        digest: `t${digestOf([message, trace], 11)}`,
        tokens: sum(replies.map((each) => each.inputTokens + each.outputTokens)),
        milliseconds: sum(replies.map((each) => each.milliseconds)),
      },
    );
  }

  private versionOf(role: 'agent' | 'grader', model: string): ModelVersion {
    const own = this.replies.filter((each) => each.role === role && each.model === model);
    return {
      model,
      versions: [...new Set(own.map(({ reply }) => reply.modelVersion))].sort(compareText),
      released: this.settings['model-release-dates'][model],
      ...(role === 'agent' &&
        own.some(({ reply }) => reply.ownTemperature) && { ownTemperature: true }),
    };
  }
}
