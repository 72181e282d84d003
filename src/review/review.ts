import type { Configuration } from '../config/configuration.js';
import type { Report } from './report.js';
import { applyGate } from './gate.js';
import { listingsOf, readInstalledGroups, withPlugins } from './listings.js';
import { blockingFindings } from './queries.js';
import { reviewRepository } from './repository-findings.js';
import { notesOnWaivers } from './unused-waivers.js';
import { matcherOf } from '../config/globs.js';
import { quote } from '../util/text.js';
import { scoreSkill } from './result.js';
import { resultOf, scoreAll, type Enricher } from './score-all.js';
import { readDocument } from '../skill/document.js';
import { buildSkill } from '../skill/skill.js';
import { discoverSkills } from '../skill/discover.js';
import { openRepository } from '../skill/repository.js';
import type { Source } from '../source/source.js';
import { once } from '../util/collections.js';
import { isSkillFile, SKILL_FILE } from '../util/paths.js';
import type { ReviewRequest, ReviewContext } from './request.js';
import { reviewChanges } from './changes.js';

/** The pipeline: discover, read, detect, score, gate. */
export async function review(request: ReviewRequest): Promise<Report> {
  const context = await contextOf(request);
  const [skills, repository] = await Promise.all([
    context.base ? reviewChanges(context, context.base) : reviewAll(context),
    reviewRepository(context),
  ]);
  const report = reportOf(context.configuration, { ...skills, ...repository });
  const notes = [...notesOnInclude(context, report), ...notesOnWaivers(context, report)];
  return { ...report, notes };
}

async function contextOf({ base, ...request }: ReviewRequest): Promise<ReviewContext> {
  const { source, configuration, select = () => true } = request;
  const discover = (version: Source) => discoverSkills(version, configuration.skipReason);
  const context = { ...request, select, discovery: await discover(source) };
  if (!base) return context;
  const open = once(base.open);
  const discoverBase = once(async () => discover(await open()));
  return { ...context, base: { changes: base.changes, open, discover: discoverBase } };
}

/** A mistyped `include` skips skills, and would otherwise pass them in silence. */
function notesOnInclude({ source, configuration }: ReviewContext, { skipped }: Report): string[] {
  if (skipped.length === 0) return [];
  const skills = source.files.map(({ path }) => path).filter(isSkillFile);
  return configuration.settings.include
    .filter((glob) => !glob.startsWith('!') && !skills.some(matcherOf([glob])))
    .map(
      (glob) =>
        `${quote(glob)} in \`include\` matches no skill. Globs start at the root, and commas separate them.`,
    );
}

async function reviewAll(context: ReviewContext): Promise<Partial<Report>> {
  const { source, discovery, configuration, select } = context;
  const head = await openRepository(source, discovery);
  const results = await scoreAll(head, [...discovery.skills.keys()].filter(select), context);
  const skipped = discovery.skipped.filter(({ path }) => select(path));
  const groups = await readInstalledGroups(head, configuration);
  const listings = listingsOf(groups, configuration, select);
  return { skills: withPlugins(results, groups), skipped, listings };
}

/** Scores one SKILL.md by itself, knowing nothing of its folder or its neighbours. */
export async function reviewText(
  content: string | Uint8Array,
  configuration: Configuration,
  enrich?: Enricher,
): Promise<Report> {
  const skill = buildSkill(readDocument(SKILL_FILE, Buffer.from(content)));
  const scored = await scoreSkill(skill, { catalogue: { skills: [] } }, configuration);
  return reportOf(configuration, { skills: [await resultOf(scored, enrich)] });
}

function reportOf(configuration: Configuration, parts: Partial<Report>): Report {
  const { removed = [], skipped = [], listings = [], findings = [], waived = [] } = parts;
  const { gate, language } = configuration.settings;
  const skills = (parts.skills ?? []).map((result) => applyGate(result, configuration));
  const isBlocked = gate !== 'off' && blockingFindings({ findings, gate }).length > 0;
  return {
    version: 1,
    passed: skills.every(({ passed }) => passed) && !isBlocked,
    gate,
    threshold: configuration.threshold.label,
    rubrics: configuration.rubrics.map(({ id }) => id),
    language,
    skills,
    removed,
    skipped,
    listings,
    findings,
    waived,
    notes: [],
  };
}
