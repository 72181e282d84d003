import { namesOf, readersOf } from '../../analysis/agents.js';
import { lineInField } from '../../analysis/fields.js';
import { hookEventMeant, hookEventsOf, hookScriptsOf } from '../../analysis/hooks.js';
import { lineFix } from '../../skill/edits.js';
import { nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { idsOf } from '../by-agent.js';
import {
  defineDetector,
  notApplicable,
  TOLERATED,
  UNKNOWN_FILES,
  type Observation,
} from '../detector.js';

const NO_HOOKS = notApplicable('The frontmatter has no hooks.');

export const hookEvent = defineDetector({
  id: 'hook-event',
  detect(skill, _options, context) {
    const events = hookEventsOf(skill);
    if (events.length === 0) return NO_HOOKS;
    const readers = readersOf('hooks', skill, context);
    if (readers.length === 0) return TOLERATED;
    const known = readers.flatMap(({ hookEvents }) => hookEvents);
    return events
      .filter((event) => !known.includes(event))
      .map((event): Observation => {
        const meant = hookEventMeant(event, known);
        const line = lineInField(skill, 'hooks', `${event}:`);
        const written = skill.lines[line - 1] ?? '';
        const text = written.replace(`${event}:`, `${meant ?? event}:`);
        const remedy = meant
          ? `Did you mean ${quote(meant)}?`
          : 'Use one such as `PreToolUse` or `Stop`.';
        return {
          message: `${namesOf(readers)} has no hook event ${quote(event)}, so the hook never runs. ${remedy}`,
          line,
          identity: event,
          // The hook starts to run, so this is never safe.
          fix: text === written ? undefined : lineFix(line, text),
          agents: idsOf(readers),
          values: { event: quote(event) },
        };
      });
  },
});

export const hookScript = defineDetector({
  id: 'hook-script',
  detect(skill, _options, context) {
    const scripts = hookScriptsOf(skill);
    if (scripts.length === 0) return NO_HOOKS;
    const readers = readersOf('hooks', skill, context);
    if (readers.length === 0) return TOLERATED;
    if (!skill.hasFolder) return UNKNOWN_FILES;
    const missing = scripts.filter(
      ({ places }) => places.length > 0 && places.every((path) => skill.exists(path) === false),
    );
    return [...new Set(missing.map(({ written }) => written))].map((written): Observation => {
      const namesake = skill.files.find(({ path }) => nameOf(path) === nameOf(written));
      const remedy = namesake
        ? `The skill has it at ${quote(namesake.relativePath, 120)}.`
        : 'Correct the path, or add the script.';
      return {
        message: `The hook runs ${quote(written, 120)}, which does not exist. ${remedy}`,
        line: lineInField(skill, 'hooks', written.replace(/^\$[^/]*/, '')),
        identity: written,
        agents: idsOf(readers),
        values: { script: quote(written, 120) },
      };
    });
  },
});
