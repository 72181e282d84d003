import { renderFixedComment } from '../../report/finding-comment.js';
import { unlessMissing } from '../../source/github-failure.js';
import type { Conversation, Own } from '../conversation.js';
import type { Matched } from './remarks.js';
import { bodyOf } from './review.js';
import { updateThreads } from './threads.js';

/** Marks the comments whose findings are fixed, and restores those whose findings are back. */
export async function settleComments(conversation: Conversation, matched: Matched): Promise<void> {
  const { github, markers } = conversation;
  // `fixed` is final, so a thread that a person reopens stays open. `resolving` is tried again.
  const fixed = matched.fixed.filter(({ marker }) => marker.state !== 'fixed');
  const returned = matched.remarks.flatMap(({ comment, ...remark }) =>
    comment?.marker.state ? [{ comment, remark }] : [],
  );
  if (fixed.length + returned.length === 0) return;

  const reopened = returned.map(({ comment }) => comment);
  const state = (await updateThreads(conversation, fixed, reopened)) ? 'fixed' : 'resolving';
  const edit = ({ id }: Own, body: string) =>
    unlessMissing(
      github.rest.pulls.updateReviewComment({ ...github.repository, comment_id: id, body }),
    );
  for (const comment of fixed.filter(({ marker }) => marker.state !== state)) {
    const marker = { ...comment.marker, has: undefined, state };
    await edit(comment, markers.add('finding', renderFixedComment(comment.body), marker));
  }
  for (const { comment, remark } of returned) {
    const { fix } = remark.finding;
    const fits =
      fix !== undefined &&
      comment.line === fix.endLine &&
      (comment.start_line ?? comment.line) === fix.line;
    await edit(comment, bodyOf(conversation, remark, fits));
  }
}
