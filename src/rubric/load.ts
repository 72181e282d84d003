import * as z from 'zod';
import { groupBy, memoised } from '../util/collections.js';
import { UsageError } from '../util/errors.js';
import { nameOf } from '../util/paths.js';
import { listOf } from '../util/text.js';
import { check, parseYamlFile } from '../util/yaml-file.js';
import { extendRubric } from './extend.js';
import { extensionSchema, type Extension } from './extension-schema.js';
import { pathAsWritten, upgradeCriterion, upgradeExtension } from './retired.js';
import { bindRubric, unknown, type Fault, type Rubric } from './rubric.js';
import { rubricSchema, type RubricData } from './schema.js';
import { listRules, loadRules } from '../rules.js';

export const DEFAULT_RUBRIC = 'recommended';

/** Gives the text of a user's file, or undefined when it is not there. */
export type ReadText = (path: string) => Promise<string | undefined>;

export function builtInRubricIds(): string[] {
  return [DEFAULT_RUBRIC, ...listRules('rubrics').filter((id) => id !== DEFAULT_RUBRIC)];
}

export const builtInRubric = memoised((id: string): Rubric => {
  if (!builtInRubricIds().includes(id)) {
    const accepted = `${builtInRubricIds().join(', ')}, or the path of a .yml file`;
    throw new UsageError(`rubric: there is no rubric "${id}"; use ${accepted}`);
  }
  const file = loadRules(`rubrics/${id}`, rubricSchema);
  return bindRubric(file.data, (path, problem) => file.fault(path, problem));
});

/** A user's rubric: changes to a built-in one, or a whole one with grades of its own. */
function parseRubric(name: string, text: string): Rubric {
  const file = parseYamlFile(name, text, z.looseObject({}), { curlyQuotes: true });
  const fault: Fault = (path, problem) => file.fault(pathAsWritten(file.data, path), problem);
  const isWhole = !('extends' in file.data) && ('grades' in file.data || 'scale' in file.data);
  const rubric = isWhole
    ? wholeRubric(check(rubricSchema, file.data, fault), fault)
    : extension(name, check(extensionSchema, file.data, fault), fault);
  if (builtInRubricIds().includes(rubric.id))
    throw fault(['id'], `"${rubric.id}" is a built-in rubric; give this one an id of its own`);
  return rubric;
}

function wholeRubric(data: RubricData, fault: Fault): Rubric {
  return bindRubric({ ...data, criteria: data.criteria.map(upgradeCriterion) }, fault);
}

function extension(name: string, changes: Extension, fault: Fault): Rubric {
  if (!builtInRubricIds().includes(changes.extends))
    throw fault(['extends'], unknown('built-in rubric', changes.extends, builtInRubricIds()));
  const stem = nameOf(name.replaceAll('\\', '/')).replace(/\.ya?ml$/i, '');
  const id =
    changes.id ??
    stem
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ??
    'custom';
  return extendRubric(builtInRubric(changes.extends), { ...upgradeExtension(changes), id }, fault);
}

function isRubricFile(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** Loads rubrics by id or by path, in the order given. */
export async function loadRubrics(names: readonly string[], read: ReadText): Promise<Rubric[]> {
  const distinct = [...new Set(names)];
  const rubrics = await Promise.all(
    distinct.map(async (name) => {
      if (!isRubricFile(name)) return builtInRubric(name);
      const text = await read(name);
      if (text === undefined) throw new UsageError(`rubric: there is no file "${name}"`);
      return parseRubric(name, text);
    }),
  );
  // Reports tell scorecards apart by their rubric's id.
  for (const [id, files] of groupBy(distinct.entries(), ([index]) => rubrics[index]?.id)) {
    if (files.length === 1) continue;
    const both = listOf(files.map(([, name]) => name));
    throw new UsageError(`rubric: ${both} have the same id "${id ?? ''}"; give each its own`);
  }
  return rubrics;
}
