import { defineDetector } from '../detector.js';

export const bodyPresent = defineDetector({
  id: 'body-present',
  detect({ outline, frontmatter }) {
    const hasText = outline.passages.some(({ kind }) => kind !== 'heading');
    const hasMarkup = outline.html.some(({ value }) => !value.trimStart().startsWith('<!--'));
    if (hasText || hasMarkup || outline.codeBlocks.length > 0) return [];
    const found = outline.passages.length > 0 ? 'has only headings' : 'is empty';
    const message = `The body ${found}, so an agent that loads the skill is told nothing. Write the instructions below the frontmatter.`;
    return [{ message, line: Math.max(frontmatter.endLine, 1), identity: 'body' }];
  },
});
