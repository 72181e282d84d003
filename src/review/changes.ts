import { competitorsOf } from '../analysis/competitors.js';
import { areToldApart } from '../analysis/told-apart.js';
import type { Report, SkillResult } from './report.js';
import { compareWithBase } from './compare.js';
import { departuresOf, type Revision } from './departures.js';
import { skillsDependingOn } from './dependants.js';
import type { Effect } from './effects/effect.js';
import { effectsOf } from './effects/effects.js';
import { crossedListings } from './listings.js';
import { outsideFilesOf } from './outside-files.js';
import { declaresPlugins } from '../analysis/listings.js';
import type { ScoredSkill } from './result.js';
import { scoreAll } from './score-all.js';
import {
  mayBeFollowed,
  mayLoseAnchors,
  mayWidenScope,
  previousPaths,
  skillsFollowing,
  skillsLinkingTo,
  touchedSkills,
  touchedSkipped,
  vanishedPaths,
  withLinkedChanges,
} from './selection.js';
import type { Skill } from '../skill/skill.js';
import { openRepository } from '../skill/repository.js';
import { isSkillFile } from '../util/paths.js';
import type { Departures } from '../analysis/siblings/departures.js';
import type { ReviewContext, BaseVersion } from './request.js';

/** Scores the skills that a change affects, and compares each with what it was. */
export async function reviewChanges(
  context: ReviewContext,
  { changes: listed, open, discover }: BaseVersion,
): Promise<Partial<Report>> {
  const { source, discovery, configuration, select } = context;
  const changes = await withLinkedChanges(listed, source, discovery, open);
  const skipped = touchedSkipped(source, discovery, changes).filter(({ path }) => select(path));
  const selected = [...discovery.skills.keys()].filter(select);
  const touched = touchedSkills(discovery, changes);
  const untouched = () => selected.filter((path) => !touched.has(path));
  const vanished = vanishedPaths(changes, source);
  if (changes.some((change) => mayWidenScope(change, source))) {
    for (const { path } of (await discover()).skipped)
      if (discovery.skills.has(path)) touched.add(path);
  }
  const mayFollow = changes.some((each) => !discovery.skills.has(each.path) && mayBeFollowed(each));
  const followers = mayFollow ? untouched() : [];
  // A manifest decides which skills share a listing.
  const regroups = changes.some(({ path }) => declaresPlugins(path));
  // Reading costs requests, so the head and then the base are opened only if they can matter.
  if (touched.size + vanished.size + followers.length === 0 && !regroups) return { skipped };

  const head = await openRepository(source, discovery);
  for (const path of skillsLinkingTo(head, vanished)) touched.add(path);
  for (const path of await skillsFollowing(head, followers, changes)) touched.add(path);
  const needsBase =
    selected.some((path) => touched.has(path)) ||
    mayLoseAnchors(head, changes) ||
    [...vanished].some(isSkillFile) ||
    regroups;
  if (!needsBase) return { skipped };

  const changed = new Set(changes.map(({ path }) => path));
  const unchanged = head.catalogue.skills.filter(({ path }) => !changed.has(path));
  const base = await openRepository(await open(), await discover(), unchanged);
  const revision = { head, base, changes, previous: previousPaths(head, base, changes) };
  const departures = await departuresOf(revision);
  for (const path of await skillsDependingOn(head, new Set(untouched()), departures, vanished))
    touched.add(path);

  const paths = selected.filter((path) => touched.has(path));
  const skills = await scoreAndCompare(paths, revision, departures, context);
  const kept = new Set(revision.previous.values());
  const removed = [...base.discovery.skills.keys()].filter(
    (path) => vanished.has(path) && !kept.has(path) && select(path),
  );
  return { skills, removed, skipped, listings: await crossedListings(head, base, configuration) };
}

async function scoreAndCompare(
  paths: readonly string[],
  { head, base, changes, previous }: Revision,
  departures: Departures,
  context: ReviewContext,
): Promise<SkillResult[]> {
  const { configuration } = context;
  const earlierPaths = paths.flatMap((path) => previous.get(path) ?? []);
  const earlierSkills = new Map<string, Skill>();
  for await (const skill of base.skills(earlierPaths, await outsideFilesOf(base, earlierPaths)))
    earlierSkills.set(skill.path, skill);
  const baseSkills = new Map(
    paths.flatMap((path) => {
      const skill = earlierSkills.get(previous.get(path) ?? '');
      return skill ? [[path, skill] as const] : [];
    }),
  );
  const earlier = await scoreAll(base, earlierPaths, { configuration }, { base: earlierSkills });
  const before = new Map(earlier.map((result) => [result.path, result]));
  const formerOf = (path: string) => before.get(previous.get(path) ?? '');
  const effects = new Map<string, Effect[]>();
  const onScored = async ({ skill: after }: ScoredSkill) => {
    const known = formerOf(after.path)?.competitors ?? [];
    const newCompetitors = competitorsOf(after, head.catalogue)
      .filter(
        ({ skill, path }) =>
          !known.includes(previous.get(path) ?? '') && !areToldApart(after, skill),
      )
      .map(({ path }) => path);
    const versions = { after, before: baseSkills.get(after.path) };
    effects.set(after.path, await effectsOf({ ...versions, newCompetitors, changes }));
  };
  // A change cannot quiet a skill's warnings by adding it to the lock file.
  const isVendored = (path: string) => {
    const former = previous.get(path);
    return head.files.isVendored(path) && (former === undefined || base.files.isVendored(former));
  };
  const repository = { ...head.files, isVendored };
  const results = await scoreAll(head, paths, context, {
    base: baseSkills,
    departures,
    repository,
    onScored,
  });
  return results.map((result) =>
    compareWithBase(result, formerOf(result.path), changes, effects.get(result.path)),
  );
}
