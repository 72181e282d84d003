import { UsageError } from '../errors.js';
import { listRules, readRules } from '../rules.js';
import { parseYamlFile } from '../yaml-file.js';
import { bindRubric, type Rubric } from './rubric.js';
import { rubricSchema } from './schema.js';

export const DEFAULT_RUBRIC = 'recommended';

/** Gives the text of a user's file, or undefined when it is not there. */
export type ReadText = (path: string) => Promise<string | undefined>;

const loaded = new Map<string, Rubric>();

export function builtInRubricIds(): string[] {
  return [DEFAULT_RUBRIC, ...listRules('rubrics').filter((id) => id !== DEFAULT_RUBRIC)];
}

export function builtInRubric(id: string): Rubric {
  const known = loaded.get(id);
  if (known) return known;
  if (!builtInRubricIds().includes(id)) {
    const accepted = `${builtInRubricIds().join(', ')}, or the path of a .yml file`;
    throw new UsageError(`rubric: there is no rubric "${id}"; use ${accepted}`);
  }
  const rubric = parseRubric(`rules/rubrics/${id}.yml`, readRules(`rubrics/${id}`));
  loaded.set(id, rubric);
  return rubric;
}

export function parseRubric(name: string, text: string): Rubric {
  const file = parseYamlFile(name, text, rubricSchema);
  return bindRubric(file.data, (path, problem) => file.fault(path, problem));
}

export function isRubricFile(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** Loads rubrics by id or by path, in the order given. */
export async function loadRubrics(names: readonly string[], read: ReadText): Promise<Rubric[]> {
  return Promise.all(
    [...new Set(names)].map(async (name) => {
      if (!isRubricFile(name)) return builtInRubric(name);
      const text = await read(name);
      if (text === undefined) throw new UsageError(`rubric: there is no file "${name}"`);
      return parseRubric(name, text);
    }),
  );
}
