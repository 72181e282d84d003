import { buffer } from 'node:stream/consumers';
import type { Configuration } from '../config/configuration.js';
import { UsageError } from '../util/errors.js';
import { createEnricher } from '../review/enricher.js';
import { formatReport, type Format } from '../report/formats.js';
import { jsonPieces } from '../report/json.js';
import type { Report } from '../review/report.js';
import { review, reviewText } from '../review/review.js';
import { gitBase } from '../source/git.js';
import { progressOn } from './progress.js';
import { isEmpty, mergeReports, withPathsFromCwd } from './reports.js';
import { EXIT, wantsColour, type Terminal } from './terminal.js';
import {
  configureAt,
  noSkillIn,
  openWorkspaces,
  type SettingFlags,
  type Workspace,
} from './workspace.js';
import type { ReviewRequest } from '../review/request.js';

export interface ScoreFlags {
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

/** Gives the exit code. */
export async function score(
  paths: string[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<number> {
  const scoreWith = paths.includes('-') ? scoreInput : scorePaths;
  const { report, configuration } = await scoreWith(paths, flags, terminal);
  const { rubrics } = configuration;
  const view = { rubrics, colour: wantsColour(terminal), columns: terminal.stdout.columns };
  const { format } = flags;
  const pieces =
    format === 'json' ? jsonPieces(report) : [await formatReport(format, report, view)];
  for (const piece of pieces) await terminal.stdout.write(piece);
  return report.passed ? EXIT.passed : EXIT.failed;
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
  if (!whole || (!mayBeEmpty && isEmpty(whole.report))) throw noSkillIn(paths);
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
  return { changes, open: () => Promise.resolve(source) };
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
