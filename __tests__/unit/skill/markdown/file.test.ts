import { inEveryMarkdownFile } from '../../../../src/detectors/each-file.js';
import { readDocument } from '../../../../src/skill/document.js';
import { markdownFilesOf, markdownOf } from '../../../../src/skill/markdown/file.js';
import { buildSkill } from '../../../../src/skill/skill.js';
import { parsedSkill, skillText } from '../../../support/skills.js';

const TOO_DEEP = `Text\n\n${'> '.repeat(40)}a\n`;

function skillWith(texts) {
  const files = Object.entries(texts).map(([relativePath, text]) => ({
    path: `a/${relativePath}`,
    relativePath,
    size: 1,
    ...(text === null ? { unread: 'it is a broken link' } : { text }),
  }));
  const document = readDocument('a/SKILL.md', Buffer.from(skillText({ body: '# Own\n' })));
  return buildSkill(document, { files, exists: () => false });
}

const headingsOf = ({ outline }) =>
  outline.sections.slice(1).map(({ title, line }) => ({ message: title, line }));

test('a bundled file has the lines and outline that it would have as a SKILL.md', () => {
  const text = skillText({ body: '# A\n\n1. Run `b`.\n\n```sh\nc\n```\n\n[d](e.md)\n' });
  const { lines, outline, frontmatter } = parsedSkill(text);
  const file = markdownOf({ path: 'notes.md', text });
  expect([file.lines, file.outline]).toEqual([lines, outline]);
  expect(file.frontmatter.endLine).toBe(frontmatter.endLine);
});

test.each([
  ['fields', '---\ntitle: A\n---\n# B', 3],
  ['broken YAML', '---\ntitle: A: b\n---\n# B', 3],
  ['prose between two rules', '---\n\nText\n\n---\n# B', 0],
  ['a rule that nothing closes', '---\n# B', 0],
  ['code', '---js\n{ a: process.exit(1) }\n---\n# B', 0],
])('the frontmatter of a bundled file that opens with %s', (_, text, endLine) => {
  const file = markdownOf({ path: 'notes.md', text });
  expect(file.frontmatter.endLine).toBe(endLine);
  expect(headingsOf(file).at(-1)).toEqual({ message: 'B', line: text.split('\n').length });
});

test('the Markdown files of a skill start with its own, and each is parsed once', () => {
  const skill = skillWith({ 'b.md': '# B', 'c.py': '# C', 'd.mdx': '# D' });
  const files = markdownFilesOf(skill);
  expect(files.map(({ path }) => path)).toEqual(['a/SKILL.md', 'a/b.md', 'a/d.mdx']);
  markdownFilesOf(skill).forEach((file, at) => expect(file.outline).toBe(files[at].outline));
  expect(inEveryMarkdownFile(skill, headingsOf)).toEqual([
    { message: 'Own', line: 6, path: 'a/SKILL.md' },
    { message: 'B', line: 1, path: 'a/b.md' },
    { message: 'D', line: 1, path: 'a/d.mdx' },
  ]);
});

test('a file that nests too deep has an empty outline, and leaves its skill readable', () => {
  const skill = skillWith({ 'b.md': TOO_DEEP });
  const [, file] = markdownFilesOf(skill);
  expect(file.refusal).toMatchObject({ line: 3, message: expect.stringContaining('32 levels') });
  expect([file.outline.passages, file.lines.length, skill.refusal]).toEqual([[], 3, undefined]);
});

test.each([
  [TOO_DEEP, /^`b.md` was not parsed\. Lists and quotes nest/],
  [null, /^`b.md` was not read: it is a broken link/],
])('a Markdown file that could not be checked is no pass', (text, reason) => {
  expect(inEveryMarkdownFile(skillWith({ 'b.md': text }), () => [])).toEqual({
    outcome: 'not-assessed',
    reason: expect.stringMatching(reason),
  });
});

test('a file without the text that a check needs is left out', () => {
  const skill = skillWith({ 'b.md': TOO_DEEP, 'c.py': null });
  expect(inEveryMarkdownFile(skill, headingsOf, /<!--/)).toEqual([]);
});
