import type { InlineKind } from '../report/comment/context.js';
import type { Report } from '../review/report.js';
import { statusOf } from '../source/github-failure.js';
import { allFinished } from '../util/promises.js';
import type { Conversation, OwnPost } from './conversation.js';
import { isOnDefect, withoutStandingDefects } from './inline/defects.js';
import { updateFixedComments } from './inline/fixed.js';
import type { PlannedComment, ReviewPlan } from './inline/plan.js';
import { postReview, prepareReview } from './inline/review.js';
import { fetchThreads, type Thread } from './inline/threads.js';
import { matchComments, type TrackedFinding } from './inline/tracking.js';
import type { Decision } from './override.js';
import type { Pull } from './pull.js';
import type { ActionRun } from './run.js';
import { keepFirstScorecard, writeScorecard } from './scorecard-comment.js';
import { renderView } from './view.js';
import type { Writes } from './writes.js';

const NO_REVIEW: ReviewPlan = { comments: [], leftOver: [] };

/** What earlier runs posted on a pull request. */
interface Posts {
  conversation: Conversation;
  /** The pull request as it is after scoring, which takes time. */
  pull: Pull;
  scorecards: OwnPost[];
  comments: OwnPost[];
  reviews: OwnPost[];
  threads: ReadonlyMap<string, Thread>;
}

/** Reads it all at once. Undefined when there is nothing to say and no scorecard to correct. */
export async function readPosts(
  conversation: Conversation,
  { skills, removed, findings }: Report,
  currentPull: () => Promise<Pull>,
): Promise<Posts | undefined> {
  const listing = conversation.list('scorecard');
  const isEmpty = skills.length + removed.length + findings.length === 0;
  if (isEmpty && (await listing).length === 0) return undefined;
  const [pull, scorecards, comments, reviews, threads] = await allFinished([
    currentPull(),
    listing,
    conversation.list('finding'),
    conversation.list('review'),
    // Without GraphQL, comments are still marked fixed, and a later run resolves their threads.
    fetchThreads(conversation).catch(() => new Map<string, Thread>()),
    conversation.viewer(),
  ]);
  return { conversation, pull, scorecards, comments, reviews, threads };
}

/** Brings the scorecard and the inline comments up to date. Gives the scorecard's address. */
export async function updateComments(
  run: ActionRun,
  decision: Decision,
  posts: Posts,
  writes: Writes,
): Promise<string | undefined> {
  const { log, target } = run;
  const { conversation, pull } = posts;
  if (pull.head !== target.head) {
    log.print('The pull request has a newer commit, whose run comments.');
    return undefined;
  }
  const matched = matchComments(decision.report, posts.comments);
  const fixed = await withoutStandingDefects(matched.fixed, decision.range.source);
  const onDefects = posts.comments.filter((each) => isOnDefect(each) && !fixed.includes(each));
  const plan = pull.isDraft
    ? NO_REVIEW
    : await prepareReview(decision, matched.tracked, posts.reviews, onDefects.length);

  const shown = matched.tracked.filter(({ comment }) => comment && comment.line !== null);
  const render = (planned: readonly PlannedComment[]) => {
    const keyOf = ({ skill, finding }: Pick<TrackedFinding, 'skill' | 'finding'>) =>
      finding.fingerprint + (skill?.path ?? '');
    const kinds = new Map<string, InlineKind>();
    for (const each of shown)
      kinds.set(keyOf(each), each.comment?.marker.has === 'suggestion' ? 'suggestion' : 'comment');
    for (const each of planned)
      kinds.set(keyOf(each), each.anchor.suggests ? 'suggestion' : 'comment');
    return renderView(run, decision, 'comment', (skill, finding) =>
      kinds.get(keyOf({ skill, finding })),
    );
  };
  // The scorecard goes first so that it stands above the review.
  const scorecard = await writeScorecard(
    conversation,
    await keepFirstScorecard(conversation, posts.scorecards),
    render(plan.comments),
    decision.marker,
  );
  try {
    if (plan.comments.length > 0) await postReview(conversation, target.head, plan);
  } catch (error) {
    await writeScorecard(conversation, scorecard, render([]), decision.marker);
    if (statusOf(error) !== 422) throw error;
    log.annotate(
      'warning',
      `The inline comments were refused, so their findings are in the scorecard. ${log.describe(error)}`,
    );
  }
  await writes.attempt('mark the fixed findings', 'pull-requests', () =>
    updateFixedComments(conversation, { ...matched, fixed }, posts.threads),
  );
  return scorecard.html_url;
}
