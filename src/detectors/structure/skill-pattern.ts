import * as z from 'zod';
import { listOf, plural } from '../../util/text.js';
import type { Skill } from '../../skill/skill.js';
import { taskKindOf } from '../../analysis/guidance/freedom.js';
import { placesOf, SIGNALS } from '../../analysis/guidance/signals.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { defineDetector, defineMeasure, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { fraction, positiveInt } from '../options.js';

const trait = z.strictObject({
  signal: z.enum(SIGNALS),
  least: z.int().nonnegative().default(0),
  most: z.int().nonnegative().default(Infinity),
  name: z.string(),
});

const patterns = z.array(
  z.strictObject({
    name: z.string(),
    /** Its usual length. */
    lines: positiveInt,
    /** A longer skill cannot be of this pattern. */
    mostLines: positiveInt.optional(),
    /** The kinds of task that it suits. Any when absent. */
    suits: z.array(z.enum(['fragile', 'creative', 'review', 'other'])).optional(),
    /** A skill of this pattern has the first, and should have the others. */
    traits: z.array(trait).min(1),
  }),
);

type Patterns = z.infer<typeof patterns>;

export interface SkillPattern {
  /** Null when the skill follows none. */
  name: string | null;
  lines: number;
  usualLines: number | null;
  /** The traits of the pattern that the skill lacks. */
  lacks: string[];
  suitsTask: boolean;
}

/**
 * Among the patterns whose first trait the skill has, prefers the best suited,
 * then the most complete, then the nearest in length.
 */
function patternOf(skill: Skill, known: Patterns): SkillPattern {
  const lines = skill.lines.length;
  const has = ({ signal, least, most }: z.infer<typeof trait>) => {
    const count = placesOf(skill, signal).length;
    return count >= least && count <= most;
  };
  const distance = ({ usualLines }: { usualLines: number }) =>
    Math.abs(Math.log(lines / usualLines));
  const [best] = known
    .filter(
      ({ traits: [first], mostLines = Infinity }) => lines <= mostLines && first && has(first),
    )
    .map(({ name, lines: usualLines, traits, suits }) => ({
      name,
      lines,
      usualLines,
      lacks: traits.filter((each) => !has(each)).map((each) => each.name),
      suitsTask: suits?.includes(taskKindOf(skill)) ?? true,
    }))
    .sort(
      (left, right) =>
        Number(right.suitsTask) - Number(left.suitsTask) ||
        left.lacks.length - right.lacks.length ||
        distance(left) - distance(right),
    );
  return best ?? { name: null, lines, usualLines: null, lacks: [], suitsTask: false };
}

export const skillPattern = defineMeasure({
  id: 'skill-pattern',
  options: z.strictObject({ patterns }),
  measure: (skill, options) => patternOf(skill, options.patterns),
});

const LEAST_SECTIONS = 4;

export const patternDeviation = defineDetector({
  id: 'pattern-deviation',
  options: z.strictObject({
    patterns,
    of: z.enum(['pattern', 'traits', 'length', 'task']),
    /** The weight of following no pattern, for a skill that is at least divided into sections. */
    ifSectioned: fraction.default(1),
    /** How many times longer or shorter than usual a skill may be. */
    longer: z.number().min(1).default(Infinity),
    shorter: z.number().min(1).default(Infinity),
  }),
  detect(skill, options) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const { name, lines, usualLines, lacks, suitsTask } = patternOf(skill, options.patterns);
    if (name === null || usualLines === null) {
      if (options.of !== 'pattern') return notApplicable('The skill follows no pattern.');
      const names = options.patterns.map((each) => each.name);
      const message = `The skill does not read as ${listOf(names, 'or')}. Choose the pattern that suits the task, and give the skill its shape.`;
      const isSectioned = skill.outline.sections.length > LEAST_SECTIONS;
      return [{ message, weight: isSectioned ? options.ifSectioned : 1 }];
    }
    const subject = `The skill is nearest to the ${name} pattern`;
    if (options.of === 'traits' && lacks.length > 0)
      return [{ message: `${subject}, but lacks ${listOf(lacks)}.`, weight: lacks.length }];
    if (options.of === 'task' && !suitsTask)
      return [
        { message: `${subject}, which does not suit a task that reads as ${taskKindOf(skill)}.` },
      ];
    const isOff = lines > usualLines * options.longer || lines < usualLines / options.shorter;
    const message = `${subject}, which usually takes about ${usualLines} lines. It has ${plural(lines, 'line')}.`;
    return options.of === 'length' && isOff ? [{ message }] : [];
  },
});
