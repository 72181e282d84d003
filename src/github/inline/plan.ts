import { groupBy } from '../../util/collections.js';
import type { Finding } from '../../rubric/scorecard.js';
import { bySeverity } from '../../rubric/verify-fixes.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import { anchorOf, type Anchor } from './anchors.js';
import { isDefect } from './defects.js';
import type { TrackedFinding } from './tracking.js';
import { overlap } from '../../analysis/lines.js';

/** GitHub can answer a larger review with a 502, and more would overwhelm a reader. */
const MOST_COMMENTS = 30;
/** On a model's defects, which are less sure than the rest, in the whole pull request. */
const MOST_DEFECT_COMMENTS = 5;
/** As many keys as the body of a review can hold. */
const MOST_CONSIDERED = 4000;
/** Up to this many findings with one cause each get a comment, and so a suggestion. */
const MOST_OF_ONE_CAUSE = 3;

export interface PlannedComment extends TrackedFinding {
  anchor: Anchor;
  /** The other findings with its cause, which get no comment of their own. */
  alike?: Finding[];
}

export interface ReviewPlan {
  comments: PlannedComment[];
  /** The keys of the findings that were left over the cap. The review records them. */
  leftOver: string[];
}

/** New errors and warnings that have no comment yet. */
export function deservesComment({ finding, comment }: TrackedFinding): boolean {
  return !comment && finding.severity !== 'info' && finding.status !== 'existing';
}

/**
 * Chooses the comments of one review. A finding that an earlier review left over gets a
 * comment only once fixes have made room under the cap.
 */
export function planReview(
  tracked: readonly TrackedFinding[],
  hunks: ReadonlyMap<string, LineRange[]>,
  leftEarlier: ReadonlySet<string>,
  openDefectComments = 0,
): ReviewPlan {
  const standing = tracked.filter(({ comment }) => comment);
  const suggested = groupBy(
    standing.flatMap(({ comment, finding: { path, fix } }) =>
      fix && comment?.marker.has === 'suggestion' && comment.line !== null ? { path, ...fix } : [],
    ),
    ({ path }) => path,
  ) as Map<string, LineRange[]>;
  const anchored = tracked
    .flatMap((each) => {
      const anchor = anchorOf(each.finding, hunks.get(each.finding.path) ?? []);
      const isWanted = each.comment !== undefined || deservesComment(each);
      return anchor && isWanted ? [{ ...each, anchor }] : [];
    })
    .sort(byUrgency)
    .slice(0, MOST_CONSIDERED)
    .filter(deservesComment);
  const waiting = oneForEachCause(anchored, tracked);

  const chosen = new Set<PlannedComment>();
  let roomForDefects = MOST_DEFECT_COMMENTS - openDefectComments;
  const choose = (candidates: readonly PlannedComment[], room: number) => {
    for (const candidate of candidates) {
      if (chosen.size >= room) return;
      const { anchor, finding } = candidate;
      const taken = suggested.get(finding.path) ?? [];
      // It waits for the other suggestion to be applied, and can then have one of its own.
      if (anchor.suggests && taken.some((lines) => overlap(lines, anchor))) continue;
      if (isDefect(finding) && roomForDefects-- <= 0) continue;
      if (anchor.suggests) suggested.set(finding.path, [...taken, anchor]);
      chosen.add(candidate);
    }
  };
  const isOld = ({ key }: PlannedComment) => leftEarlier.has(key);
  const unseen = waiting.filter((each) => !isOld(each));
  choose(unseen, MOST_COMMENTS);
  choose(waiting.filter(isOld), MOST_COMMENTS - standing.length);
  return {
    comments: waiting.filter((each) => chosen.has(each)),
    leftOver: waiting.filter((each) => !chosen.has(each)).map(({ key }) => key),
  };
}

/** Of many findings with one cause, keeps the first, or none if one already has a comment. */
function oneForEachCause(
  candidates: readonly PlannedComment[],
  tracked: readonly TrackedFinding[],
): PlannedComment[] {
  const byCause = groupBy(
    tracked.filter((each) => each.finding.cause && (each.comment ?? deservesComment(each))),
    ({ finding }) => finding.cause,
  );
  const covered = new Set(
    tracked.flatMap(({ comment, finding }) => (comment ? finding.cause : [])),
  );
  return candidates.flatMap((candidate) => {
    const { cause } = candidate.finding;
    const group = byCause.get(cause) ?? [];
    if (group.length <= MOST_OF_ONE_CAUSE) return candidate;
    if (covered.has(cause)) return [];
    covered.add(cause);
    const others = group.filter(({ key }) => key !== candidate.key);
    return { ...candidate, alike: others.map(({ finding }) => finding) };
  });
}

function byUrgency(left: PlannedComment, right: PlannedComment): number {
  return (
    bySeverity(left.finding, right.finding) ||
    Number(left.skill?.passed ?? false) - Number(right.skill?.passed ?? false) ||
    +right.anchor.suggests - +left.anchor.suggests
  );
}
