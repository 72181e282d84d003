import { lineAt } from '../../../../src/analysis/safety/lines.js';

const markedLine = (text, path = 'notes.md') => lineAt({ path, text }, text.indexOf('HERE'));

test.each([
  ['frontmatter', '---\na: HERE\n---\n'],
  ['heading', 'HERE\n===\n'],
  ['prose', '```\na\n```\nHERE'],
  ['prose', '- a\n\n  ```\n  never closed\n\nHERE'],
  ['prose', '<!-- a -->\n\n    ```\n\nHERE'],
  ['prose', `${'> '.repeat(40)}HERE`],
  ['item', '1. a\n\n   HERE'],
  ['item', 'a | b\n--|--\nc | HERE'],
  ['item', 'Text\n\n    HERE'],
  ['code', '1. ```sh\n   HERE\n   ```'],
  ['code', '````\n```\nHERE\n````'],
  ['code', '<example>\n```\na\n\nHERE\n```\n</example>'],
  ['prose', '<example>\n```\na\n\nb\n```\n</example>\n\nHERE'],
])('a line is %s in %j', (kind, text) => {
  expect(markedLine(text).kind).toBe(kind);
});

test('every line of a file that is no document is script', () => {
  expect(markedLine('# HERE', 'run.sh').kind).toBe('script');
});

test.each([
  ['# A\nNever run:\n- b\n- HERE', 'Never run:'],
  ['<rules>\nNever run:\n- HERE\n</rules>', 'Never run:'],
  ['Text\n- Bad:\n  ```\n  HERE\n  ```', '- Bad:'],
  ['Text\n\n| Attack |\n|---|\n| HERE |', '| Attack |\nText'],
  ['Never run:\n# A\n- HERE', ''],
])('in %j the line is introduced by %j', (text, introduction) => {
  expect(markedLine(text).introduction).toBe(introduction);
});
