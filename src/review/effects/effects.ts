import { prepareJavaScript } from '../../analysis/scripts/javascript.js';
import { redactorFor } from '../../rubric/redact.js';
import { hasText, type Skill } from '../../skill/skill.js';
import type { Change } from '../../source/source.js';
import { effectsOnCapabilities } from './capabilities.js';
import { droppedGuards } from './dropped-guards.js';
import { droppedSections } from './dropped-sections.js';
import { EFFECT_KINDS, type Effect } from './effect.js';
import { effectsOnFiles } from './files.js';
import { rewriteOf } from './rewrite.js';
import { effectsOnCost, effectsOnUse } from './use.js';
import { nameOf } from '../../util/paths.js';
import { uniqueBy } from '../../util/collections.js';

interface Versions {
  after: Skill;
  /** Absent for a new skill. */
  before: Skill | undefined;
  /** The paths of the skills that it competes with, and did not before. */
  newCompetitors: readonly string[];
  changes: readonly Change[];
}

const ORDER: readonly string[] = Object.values(EFFECT_KINDS).flat();

/** What a change does to one skill, with no repeats and with credentials masked. */
export async function effectsOf({
  after,
  newCompetitors,
  changes,
  ...rest
}: Versions): Promise<Effect[]> {
  if (after.refusal) return [];
  // Nothing is known of a version that could not be read, so all that the skill does is listed.
  const before = rest.before?.refusal ? undefined : rest.before;
  const versions = before ? [after, before] : [after];
  await Promise.all(versions.map(prepareJavaScript));
  const effects = [
    ...effectsOnUse(after, before, newCompetitors),
    ...effectsOnCapabilities(withoutDistantFiles(after, before, changes), before),
    ...effectsOnFiles(after, before, changes),
    ...(before ? effectsOfDrops(after, before) : []),
    ...effectsOnCost(after, before),
  ];
  const distinct = uniqueBy(effects, ({ kind, change, value }) => `${kind} ${change} ${value}`);
  distinct.sort((left, right) => ORDER.indexOf(left.kind) - ORDER.indexOf(right.kind));
  return masked(distinct, versions);
}

/**
 * One new link can lead on through other links to any number of files that were there all along.
 * So an untouched file beyond the skill's folder counts only where the link to it can be the new
 * one: in the skill's own files, in one that it followed already, or in one that the change adds.
 */
function withoutDistantFiles(
  after: Skill,
  before: Skill | undefined,
  changes: readonly Change[],
): Skill {
  if (after.outsideFiles.length === 0) return after;
  const statuses = new Map(changes.map(({ path, status }) => [path, status]));
  const followed = new Set(before?.outsideFiles.map(({ path }) => path));
  const linking = [
    after,
    ...after.files,
    ...after.outsideFiles.filter(
      ({ path }) => followed.has(path) || statuses.get(path) === 'added',
    ),
  ];
  const near = after.outsideFiles.filter(
    ({ path }) => statuses.has(path) || linking.some(({ text }) => text?.includes(nameOf(path))),
  );
  return near.length < after.outsideFiles.length ? { ...after, outsideFiles: near } : after;
}

function effectsOfDrops(after: Skill, before: Skill): Effect[] {
  const rewrite = rewriteOf(after, before);
  if (rewrite.gone.length === 0) return [];
  const sections = droppedSections(rewrite, before);
  // A document that is gone as a whole is said once, and not again for each of its rules.
  const whole = new Set(
    sections.filter(({ path, value }) => path.endsWith(value)).map(({ path }) => path),
  );
  const gone = rewrite.gone.filter(({ file }) => !whole.has(file.path));
  return [...droppedGuards({ ...rewrite, gone }, after), ...sections];
}

function masked(effects: readonly Effect[], versions: readonly Skill[]): Effect[] {
  const quoted = new Set(effects.map(({ path }) => path));
  const bundled = versions.flatMap(({ files, outsideFiles }) => [...files, ...outsideFiles]);
  const redactor = redactorFor([
    ...versions,
    ...bundled.filter(hasText).filter(({ path }) => quoted.has(path)),
  ]);
  return effects.map((effect) => ({
    ...effect,
    value: redactor.mask(effect.value),
    ...(effect.before !== undefined && { before: redactor.mask(effect.before) }),
  }));
}
