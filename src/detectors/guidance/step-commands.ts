import * as z from 'zod';
import { listOf, plural } from '../../util/text.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { anyCommandOf } from '../../analysis/commands.js';
import { stepsOf } from '../../analysis/steps.js';
import { positiveInt } from '../options.js';
import { bodyLanguage } from '../../analysis/language/prose.js';

const LINES_NAMED = 5;

export const stepCommands = defineDetector({
  id: 'step-commands',
  options: z.strictObject({
    /** A command anywhere, numbered steps at all, or a command in each step. */
    needs: z.enum(['command', 'steps', 'each']),
    /** The weight when no step has a command. It shrinks with the share that do. */
    points: positiveInt.default(1),
  }),
  detect(skill, { needs, points }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const steps = stepsOf(skill);
    const loose = steps.filter(({ isExact }) => !isExact);
    const hasCommand = loose.length < steps.length || anyCommandOf(skill) !== undefined;
    if (needs === 'command') {
      const message =
        'The skill shows no command, tool call or path. Give the exact one for each action.';
      return hasCommand ? [] : [{ message, line: steps[0]?.line, identity: '' }];
    }
    if (!hasCommand) return notApplicable('The skill shows no command at all.');
    if (needs === 'steps') {
      const message = 'The commands are in no numbered steps. Put them in the order to run them.';
      return steps.length > 0 ? [] : [{ message }];
    }
    if (steps.length === 0) return notApplicable('The skill has no numbered steps.');
    const [first] = loose;
    if (!first) return [];
    const lines = loose.slice(0, LINES_NAMED).map(({ line }) => String(line));
    if (loose.length > LINES_NAMED) lines.push(`${loose.length - LINES_NAMED} more`);
    const [verb, noun] = loose.length === 1 ? ['has', 'line'] : ['have', 'lines'];
    const message = `${loose.length} of ${plural(steps.length, 'step')} ${verb} no command, tool call or path (${noun} ${listOf(lines)}). Show how each is done.`;
    const weight = Math.ceil((points * loose.length) / steps.length);
    const values = { loose: loose.length, steps: steps.length };
    return [{ message, line: first.line, identity: '', weight, values }];
  },
});
