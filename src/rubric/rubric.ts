import { messageOf } from '../util/errors.js';
import { nearest } from '../util/text.js';
import { check, type KeyPath } from '../util/yaml-file.js';
import type { Skill } from '../skill/skill.js';
import { notAssessed, type Context, type Detection } from '../detectors/detector.js';
import { detectors, measures } from '../detectors/registry.js';
import { parseThreshold } from './grade.js';
import { isRetiredDetector } from './retired.js';
import type { CriterionData, RubricData } from './schema.js';

export interface Criterion extends CriterionData {
  /** The detector with its options bound. Absent when only a model can decide. */
  detect?: (skill: Skill, context: Context) => Detection;
  /** The same for criteria that run the same detector with the same options. */
  signature?: symbol;
  /** The config names its severity, which then holds for marginal cases too. */
  isConfigured?: boolean;
}

export interface Rubric extends Omit<RubricData, 'criteria'> {
  criteria: Criterion[];
  /** The rubric's measures of a skill, by id. */
  measure(skill: Skill, context: Context): Record<string, unknown>;
}

export type Fault = (path: KeyPath, problem: string) => Error;

/** Checks what the schema cannot, and binds each criterion to its detector. */
export function bindRubric(data: RubricData, fault: Fault): Rubric {
  checkGrades(data, fault);
  const criteria = data.criteria.map((criterion, index) => {
    const faultHere: Fault = (path, problem) => fault(['criteria', index, ...path], problem);
    checkReferences(data, criterion, faultHere);
    return {
      ...criterion,
      detect: detectorOf(criterion, faultHere),
      signature: Symbol.for(JSON.stringify([criterion.detector, criterion.options ?? {}])),
    };
  });
  const bound = Object.entries(data.measures).map(([id, given]) => {
    const measure = measures.get(id);
    if (!measure) throw fault(['measures', id], unknown('measure', id, measures.keys()));
    const options = check(measure.options, given, (path, problem) =>
      fault(['measures', id, ...path], problem),
    );
    return { measure, options };
  });
  return {
    ...data,
    criteria,
    measure(skill, context) {
      const values: Record<string, unknown> = {};
      for (const { measure, options } of bound)
        values[measure.id] = measure.measure(skill, options, context);
      return values;
    },
  };
}

function detectorOf(criterion: CriterionData, fault: Fault): Criterion['detect'] {
  if (!criterion.detector) {
    if (!criterion.question) throw fault([], 'needs a detector or a question');
    return undefined;
  }
  const detector = detectors.get(criterion.detector);
  if (!detector && isRetiredDetector(criterion.detector)) {
    const outcome = notAssessed(`The detector "${criterion.detector}" has been retired.`);
    return () => outcome;
  }
  if (!detector)
    throw fault(['detector'], unknown('detector', criterion.detector, detectors.keys()));
  const faultInOptions: Fault = (path, problem) => fault(['options', ...path], problem);
  // Some detectors compile a pattern as they check their options, and some when they first use it.
  const explained = (error: unknown): unknown => {
    const problem = messageOf(error);
    if (!problem.startsWith('Invalid regular expression')) return error;
    const cause = problem.slice(problem.lastIndexOf(': ') + 2).toLowerCase();
    return faultInOptions(
      pathOfPattern(criterion.options, problem),
      `not a valid regular expression: ${cause}`,
    );
  };
  let options: unknown;
  try {
    options = check(detector.options, criterion.options ?? {}, faultInOptions);
  } catch (error) {
    throw explained(error);
  }
  return (skill, context) => {
    try {
      return detector.detect(skill, options, context);
    } catch (error) {
      throw explained(error);
    }
  };
}

/** The path of the option that holds the invalid pattern. Empty if each one compiles by itself. */
function pathOfPattern(options: object = {}, problem: string): KeyPath {
  for (const [name, value] of Object.entries<unknown>({ ...options })) {
    const key = Array.isArray(options) ? Number(name) : name;
    if (typeof value === 'string' && problem.includes(value) && !compiles(value)) return [key];
    const inner = value && typeof value === 'object' ? pathOfPattern(value, problem) : [];
    if (inner.length > 0) return [key, ...inner];
  }
  return [];
}

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

function checkReferences(data: RubricData, criterion: CriterionData, fault: Fault): void {
  const dimensions = data.dimensions.map(({ id }) => id);
  const capped = Object.keys(criterion.capDimensions ?? {}).find((id) => !dimensions.includes(id));
  if (capped) throw fault(['capDimensions', capped], unknown('dimension', capped, dimensions));
  if (!dimensions.includes(criterion.dimension)) {
    throw fault(['dimension'], unknown('dimension', criterion.dimension, dimensions));
  }
  if (data.criteria.find(({ id }) => id === criterion.id) !== criterion) {
    throw fault(['id'], `"${criterion.id}" is used twice`);
  }
}

function checkGrades(data: RubricData, fault: Fault): void {
  const floors = data.grades.map(({ percent }) => percent);
  if (floors.at(-1) !== 0 || floors.some((floor, index) => floor >= (floors[index - 1] ?? 101))) {
    throw fault(['grades'], 'list them best first, with the last starting at 0');
  }
  parseThreshold(data.threshold, data, (problem) => fault(['threshold'], problem));
}

/** The message for a name that does not exist, with the likeliest correction. */
export function unknown(kind: string, given: string, known: Iterable<string>): string {
  const names = [...known];
  const meant = nearest(given, names, 3);
  if (meant) return `there is no ${kind} "${given}"; did you mean "${meant}"?`;
  return `there is no ${kind} "${given}"${names.length <= 12 ? `; use one of ${names.join(', ')}` : ''}`;
}
