import { renderFindingComment } from '../../report/comment/inline.js';
import { listOf, plural } from '../../util/text.js';
import type { ReviewOutcome } from '../assess.js';
import type { Conversation, OwnPost } from '../conversation.js';
import { digest } from '../markers.js';
import { hunksOf } from './anchors.js';
import { deservesComment, planReview, type PlannedComment, type ReviewPlan } from './plan.js';
import { markerOf, type TrackedFinding } from './tracking.js';
import { countsOf } from '../../report/phrases.js';

/** Plans the review. `reviews` are our earlier ones, which record what they left over. */
export async function prepareReview(
  { range }: ReviewOutcome,
  tracked: readonly TrackedFinding[],
  reviews: readonly OwnPost[],
  openDefectComments: number,
): Promise<ReviewPlan> {
  const { source } = range;
  const paths = new Set(tracked.filter(deservesComment).map(({ finding }) => finding.path));
  const readable = new Set(
    source.files.flatMap(({ path, unreadable }) => (unreadable ? [] : path)),
  );
  const changed = paths.size > 0 ? await range.changedFiles() : [];
  const files = changed.filter(({ filename }) => paths.has(filename) && readable.has(filename));
  const leftEarlier = new Set(reviews.flatMap(({ marker }) => marker.left?.split(',') ?? []));
  return planReview(tracked, await hunksOf(files, source), leftEarlier, openDefectComments);
}

/** Posts one review. It is all or nothing: GitHub refuses the whole for one bad anchor. */
export async function postReview(
  conversation: Conversation,
  commit: string,
  plan: ReviewPlan,
): Promise<void> {
  const { github, markers, number } = conversation;
  const id = digest([commit, ...plan.comments.map(({ key }) => key)].join());
  const review = {
    ...github.repository,
    pull_number: number,
    commit_id: commit,
    event: 'COMMENT' as const,
    body: markers.add('review', reviewBody(plan), { id, left: plan.leftOver.join() }),
    comments: plan.comments.map((planned) => commentOf(conversation, planned)),
  };
  await github.writeOnce<unknown>(
    (once) => github.rest.pulls.createReview({ ...review, ...once }),
    async () => (await conversation.list('review')).find(({ marker }) => marker.id === id),
  );
}

/** The body of the comment on a finding, with its marker. */
export function bodyOf(
  { markers }: Conversation,
  tracked: TrackedFinding & Pick<PlannedComment, 'alike'>,
  suggest: boolean,
): string {
  const body = renderFindingComment(tracked.finding, { suggest, alike: tracked.alike });
  return markers.add('finding', body, markerOf(tracked, suggest));
}

function commentOf(conversation: Conversation, planned: PlannedComment) {
  const { line, endLine, suggests } = planned.anchor;
  return {
    path: planned.finding.path,
    body: bodyOf(conversation, planned, suggests),
    line: endLine,
    side: 'RIGHT',
    ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
  };
}

/** The review's body. It counts only this review's comments; the scorecard has the totals. */
function reviewBody({ comments, leftOver }: ReviewPlan): string {
  const counts = countsOf(comments.map(({ finding }) => finding));
  const suggestions = comments.filter(({ anchor }) => anchor.suggests).length;
  const fixes =
    suggestions > 0 ? `, with ${plural(suggestions, 'suggested fix', 'suggested fixes')}` : '';
  const more =
    leftOver.length > 0 ? ` ${leftOver.length} more did not fit: see the scorecard.` : '';
  return `This review comments on ${listOf(counts)}${fixes}.${more}`;
}
