import type { Configuration } from '../config/configuration.js';
import type { Context } from '../detectors/detector.js';
import type { SkillResult } from './report.js';
import type { Skill } from '../skill/skill.js';
import type { Repository } from '../skill/repository.js';
import { withCredentialsMasked } from './mask.js';
import { outsideFilesOf } from './outside-files.js';
import { scoreSkills, type ScoredSkill } from './result.js';

/** Adds to a skill's result before it is gated: a model's opinion, say. Several run at once. */
export type Enricher = (scored: ScoredSkill, repository?: Repository) => Promise<SkillResult>;

export interface ScoringRequest {
  configuration: Configuration;
  enrich?: Enricher;
  onProgress?: (done: number, total: number) => void;
}

/** What only a review of a change has. */
interface Comparison extends Pick<Context, 'base' | 'departures' | 'repository'> {
  /** Sees each skill while its files are still in memory. */
  onScored?: (scored: ScoredSkill) => Promise<void>;
}

const MOST_ENRICHED_AT_ONCE = 16;
/** How much is scored together. Larger batches cost more in garbage collection than they save. */
const BATCH = { skills: 6, characters: 60_000 };

export async function scoreAll(
  repository: Repository,
  paths: readonly string[],
  { configuration, enrich, onProgress }: ScoringRequest,
  { onScored, ...change }: Comparison = {},
): Promise<SkillResult[]> {
  const context = { catalogue: repository.catalogue, repository: repository.files, ...change };
  const outside = await outsideFilesOf(repository, paths);
  const results: SkillResult[] = [];
  const waiting: ScoredSkill[] = [];
  const flush = async () => {
    const finishing = waiting.splice(0).map((scored) => resultOf(scored, enrich, repository));
    results.push(...(await Promise.all(finishing)));
    onProgress?.(results.length, paths.length);
  };
  for await (const batch of inBatches(repository.skills(paths, outside))) {
    for (const scored of await scoreSkills(batch, context, configuration)) {
      await onScored?.(scored);
      waiting.push(scored);
      if (!enrich || waiting.length >= MOST_ENRICHED_AT_ONCE) await flush();
    }
  }
  await flush();
  return results;
}

async function* inBatches(skills: AsyncIterable<Skill>): AsyncGenerator<Skill[]> {
  let [batch, characters]: [Skill[], number] = [[], 0];
  for await (const skill of skills) {
    batch.push(skill);
    characters += skill.text.length;
    if (batch.length < BATCH.skills && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export async function resultOf(
  scored: ScoredSkill,
  enrich: Enricher | undefined,
  repository?: Repository,
): Promise<SkillResult> {
  const result = enrich ? await enrich(scored, repository) : scored.result;
  return withCredentialsMasked(result, scored.skill);
}
