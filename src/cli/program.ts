import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../util/errors.js';
import { inert } from '../report/inert.js';
import type { BehaviourFormat } from '../report/behaviour-formats.js';
import type { FixFlags } from './fix/run.js';
import type { InitFlags } from './init/run.js';
import type { TestFlags } from './test/setup.js';
import { score, type ScoreFlags } from './score.js';
import { EXIT, type Terminal } from './terminal.js';
import { FORMATS } from '../report/formats.js';
import { DEFAULT_CONFIG_PATH } from '../config/settings.js';

const CONFIG_HELP = `the config file (default: ${DEFAULT_CONFIG_PATH})`;

/** A command in progress. It sets `exitCode` unless all went well. */
interface Invocation {
  terminal: Terminal;
  exitCode: number;
}

/** Runs the command line and gives its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const invocation: Invocation = { terminal, exitCode: EXIT.passed };
  const program = new Command('skill-scorecard')
    .description('Reviews agent skills (SKILL.md files).')
    .version(manifest.version)
    .addHelpText(
      'after',
      '\nExit codes: 0 the gate passed, 1 it failed, 2 the command could not run.',
    )
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      // These quote the arguments, which in a workflow may be a pull request's file names.
      outputError: (text, write) => {
        write(`${inert(text.trimEnd().replace('\n(Did you mean', ' (did you mean'))}\n`);
      },
    });
  addInitCommand(program, invocation);
  addScoreCommand(program, invocation);
  addFixCommand(program, invocation);
  addTestCommand(program, invocation);
  addExplainCommand(program, invocation);
  try {
    await program.parseAsync(args, { from: 'user' });
    return invocation.exitCode;
  } catch (error) {
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? EXIT.passed : EXIT.couldNotRun;
    terminal.stderr.write(`${inert(`error: ${messageOf(error)}`)}\n`);
    return EXIT.couldNotRun;
  }
}

function addScoreCommand(program: Command, invocation: Invocation): void {
  const append = (value: string, earlier?: string) => (earlier ? `${earlier},${value}` : value);
  program
    .command('score')
    .description('score skills and check them against the threshold')
    .argument('[paths...]', 'SKILL.md files, folders, or - for standard input (default: .)')
    .option('--rubric <rubrics>', 'ids or YAML files, comma-separated; the first gates', append)
    .option('--threshold <grade>', 'the lowest passing grade, or a percentage such as 75%')
    .addOption(new Option('--format <format>', 'the report').choices(FORMATS).default('text'))
    .option('--lang <language>', 'en or zh, for rubrics that have a translation')
    .option('--base <ref>', 'score only what changed since this git ref, and compare')
    .option('--force-exclude', 'apply the excludes to skills that are named too, as a hook needs')
    .option('--gate <gate>', 'threshold, regressions or off')
    .option('--agents <agents>', 'the agents that the skills are for, comma-separated', append)
    .option('--model <provider/id>', 'a model for a second opinion, shown beside the grade')
    .option('--model-base-url <url>', "the provider's endpoint, if not its usual one")
    .option('--config <file>', CONFIG_HELP)
    .action(async (paths: string[], flags: ScoreFlags) => {
      invocation.exitCode = await score(paths, flags, invocation.terminal);
    });
}

// The other commands import their code when they run, so that `score` starts without it.

function addInitCommand(program: Command, { terminal }: Invocation): void {
  program
    .command('init')
    .description('write the workflow and a config file, and show what would block today')
    .option('--owner <account>', 'the GitHub account that hosts the action (default: looked for)')
    .action(async (flags: InitFlags) => {
      const { init } = await import('./init/run.js');
      await init(flags, terminal);
    });
}

function addFixCommand(program: Command, invocation: Invocation): void {
  program
    .command('fix')
    .description(
      'apply the fixes that keep the meaning, and check the result against the threshold',
    )
    .argument('[paths...]', 'SKILL.md files or folders (default: .)')
    .option('--unsafe', 'also apply the fixes that may change the meaning')
    .option('--dry-run', 'show the changes, and write nothing')
    .option('--rubric <rubric>', 'the id or YAML file of the rubric to follow')
    .option('--agents <agents>', 'the agents that the skills are for, comma-separated')
    .option('--config <file>', CONFIG_HELP)
    .action(async (paths: string[], flags: FixFlags) => {
      const { fixPaths } = await import('./fix/run.js');
      invocation.exitCode = await fixPaths(paths, flags, invocation.terminal);
    });
}

const TEST_FORMATS: BehaviourFormat[] = ['text', 'markdown', 'json', 'html'];

function addTestCommand(program: Command, invocation: Invocation): void {
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  program
    .command('test')
    .description("run a skill's scenarios on models, with and without the skill")
    .argument('<path>', 'a skill, or a folder of skills')
    .option('--model <provider/id>', 'an agent; repeat it for more', collect)
    .option('--model-base-url <url>', "the provider's endpoint, if not its usual one")
    .option('--grader <provider/id>', 'the model that grades (default: the first agent)')
    .option('--runs <count>', 'runs of each scenario on each agent (default: 3)')
    .option('--no-baseline', 'do not also run each scenario without the skill')
    .option('--min-pass-rate <percent>', 'fail unless every agent reaches this, such as 80%')
    .addOption(new Option('--format <format>', 'the report').choices(TEST_FORMATS).default('text'))
    .option('--out <folder>', 'where to save the traces (default: under .skill-scorecard/runs)')
    .option('--config <file>', CONFIG_HELP)
    .option('--dry-run', 'print the number of calls, and make none')
    .addOption(
      new Option('--init', 'draft evals/scenarios.yml, with a model if one is set').conflicts(
        'dryRun',
      ),
    )
    .action(async (path: string, flags: TestFlags) => {
      const { runTest } = await import('./test/run.js');
      invocation.exitCode = await runTest(path, flags, invocation.terminal);
    });
}

function addExplainCommand(program: Command, { terminal }: Invocation): void {
  program
    .command('explain')
    .description('show why a rule exists, how it is decided, and examples')
    .argument('<rule>', "a rule's id, as in a finding")
    .option('--rubric <rubrics>', 'look only in these ids or YAML files, comma-separated')
    .action(async (given: string, { rubric }: { rubric?: string }) => {
      const { explain } = await import('./explain.js');
      await explain(given, terminal, rubric);
    });
}
