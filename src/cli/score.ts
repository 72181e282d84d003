import { buffer } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import type { Configuration } from '../config/configuration.js';
import { UsageError } from '../errors.js';
import { FORMATS, formatReport, type Format } from '../report/formats.js';
import type { Report } from '../report/report.js';
import { review, reviewText } from '../review.js';
import { gitBase } from '../source/git.js';
import { relocate } from './relocate.js';
import { EXIT, type Invocation, type Terminal } from './terminal.js';
import {
  configure,
  findAbove,
  openWorkspaces,
  type SettingFlags,
  type Workspace,
} from './workspace.js';

interface ScoreFlags {
  rubric?: string;
  threshold?: string;
  gate?: string;
  agents?: string;
  lang?: string;
  config?: string;
  base?: string;
  format: Format;
}

interface Reviewed {
  report: Report;
  configuration: Configuration;
}

export function addScoreCommand(program: Command, invocation: Invocation): void {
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
    .option('--gate <gate>', 'threshold, regressions or off')
    .option('--agents <agents>', 'the agents that the skills are for, comma-separated', append)
    .option('--config <file>', 'the config file (default: .github/skill-scorecard.yml)')
    .action(async (paths: string[], flags: ScoreFlags) => {
      const { terminal } = invocation;
      const { report, configuration } = paths.includes('-')
        ? await scoreInput(paths, flags, terminal)
        : await scorePaths(paths, flags, terminal);
      const view = {
        rubrics: configuration.rubrics,
        colour: wantsColour(terminal),
        columns: terminal.stdout.columns,
      };
      terminal.stdout.write(await formatReport(flags.format, report, view));
      if (!report.passed) invocation.exitCode = EXIT.failed;
    });
}

async function scoreInput(
  paths: string[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<Reviewed> {
  if (paths.length > 1 || flags.base) {
    throw new UsageError(
      '- reads one skill from standard input; give it without other paths or --base',
    );
  }
  const { cwd } = terminal;
  const configuration = await configure(findAbove(cwd, '.git') ?? cwd, cwd, settingsOf(flags));
  return { report: await reviewText(await buffer(terminal.stdin), configuration), configuration };
}

async function scorePaths(
  paths: string[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<Reviewed> {
  let whole: Reviewed | undefined;
  for (const workspace of await openWorkspaces(paths, terminal.cwd, settingsOf(flags))) {
    const base = flags.base === undefined ? undefined : await baseOf(workspace, flags.base);
    const report = relocate(await review({ ...workspace, base }), workspace.root, terminal.cwd);
    whole = whole ? { ...whole, report: merge(whole.report, report) } : { ...workspace, report };
  }
  if (!whole || (!flags.base && whole.report.skills.length + whole.report.skipped.length === 0)) {
    throw new UsageError(
      `there is no SKILL.md in ${paths.join(', ') || 'this folder'}; give a skill or a folder of skills`,
    );
  }
  return whole;
}

async function baseOf({ root, isRepository }: Workspace, ref: string) {
  if (!isRepository)
    throw new UsageError(`--base needs a git repository, and ${root} is not in one`);
  const { source, changes } = await gitBase(root, ref);
  return { changes, open: () => Promise.resolve(source) };
}

function settingsOf({ config, rubric, threshold, gate, agents, lang }: ScoreFlags): SettingFlags {
  return { config, overrides: { rubric, threshold, gate, agents, language: lang } };
}

function merge(first: Report, second: Report): Report {
  if (first.rubrics.join() !== second.rubrics.join()) {
    throw new UsageError(
      'these paths lie in repositories that use different rubrics; give --rubric',
    );
  }
  return {
    ...first,
    passed: first.passed && second.passed,
    skills: [...first.skills, ...second.skills],
    removed: [...first.removed, ...second.removed],
    skipped: [...first.skipped, ...second.skipped],
    notes: [...first.notes, ...second.notes],
  };
}

function wantsColour({ env, stdout }: Terminal): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb';
}
