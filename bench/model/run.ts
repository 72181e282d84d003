import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { loadConfiguration } from '../../src/config/configuration.js';
import type { ModelUsage } from '../../src/model/behaviour/behaviour.js';
import { ModelClient } from '../../src/model/client.js';
import { reviewDefects } from '../../src/model/defects/review.js';
import { judgeSkill } from '../../src/model/judge/judge.js';
import type { SkillResult } from '../../src/review/report.js';
import { review } from '../../src/review/review.js';
import type { Enricher } from '../../src/review/score-all.js';
import { commitSource } from '../../src/source/git.js';
import { UsageError } from '../../src/util/errors.js';
import { SKILL_FILE } from '../../src/util/paths.js';
import type { Replay } from './replay.js';

export type Task = 'review' | 'grade';

/** A row of ROWS.tsv. */
type SkillRow = Partial<Record<string, string>>;

export interface Run {
  row: SkillRow;
  result?: SkillResult;
  /** Why the model's part is missing, if it is. */
  problem?: string;
  usage: ModelUsage;
  /** The names of its requests. */
  requests: string[];
}

const MODEL = 'openai/replayed';

/** Scores a row's skill at its commit, with default settings, and asks the replaying server. */
export async function runRow(
  task: Task,
  row: SkillRow,
  clones: string,
  replay: Replay,
): Promise<Run> {
  const { repo = '', parent_commit: commit = '', skill_dir: folder = '', rubric } = row;
  const clone = join(clones, repo.replace('/', '+'));
  if (!existsSync(clone)) throw new UsageError(`There is no clone at ${clone}.`);
  const cache = mkdtempSync(join(tmpdir(), 'skill-scorecard-bench-'));
  const configuration = await loadConfiguration({
    overrides: { rubric: rubric || undefined, 'model-base-url': replay.url, 'model-cache': cache },
  });
  const { settings } = configuration;
  const client = new ModelClient({
    settings,
    models: [MODEL],
    cwd: cache,
    env: {},
    apiKey: 'none',
  });
  const asker = { client, model: MODEL, settings };
  const enrich: Enricher = async ({ skill, scored, result }) =>
    task === 'review'
      ? { ...result, review: scored[0] && (await reviewDefects(asker, scored[0])) }
      : { ...result, opinion: await judgeSkill(asker, skill, scored, result.scorecards) };

  const earlier = replay.asked.length;
  const path = posix.join(folder, SKILL_FILE);
  const source = await commitSource(clone, commit);
  const { skills } = await review({
    source,
    configuration,
    enrich,
    select: (each) => each === path,
  });
  rmSync(cache, { recursive: true });
  const [result] = skills;
  const requests = replay.asked.slice(earlier);
  return { row, result, problem: problemOf(result), usage: client.usage, requests };
}

function problemOf(result: SkillResult | undefined): string | undefined {
  if (!result) return 'There is no such skill at that commit.';
  const notes = [...(result.review?.notes ?? []), ...(result.opinion?.notes ?? [])];
  return notes.find((note) => note.startsWith('No '));
}
