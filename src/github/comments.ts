import { statusOf } from '../source/github-failure.js';
import type { Assessment } from './assess.js';
import { conversationOf } from './conversation.js';
import type { Plan } from './inline/plan.js';
import { matchComments, type Remark } from './inline/remarks.js';
import { postReview, prepareReview } from './inline/review.js';
import { settleComments } from './inline/settle.js';
import { fetchPull, type Pull } from './pull.js';
import type { Run } from './run.js';
import { findScorecard, writeScorecard } from './scorecard-comment.js';
import { renderView } from './view.js';
import type { Writes } from './writes.js';

const NO_REVIEW: Plan = { comments: [], leftOver: [] };

/** Brings the scorecard and the inline comments up to date. Gives the scorecard's address. */
export async function updateComments(
  run: Run,
  assessment: Assessment,
  pull: Pull,
  writes: Writes,
): Promise<string | undefined> {
  const { github, log, target } = run;
  const { report, configuration } = assessment;
  const hasMovedOn = ({ head }: Pull) => {
    if (head !== target.head) log.print('The pull request has a newer commit, whose run comments.');
    return head !== target.head;
  };
  if (hasMovedOn(pull)) return undefined;

  const conversation = conversationOf(github, pull.number, configuration.settings['status-name']);
  const earlier = await findScorecard(conversation);
  if (!earlier && report.skills.length + report.removed.length === 0) return undefined;
  const comments = await conversation.list('finding');
  const matched = matchComments(report, comments);
  const plan = pull.isDraft
    ? NO_REVIEW
    : await prepareReview(conversation, assessment, matched.remarks, comments.length > 0);
  // Scoring takes time, so the head is checked again at the last moment.
  if (hasMovedOn(await fetchPull(github, pull.number))) return undefined;

  const standing = matched.remarks.filter(({ comment }) => comment && comment.line !== null);
  const render = (inline: readonly Remark[]) => {
    const keys = new Set(inline.map(({ skill, finding }) => finding.fingerprint + skill.path));
    return renderView(run, assessment, 'comment', (skill, finding) =>
      keys.has(finding.fingerprint + skill.path),
    );
  };
  // The scorecard goes first so that it stands above the review.
  const scorecard = await writeScorecard(
    conversation,
    earlier,
    render([...standing, ...plan.comments]),
  );
  try {
    if (plan.comments.length > 0) await postReview(conversation, target.head, plan);
  } catch (error) {
    await writeScorecard(conversation, scorecard, render(standing));
    if (statusOf(error) !== 422) throw error;
    log.annotate(
      'warning',
      `The inline comments were refused, so their findings are in the scorecard. ${log.describe(error)}`,
    );
  }
  await writes.attempt('mark the fixed findings', 'pull-requests', () =>
    settleComments(conversation, matched),
  );
  return scorecard.html_url;
}
