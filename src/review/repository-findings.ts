import type { Configuration } from '../config/configuration.js';
import type {
  RepositoryLayout,
  RepositoryObservation,
  RepositoryView,
} from '../detectors/repository-detector.js';
import { MOST_FINDINGS } from '../rubric/assess.js';
import { toFindings } from '../rubric/finding.js';
import type { RepositoryRule } from '../rubric/repository-rules.js';
import type { Finding } from '../rubric/scorecard.js';
import { bySeverity } from '../rubric/verify-fixes.js';
import type { Discovery } from '../skill/discover.js';
import type { Change, Source } from '../source/source.js';
import { groupBy, once } from '../util/collections.js';
import { foldersAbove } from '../util/paths.js';
import { withStatus } from './compare.js';
import { newFirst } from './queries.js';
import { readTexts } from './read-texts.js';
import type { Report } from './report.js';
import type { ReviewContext } from './request.js';
import { touchedSkills } from './selection.js';

type RepositoryFindings = Pick<Report, 'findings' | 'waived'>;

/** One version of the repository. */
interface Snapshot {
  source: Source;
  layout: RepositoryLayout;
  /** Whether findings in a file are wanted. */
  isSelected: (path: string) => boolean;
}

/**
 * Runs the rules about the repository itself. In a review of a change, an old finding is kept only
 * in a file that the change edits, just as a skill that it does not touch is not scored.
 */
export async function reviewRepository(context: ReviewContext): Promise<RepositoryFindings> {
  const { source, discovery, configuration, base } = context;
  const { settings } = configuration;
  const concerned = configuration.repositoryRules.filter(
    ({ detector }) =>
      !base || base.changes.some((change) => detector.isAffectedBy(change, settings)),
  );
  const head = snapshotOf(source, discovery, context, base?.changes);
  const rules = concerned.filter(({ detector, options }) =>
    detector.reads(head.layout, options).some(head.isSelected),
  );
  const openBase = once(async () => {
    if (!base) return undefined;
    const snapshot = snapshotOf(await base.open(), await base.discover(), context);
    return { snapshot, views: await viewsOf(snapshot, rules) };
  });

  const [views, before] = await Promise.all([
    viewsOf(head, rules),
    rules.some(({ detector }) => detector.needsBase) ? openBase() : undefined,
  ]);
  const found = [...views].flatMap(([rule, view]) =>
    findingsOf(rule, { ...view, base: before?.views.get(rule) }, head, configuration),
  );
  const earlier = found.length > 0 ? await openBase() : undefined;
  if (!base || !earlier) return withWaivers(found, configuration);

  const old = [...earlier.views].flatMap(([rule, view]) =>
    findingsOf(rule, view, earlier.snapshot, configuration),
  );
  const changed = new Set(base.changes.map(({ path }) => path));
  const shown = withStatus(found, old, base.changes).filter(
    ({ status, path }) => status === 'new' || changed.has(path),
  );
  return withWaivers(shown, configuration);
}

function snapshotOf(
  source: Source,
  discovery: Discovery,
  { configuration, base, select }: ReviewContext,
  changes?: readonly Change[],
): Snapshot {
  const skills = [...discovery.skills.keys()];
  const touched = base && touchedSkills(discovery, base.changes);
  const listed = source.files.map(({ path }) => path);
  // What is in a submodule that is not checked out, or behind a link that is not followed, is unknown.
  const closed = new Set(
    source.files.filter(({ unreadable }) => unreadable).map(({ path }) => path),
  );
  const isClosed = (path: string) => [...foldersAbove(path)].some((folder) => closed.has(folder));
  return {
    source,
    layout: {
      policies: configuration.settings,
      skills,
      reviewed: skills.filter((path) => select(path) && (!touched || touched.has(path))),
      listed,
      paths: once(() => source.allPaths?.() ?? listed),
      exists: (path) => path === '' || (isClosed(path) ? undefined : source.exists(path)),
      folderLinks: source.folderLinks ?? new Map(),
      changes,
    },
    isSelected(path) {
      if (discovery.skills.has(path)) return select(path);
      const skill = discovery.ownerOf(path);
      const isNamed = select(path) || (skill !== undefined && select(skill));
      return isNamed && !configuration.isExcluded(path, source);
    },
  };
}

/** What each rule sees. The files of all are read in one batch, and parsed once. */
async function viewsOf(
  { source, layout }: Snapshot,
  rules: readonly RepositoryRule[],
): Promise<Map<RepositoryRule, RepositoryView>> {
  const wanted = rules.map((rule) => ({ rule, paths: rule.detector.reads(layout, rule.options) }));
  const all = wanted.flatMap(({ paths }) => paths);
  const files = await readTexts(source, all);
  return new Map(
    wanted.map(({ rule, paths }) => [
      rule,
      { ...layout, files: paths.flatMap((path) => files.get(path) ?? []) },
    ]),
  );
}

function findingsOf(
  { criterion, detector, options }: RepositoryRule,
  view: RepositoryView,
  { isSelected }: Snapshot,
  { settings }: Configuration,
): Finding[] {
  const isWanted = ({ path, skill }: RepositoryObservation) =>
    isSelected(path) || (skill !== undefined && isSelected(skill));
  const observations = detector.detect(view, options).filter(isWanted);
  // Findings are quoted, masked and fingerprinted as those in a skill's bundled files are.
  const root = {
    path: '',
    folder: '',
    text: '',
    lines: [],
    outsideFiles: [],
    files: view.files.map((file) => ({ ...file, relativePath: file.path, size: file.text.length })),
  };
  return toFindings(root, criterion, observations, settings.language);
}

function withWaivers(found: readonly Finding[], { waiverFor }: Configuration): RepositoryFindings {
  const judged = found.map((finding) => ({ finding, reason: waiverFor(finding, finding) }));
  const open = judged.flatMap(({ finding, reason }) => (reason ? [] : finding));
  const waived = judged.flatMap(({ finding, reason }) => (reason ? { ...finding, reason } : []));
  return { findings: firstOfEach(open).sort(bySeverity), waived: firstOfEach(waived) };
}

/** Limits the findings of one rule in one file. Old ones go last, so that they hide no new one. */
function firstOfEach<Item extends Finding>(findings: readonly Item[]): Item[] {
  return [...groupBy(findings, ({ rule, path }) => `${rule} ${path}`).values()].flatMap((group) =>
    group.sort(newFirst).slice(0, MOST_FINDINGS),
  );
}
