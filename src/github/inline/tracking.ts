import { opinionOn } from '../../review/queries.js';
import type { Report, SkillResult } from '../../review/report.js';
import type { Finding } from '../../rubric/scorecard.js';
import { groupBy } from '../../util/collections.js';
import type { OwnPost } from '../conversation.js';
import { digest, type Marker } from '../markers.js';
import { defectMarkerOf, isDefect, isOnDefect, pairDefects } from './defects.js';

/** A finding, with the key and the comment that follow it from push to push. */
export interface TrackedFinding {
  /** Absent for a finding about the repository itself. */
  skill?: SkillResult;
  finding: Finding;
  key: string;
  /** Made by a model, so its absence means nothing in a run that no model answered. */
  isOpinion?: boolean;
  /** Our comment on it, from an earlier run. */
  comment?: OwnPost;
}

export interface MatchedComments {
  tracked: TrackedFinding[];
  /** Our comments whose findings are gone. */
  fixed: OwnPost[];
}

/** Pairs the report's findings with the comments that earlier runs made on them. */
export function matchComments(report: Report, posted: readonly OwnPost[]): MatchedComments {
  const comments = posted.filter((comment) => !isOnDefect(comment));
  const skills = new Map(report.skills.map((skill) => [idOf(skill), skill]));
  const byKey = groupBy(comments, ({ marker }) => keyOf(marker.skill, marker.finding));
  // A skill that the pull request adds can move between pushes, and no diff says where it was.
  const ofMovedSkills = groupBy(
    comments.filter(({ marker }) => !skills.has(marker.skill ?? '')),
    ({ marker }) => marker.finding,
  );
  const ofRepository = report.findings.map((finding) => track(undefined, finding));
  const tracked = [...ofRepository, ...report.skills.flatMap(trackedFindingsOf)].map((each) => {
    const isAdded = each.skill?.change?.status === 'added';
    const comment =
      byKey.get(each.key)?.[0] ??
      (isAdded ? ofMovedSkills.get(each.finding.fingerprint)?.shift() : undefined);
    return { ...each, comment };
  });
  const stillOpen = new Set(
    tracked.flatMap(({ comment }) =>
      comment ? keyOf(comment.marker.skill, comment.marker.finding) : [],
    ),
  );
  const fixed = comments.filter(
    ({ marker }) =>
      !stillOpen.has(keyOf(marker.skill, marker.finding)) &&
      !report.waived.some(({ fingerprint }) => fingerprint === marker.finding) &&
      isKnownGone(marker, skills.get(marker.skill ?? '')),
  );
  const defects = matchDefects(report, posted.filter(isOnDefect));
  return { tracked: [...tracked, ...defects.tracked], fixed: [...fixed, ...defects.fixed] };
}

/** A comment whose defect is not reported again is only a candidate: see `withoutStandingDefects`. */
function matchDefects({ skills }: Report, comments: readonly OwnPost[]): MatchedComments {
  const ids = new Set(skills.map(idOf));
  const free = new Set(comments);
  const tracked = skills.flatMap((skill) => {
    const { outcome = 'failed', defects = [], waived = [] } = skill.review ?? {};
    const isOwn = ({ marker }: OwnPost) => marker.skill === idOf(skill);
    const hasMoved = ({ marker }: OwnPost) =>
      skill.change?.status === 'added' && !ids.has(marker.skill ?? '');
    const earlier = [...free].filter((comment) => isOwn(comment) || hasMoved(comment));
    const pairs = pairDefects([...defects, ...waived], earlier);
    for (const comment of outcome === 'failed' ? earlier : pairs.values()) free.delete(comment);
    return defects.map((finding) => ({
      ...trackOpinion(skill, finding),
      comment: pairs.get(finding),
    }));
  });
  return { tracked, fixed: [...free] };
}

export function markerOf({ skill, finding, isOpinion }: TrackedFinding, suggests: boolean): Marker {
  return {
    skill: skill && idOf(skill),
    finding: finding.fingerprint,
    rule: digest(finding.rule),
    by: isOpinion ? 'model' : undefined,
    has: suggests ? 'suggestion' : undefined,
    ...(isDefect(finding) && defectMarkerOf(finding)),
  };
}

function track(skill: SkillResult | undefined, finding: Finding): TrackedFinding {
  return { skill, finding, key: keyOf(skill && idOf(skill), finding.fingerprint) };
}

function trackOpinion(skill: SkillResult, finding: Finding): TrackedFinding {
  return { ...track(skill, finding), isOpinion: true };
}

/** The gating scorecard's findings, with the rewrites that a model offers. */
function trackedFindingsOf(skill: SkillResult): TrackedFinding[] {
  const { findings } = skill.scorecards[0];
  const rewrites = new Map(
    opinionOn(skill)
      ?.findings.filter(({ model, fix }) => model && fix)
      .map((finding) => [finding.fingerprint, finding]),
  );

  const repeatable = findings.map((finding) => {
    const { fix, model } = rewrites.get(finding.fingerprint) ?? {};
    rewrites.delete(finding.fingerprint);
    return track(skill, fix && !finding.fix ? { ...finding, fix, model } : finding);
  });
  return [...repeatable, ...[...rewrites.values()].map((finding) => trackOpinion(skill, finding))];
}

/** A finding that is waived, or that can no longer be checked, has not been fixed. */
function isKnownGone({ by, rule, finding }: Marker, skill: SkillResult | undefined): boolean {
  if (!skill) return true;
  const card = by === 'model' ? opinionOn(skill) : skill.scorecards[0];
  if (!card) return false;
  const isUnchecked = Object.entries(card.outcomes).some(
    ([id, outcome]) => outcome === 'not-assessed' && digest(id) === rule,
  );
  const isThere = ({ fingerprint }: Finding) => fingerprint === finding;
  return !isUnchecked && !card.findings.some(isThere) && !card.waived.some(isThere);
}

/** Its path at the base, which stays the same however the pull request renames it. */
function idOf({ path, change }: SkillResult): string {
  return digest(change?.previousPath ?? path);
}

function keyOf(skillId = '', fingerprint = ''): string {
  return digest(`${skillId} ${fingerprint}`);
}
