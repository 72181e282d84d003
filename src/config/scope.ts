import * as z from 'zod';
import { once } from '../collections.js';
import { loadRules } from '../rules.js';
import { matcherOf } from './globs.js';
import type { Settings } from './settings.js';

const defaultExcludes = once(() => {
  const schema = z.strictObject({ version: z.literal(1), folders: z.array(z.string()) });
  const { folders } = loadRules('excludes', schema).data;
  return matcherOf(folders.map((folder) => `**/${folder}`));
});

function looksLikeSample(path: string): boolean {
  return defaultExcludes()(path.replace(/^\.?\//, '').toLowerCase());
}

/** Gives the reason why a skill is out of scope, or undefined when it is to be scored. */
export function scopeOf(settings: Settings): (path: string) => string | undefined {
  const included = matcherOf(settings.include);
  const excluded = matcherOf(settings.exclude);
  // `include: skills` leaves the fixtures below it skipped; `include: skills/templates` is meant.
  const insisted = matcherOf(
    settings.include.filter((glob) => !glob.startsWith('!') && looksLikeSample(glob)),
  );
  return (path) => {
    if (excluded(path)) return 'matches `exclude`';
    if (settings.include.length > 0 && !included(path)) return 'does not match `include`';
    const isSample = settings['default-excludes'] && looksLikeSample(path) && !insisted(path);
    return isSample ? 'looks like a fixture or a template' : undefined;
  };
}
