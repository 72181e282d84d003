import { namesOf, readersOf } from '../../analysis/agents.js';
import { hookEventsOf, hookScriptsOf } from '../../analysis/hooks.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf } from '../../util/paths.js';
import { nearest, quote } from '../../util/text.js';
import { idsOf } from '../by-agent.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';
import { TOLERATED, UNKNOWN_FILES } from '../inconclusive.js';
import { noOptions } from '../options.js';

const NO_HOOKS = notApplicable('The frontmatter has no hooks.');

export const hookEvent = defineDetector({
  id: 'hook-event',
  options: noOptions,
  detect(skill, _options, context) {
    const events = hookEventsOf(skill);
    if (events.length === 0) return NO_HOOKS;
    const readers = readersOf('hooks', skill, context);
    if (readers.length === 0) return TOLERATED;
    const known = readers.flatMap(({ hookEvents }) => hookEvents);
    return events
      .filter((event) => !known.includes(event))
      .map((event): Observation => {
        const meant = nearest(event.replace(/[-_ ]/g, ''), known);
        const line = lineWith(skill, `${event}:`);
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
          fix: text === written ? undefined : { line, endLine: line, text, safe: false },
          agents: idsOf(readers),
          values: { event: quote(event) },
        };
      });
  },
});

export const hookScript = defineDetector({
  id: 'hook-script',
  options: noOptions,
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
        line: lineWith(skill, written.replace(/^\$[^/]*/, '')),
        identity: written,
        agents: idsOf(readers),
        values: { script: quote(written, 120) },
      };
    });
  },
});

/** The first line of `hooks` that has the text, or else the line of the key. */
function lineWith({ frontmatter, lines }: Skill, text: string): number {
  const { line = 1, endLine = 1 } = frontmatter.fields.get('hooks') ?? {};
  return (
    line +
    Math.max(
      0,
      lines.slice(line - 1, endLine).findIndex((each) => each.includes(text)),
    )
  );
}
