import { buffer } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import type { Configuration } from '../config/configuration.js';
import { UsageError } from '../util/errors.js';
import { createEnricher } from '../review/enricher.js';
import { formatReport, FORMATS, type Format } from '../report/formats.js';
import { jsonPieces } from '../report/json.js';
import type { Report } from '../review/report.js';
import { review, reviewText } from '../review/review.js';
import { gitBase } from '../source/git.js';
import { progressOn } from './progress.js';
import { isEmpty, mergeReports, withPathsFromCwd } from './reports.js';
import { EXIT, wantsColour, type Invocation, type Terminal } from './terminal.js';
import { configureAt, openWorkspaces, type SettingFlags, type Workspace } from './workspace.js';
import type { ReviewRequest } from '../review/request.js';

interface ScoreFlags {
  rubric?: string;
  threshold?: string;
  gate?: string;
  agents?: string;
  lang?: string;
  config?: string;
  base?: string;
  forceExclude?: boolean;
  model?: string;
  modelBaseUrl?: string;
  format: Format;
}

interface Reviewed {
  report: Report;
  configuration: Configuration;
}

/** Fewer skills than this are scored before a reader could see any progress. */
const FEWEST_WITH_PROGRESS = 40;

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
    .option('--force-exclude', 'apply the excludes to skills that are named too, as a hook needs')
    .option('--gate <gate>', 'threshold, regressions or off')
    .option('--agents <agents>', 'the agents that the skills are for, comma-separated', append)
    .option('--model <provider/id>', 'a model for a second opinion, shown beside the grade')
    .option('--model-base-url <url>', "the provider's endpoint, if not its usual one")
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
      const pieces =
        flags.format === 'json'
          ? jsonPieces(report)
          : [await formatReport(flags.format, report, view)];
      for (const piece of pieces) await terminal.stdout.write(piece);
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
  const configuration = await configureAt(terminal.cwd, settingsOf(flags));
  const content = await buffer(terminal.stdin);
  const report = await reviewWith(configuration, flags, terminal, ({ enrich }) =>
    reviewText(content, configuration, enrich),
  );
  return { report, configuration };
}

async function scorePaths(
  paths: string[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<Reviewed> {
  let whole: Reviewed | undefined;
  const workspaces = await openWorkspaces(paths, terminal.cwd, settingsOf(flags));
  for (const workspace of workspaces) {
    const base = flags.base === undefined ? undefined : await baseOf(workspace, flags.base);
    const reviewed = await reviewWith(workspace.configuration, flags, terminal, (hooks) =>
      review({ ...workspace, base, ...hooks }),
    );
    const report = withPathsFromCwd(reviewed, workspace.root, terminal.cwd);
    whole = whole
      ? { ...whole, report: mergeReports(whole.report, report) }
      : { ...workspace, report };
  }
  // A hook names whatever files were committed, and they need not be skills.
  const mayBeEmpty =
    flags.base ?? flags.forceExclude ?? workspaces.some(({ namesManifest }) => namesManifest);
  if (!whole || (!mayBeEmpty && isEmpty(whole.report))) {
    throw new UsageError(
      `there is no SKILL.md in ${paths.join(', ') || 'this folder'}; give a skill or a folder of skills`,
    );
  }
  return whole;
}

/** Runs a review with the model, if one is set, and with progress where it takes a while. */
async function reviewWith(
  configuration: Configuration,
  flags: ScoreFlags,
  terminal: Terminal,
  run: (hooks: Pick<ReviewRequest, 'enrich' | 'onProgress'>) => Promise<Report>,
): Promise<Report> {
  const { cwd, env } = terminal;
  const isBaseUrlGiven = flags.modelBaseUrl !== undefined;
  const model = await createEnricher({ configuration, cwd, env, isBaseUrlGiven });
  const progress = progressOn(terminal, model ? 'Asking the model' : 'Scoring');
  try {
    if (model) progress.start();
    const report = await run({
      enrich: model?.enrich,
      onProgress(done, total) {
        if (model ?? total >= FEWEST_WITH_PROGRESS) progress.update(done, total);
      },
    });
    return model ? model.finish(report) : report;
  } finally {
    progress.clear();
  }
}

async function baseOf({ root, isRepository }: Workspace, ref: string) {
  if (!isRepository)
    throw new UsageError(`--base needs a git repository, and ${root} is not in one`);
  const { source, changes } = await gitBase(root, ref);
  const open = () => Promise.resolve(source);
  return { changes, open };
}

function settingsOf(flags: ScoreFlags): SettingFlags {
  const { config, rubric, threshold, gate, agents, lang, model, modelBaseUrl } = flags;
  // Scenarios take hundreds of calls, so here only `test` runs them.
  const models = { model, 'model-base-url': modelBaseUrl, scenarios: false };
  return {
    config,
    forceExclude: flags.forceExclude,
    overrides: { rubric, threshold, gate, agents, language: lang, ...models },
  };
}
