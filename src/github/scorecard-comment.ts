import { unlessMissing } from '../source/github-failure.js';
import type { Conversation, Own } from './conversation.js';

type ScorecardComment = Pick<Own, 'id' | 'body' | 'html_url'>;

/** Our scorecard. Two runs at once can each post one, so any after the first are deleted. */
export async function findScorecard(conversation: Conversation): Promise<Own | undefined> {
  const { rest, repository } = conversation.github;
  const [first, ...extras] = await conversation.list('scorecard');
  for (const { id } of extras) {
    await unlessMissing(rest.issues.deleteComment({ ...repository, comment_id: id }));
  }
  return first;
}

/** Edits the scorecard in place, or posts it if there is none. */
export async function writeScorecard(
  conversation: Conversation,
  earlier: ScorecardComment | undefined,
  markdown: string,
): Promise<ScorecardComment> {
  const { github, markers, number } = conversation;
  const { rest, repository } = github;
  const text = markdown.trimEnd();
  const body = markers.add('scorecard', text);
  if (earlier?.body === text) return earlier;
  const edited =
    earlier &&
    (await unlessMissing(
      rest.issues.updateComment({ ...repository, comment_id: earlier.id, body }),
    ));
  if (edited) return { ...earlier, body: text };
  const { id, html_url } = await github.writeOnce<Omit<ScorecardComment, 'body'>>(
    async (once) =>
      (await rest.issues.createComment({ ...repository, ...once, issue_number: number, body }))
        .data,
    async () => (await conversation.list('scorecard')).at(0),
  );
  return { id, html_url, body: text };
}
