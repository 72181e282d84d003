import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { sum } from '../../util/collections.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { endpointOf } from '../../model/access.js';
import { prepareExperiment, type Experiment } from '../../model/behaviour/experiment.js';
import { planOf } from '../../model/behaviour/plan.js';
import { ExperimentRunner } from '../../model/behaviour/runner.js';
import { skillName } from '../../model/behaviour/environment.js';
import { ModelClient } from '../../model/client.js';
import { ModelFailure } from '../../model/failure.js';
import type { Behaviour, BehaviourReport, RunPlan } from '../../model/behaviour/behaviour.js';
import { formatBehaviour } from '../../report/behaviour-formats.js';
import { planMessages } from '../../report/behaviour-phrases.js';
import { inert, inertJson } from '../../report/inert.js';
import { maskCredentials } from '../../rubric/redact.js';
import { relativePath } from '../../source/folder.js';
import { plural } from '../../util/text.js';
import { progressOn } from '../progress.js';
import { EXIT, wantsColour, type Output, type Terminal } from '../terminal.js';
import { openTestSetup, type TestFlags, type TestSetup } from './setup.js';
import { initScenarios } from './init.js';

const RESULTS = '.skill-scorecard';

/** Gives the exit code. */
export async function runTest(path: string, flags: TestFlags, terminal: Terminal): Promise<number> {
  const { stdout, stderr } = terminal;
  const setup = await openTestSetup(path, flags, terminal);
  if (flags.init) {
    print(stdout, await initScenarios(setup));
    return EXIT.passed;
  }
  const experiments = experimentsOf(setup, path);
  const plans: RunPlan[] = [];
  for (const experiment of experiments) {
    const plan = await planOf(experiment, setup.options);
    plans.push({ ...plan, path: setup.displayPath(plan.path) });
  }
  const calls = sum(plans.map((plan) => plan.calls));
  if (flags.dryRun) {
    if (flags.format === 'json')
      stdout.write(`${inertJson({ version: 1, calls, skills: plans })}\n`);
    else print(stdout, describePlans(plans, calls, setup));
    return EXIT.passed;
  }
  if (calls > 0) checkAccess(setup);
  const folder = await makeFolder(flags.out, terminal.cwd);
  print(stderr, describePlans(plans, calls, setup));

  const report = await runAll(setup, experiments, sum(plans.map(({ runs }) => runs)), terminal);
  const view = { colour: wantsColour(terminal), columns: stdout.columns };
  stdout.write(formatBehaviour(flags.format, report, view));
  for (const format of ['json', 'html'] as const)
    await writeFile(join(folder, `behaviour.${format}`), formatBehaviour(format, report));
  const page = relativePath(terminal.cwd, join(folder, 'behaviour.html'));
  print(stderr, [`Saved every trace in ${page}, and in behaviour.json beside it.`]);
  if (report.passed) return EXIT.passed;
  if (report.skills.some(({ behaviour }) => behaviour?.minimum?.verdict === 'missed'))
    return EXIT.failed;
  throw new UsageError('too many runs errored to give a result; run again to resume');
}

function experimentsOf({ skills, catalogue, options }: TestSetup, path: string): Experiment[] {
  if (options.models.length === 0)
    throw new UsageError('there is no agent to run scenarios; give --model provider/model-id');
  const experiments = skills.flatMap(
    (skill) => prepareExperiment(skill, catalogue, options.settings) ?? [],
  );
  if (experiments.length > 0) return experiments;
  throw new UsageError(
    `there is no scenario with a prompt in ${path}; fill in evals/scenarios.yml, which --init drafts`,
  );
}

function describePlans(plans: readonly RunPlan[], calls: number, { options }: TestSetup): string[] {
  const cap = options.settings['model-max-calls'];
  const lines = plans.flatMap((plan) => [
    plan.path,
    ...planMessages(plan).map((each) => `  ${each}`),
  ]);
  const remedy = 'raise model-max-calls, or run again to resume';
  if (plans.length > 1) lines.push(`About ${plural(calls, 'call')} in all.`);
  if (calls > cap) lines.push(`That is over the cap of ${plural(cap, 'call')}: ${remedy}.`);
  return lines;
}

/** Checks every model's key first, so that no calls are paid for in a run that cannot finish. */
function checkAccess({ options }: TestSetup): void {
  for (const model of options.models) {
    const endpoint = endpointOf(model, options);
    if (endpoint instanceof ModelFailure) throw new UsageError(`${model}: ${endpoint.message}`);
  }
}

async function runAll(
  { skills, options, displayPath }: TestSetup,
  experiments: readonly Experiment[],
  total: number,
  terminal: Terminal,
): Promise<BehaviourReport> {
  const client = new ModelClient(options);
  const progress = progressOn(terminal, 'Runs', { isLogged: true });
  const results = [];
  let done = 0;
  progress.start();
  for (const experiment of experiments) {
    const { skill } = experiment;
    const behaviour = await new ExperimentRunner(experiment, client, options.settings, () => {
      progress.update(++done, total);
    }).run();
    const name = maskCredentials(skillName(skill));
    results.push({ path: displayPath(skill.path), name, behaviour });
  }
  progress.clear();
  const untested = skills.length - experiments.length;
  return {
    version: 1,
    passed: results.every(({ behaviour }) => isPassed(behaviour)),
    skills: results,
    usage: client.usage,
    notes: [
      ...(untested > 0 ? [`Left out ${plural(untested, 'skill')} with no scenarios.`] : []),
      ...client.notes,
    ],
  };
}

function isPassed({ minimum, agents }: Behaviour): boolean {
  return minimum ? minimum.verdict === 'met' : agents.every(({ passRate }) => passRate !== null);
}

/** Made before the run, so that a folder that cannot be written costs no calls. */
async function makeFolder(out: string | undefined, cwd: string): Promise<string> {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const folder = resolve(cwd, out ?? join(RESULTS, 'runs', stamp));
  try {
    await mkdir(folder, { recursive: true });
    if (!out) await writeFile(join(folder, '.gitignore'), '*\n');
  } catch (error) {
    throw new UsageError(`cannot save the traces: ${messageOf(error)}; give another --out`);
  }
  return folder;
}

function print(output: Output, lines: readonly string[]): void {
  output.write(lines.map((line) => `${inert(line)}\n`).join(''));
}
