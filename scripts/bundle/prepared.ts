import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import { excludesSchema } from '../../src/config/scope.js';
import { pathsSchema } from '../../src/analysis/references/path-kinds.js';
import { profilesSchema } from '../../src/analysis/agents.js';
import { credentialsSchema } from '../../src/analysis/safety/credentials.js';
import { safetySchema } from '../../src/analysis/safety/patterns.js';
import { languageSchema } from '../../src/analysis/language/language.js';
import { manifestFormatsSchema } from '../../src/analysis/manifests/formats.js';
import { scaleSchema, weightsSchema } from '../../src/analysis/substance/model.js';
import { policySchema } from '../../src/rubric/policy.js';
import { retiredSchema } from '../../src/rubric/retired.js';
import { repositoryRulesSchema } from '../../src/rubric/repository-rules.js';
import { rubricSchema } from '../../src/rubric/schema.js';
import { listRules, loadRules, preparedKeyOf } from '../../src/rules.js';

type Entry = [path: string, schema: z.ZodType];

const allIn = (folder: string, schema: z.ZodType) =>
  listRules(folder).map((name): Entry => [`${folder}/${name}`, schema]);

/** The files of rules/ that every run reads, as JSON, by their keys. A set or a pattern has no JSON. */
export function preparedRules(): [key: string, json: string][] {
  const entries: Entry[] = [
    ...allIn('languages', languageSchema),
    ...allIn('rubrics', rubricSchema),
    ...allIn('substance/weights', weightsSchema),
    ['agents', profilesSchema],
    ['credentials', credentialsSchema],
    ['excludes', excludesSchema],
    ['manifests', manifestFormatsSchema],
    ['paths', pathsSchema],
    ['policy', policySchema],
    ['repository', repositoryRulesSchema],
    ['retired', retiredSchema],
    ['safety', safetySchema],
    ['substance/scale', scaleSchema],
  ];
  return entries.map(([path, schema]) => {
    const { data } = loadRules(path, schema);
    const json = JSON.stringify(data);
    if (!isDeepStrictEqual(JSON.parse(json), data))
      throw new Error(`JSON cannot hold what the schema makes of rules/${path}.yml.`);
    return [preparedKeyOf(path), json];
  });
}
