import fc from 'fast-check';
import { parse } from 'yaml';
import { readDocument } from '../../../src/skill/document.js';
import { applyEdits } from '../../../src/skill/edits.js';
import { isUnread, parseFrontmatter } from '../../../src/skill/frontmatter.js';
import { parseYaml } from '../../../src/skill/frontmatter/parse.js';
import { rewriteField } from '../../../src/skill/rewrite-field.js';

const FIELDS = 'name: a\ndescription: Adds.\n';
const BODY = '\n# Title\n\nText.\n';
const SOUND = `---\n${FIELDS}---\n${BODY}`;
const fenced = (yaml) => `---\n${yaml}\n---\n${BODY}`;
const valuesOf = ({ fields }) =>
  Object.fromEntries([...fields].map(([key, { value }]) => [key, value]));
const repaired = (text) =>
  applyEdits(
    text,
    parseFrontmatter(text).problems.flatMap(({ repair }) => repair ?? []),
  );
const read = (text) => readDocument('a/SKILL.md', Buffer.from(text));
const seeded = { seed: 7, numRuns: 1500 };

describe('fences', () => {
  test.each([
    ['blank lines before', `\n \n${SOUND}`, 'displaced', SOUND],
    ['a space before', ` ${SOUND}`, 'displaced', SOUND],
    ['an invisible character before', `\u200B${SOUND}`, 'displaced', SOUND],
    ['no opening', SOUND.slice(4), 'displaced', SOUND],
    [
      'a comment before',
      `<!-- c -->\n${SOUND}`,
      'displaced',
      `---\n${FIELDS}---\n\n<!-- c -->\n${BODY}`,
    ],
    ['---yaml', SOUND.replace('---', '---yaml'), 'language', SOUND],
    ['no closing', `---\n${FIELDS}${BODY}`, 'unclosed', SOUND],
    [
      'only a rule in the body',
      `---\n${FIELDS}${BODY}\n---\nMore`,
      'unclosed',
      `${SOUND}\n---\nMore`,
    ],
    ['a short closing', `---\n${FIELDS}--\n${BODY}`, 'unclosed', SOUND],
    ['a long closing', `---\n${FIELDS}----\n${BODY}`, 'unclosed', SOUND],
    [
      'text on the closing',
      `---\n${FIELDS}---# Title\n`,
      'unclosed',
      `---\n${FIELDS}---\n# Title\n`,
    ],
  ])('%s: the fields are read, and the repair is right', (_, text, kind, expected) => {
    const frontmatter = parseFrontmatter(text);
    expect(frontmatter.problems.map((problem) => problem.kind)).toEqual([kind]);
    expect(valuesOf(frontmatter)).toEqual({ name: 'a', description: 'Adds.' });
    expect(text.split('\n')[frontmatter.fields.get('name').line - 1]).toBe('name: a');
    expect(repaired(text)).toBe(expected);
  });

  test.each(['', '# T\n\n---\n\nText\n\n---\n', `Write:\n\n\`\`\`\n${SOUND}\`\`\`\n`])(
    '%j has no frontmatter',
    (text) => {
      expect(parseFrontmatter(text).problems).toMatchObject([{ kind: 'missing', line: 1 }]);
    },
  );

  test.each(['js', 'javascript', ' JS', 'js {'])('---%s is reported and never run', (language) => {
    const frontmatter = parseFrontmatter(
      `---${language}\n{ name: (globalThis.ran = 'yes') }\n---\nText\n`,
    );
    expect(frontmatter.problems).toHaveLength(1);
    expect(isUnread(frontmatter, 'name')).toBe(true);
    expect(globalThis.ran).toBeUndefined();
  });

  test('a long body after a missing closing fence is not taken for oversize frontmatter', () => {
    const { refusal, frontmatter } = read(`---\n${FIELDS}${BODY.repeat(1500)}\n---\n`);
    expect(refusal).toBeUndefined();
    expect(frontmatter.problems).toMatchObject([{ kind: 'unclosed' }]);
  });
});

describe('broken YAML', () => {
  test.each([
    ['description: Adds: net', { description: 'Adds: net' }],
    ['description: It\'s "a": b\\c', { description: 'It\'s "a": b\\c' }],
    ['description: "Use for "totals" only"', { description: 'Use for "totals" only' }],
    ['description: "a" or "b"', { description: '"a" or "b"' }],
    ["description: 'It's good'", { description: "It's good" }],
    ['description: "C:\\Users"', { description: 'C:\\Users' }],
    ['description: **Bold** text', { description: '**Bold** text' }],
    ['description: *star', { description: '*star' }],
    ['description: !important thing', { description: '!important thing' }],
    ['description: [Beta] Adds', { description: '[Beta] Adds' }],
    ['description: > Adds', { description: 'Adds' }],
    ['description: One\ntwo', { description: 'One two' }],
    ['description: One: two\n  three', { description: 'One: two three' }],
    ['description: One #two\n  three', { description: 'One #two three' }],
    ['description: |\none\ntwo', { description: 'one\ntwo\n' }],
    ['description:Adds', { description: 'Adds' }],
    ['description：合计', { description: '合计' }],
    ['  description: Adds', { description: 'Adds' }],
    ['metadata:\n\ta: b', { metadata: { a: 'b' } }],
    ['metadata:\n  a: b: c\n  d: e', { metadata: { a: 'b: c', d: 'e' } }],
    ['argument-hint: [a] [b]', { 'argument-hint': '[a] [b]' }],
    ['allowed-tools: [Read, Write', { 'allowed-tools': ['Read', 'Write'] }],
    ['paths:\n  - **/*.ts\n  - src', { paths: ['**/*.ts', 'src'] }],
    ['name: a', {}],
  ])('%j is read as it was meant, and repaired', (yaml, meant) => {
    const text = fenced(`name: a\n${yaml}\nlicense: MIT`);
    const frontmatter = parseFrontmatter(text);
    const expected = { name: 'a', ...meant, license: 'MIT' };
    expect(frontmatter.problems).toMatchObject([{ line: 3, repair: { safe: true } }]);
    expect(valuesOf(frontmatter)).toEqual(expected);
    expect(frontmatter.fields.get('license').line).toBe(3 + yaml.split('\n').length);
    expect(parse(repaired(text).split('---\n')[1])).toEqual(expected);
  });

  test.each([
    ['name: a\nname: b', 'duplicate', 3],
    ['metadata:\n  a: 1\n  a: 2', 'duplicate', 4],
    ['- a\n- b', 'not-a-map', 2],
    ['name: a\ndescription: \u001B[1mAdds', 'syntax', 3],
    ['name: a\nstray words', 'syntax', 3],
    ['license: !!js/function "x"', 'syntax', 2],
    ['metadata: {a: b: c}', 'syntax', 2],
  ])('%j has no repair', (yaml, kind, line) => {
    const [problem, ...others] = parseFrontmatter(fenced(yaml)).problems;
    expect([problem.kind, problem.line, problem.repair, others]).toEqual([
      kind,
      line,
      undefined,
      [],
    ]);
  });

  test('every fault is reported at once', () => {
    const { problems } = parseFrontmatter(fenced('name: a\ndescription: a: b\nlicense: @c'));
    expect(problems.map(({ line }) => line)).toEqual([3, 4]);
  });

  test('text after a blank line may be the body, so indenting it is not safe', () => {
    expect(parseFrontmatter(fenced(`${FIELDS}\nAdd it.`)).problems[0].repair.safe).toBe(false);
  });

  test('an alias is followed, and a bomb of them is not', () => {
    expect(valuesOf(parseFrontmatter(fenced('a: &x b\nc: *x')))).toEqual({ a: 'b', c: 'b' });
    const levels = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) => `k${n}: &k${n} [${Array(9).fill(`*k${n - 1}`)}]`,
    );
    const { problems } = parseFrontmatter(fenced(['k0: &k0 x', ...levels].join('\n')));
    expect(problems).toMatchObject([{ detail: expect.stringContaining('aliases') }]);
  });

  test.each([
    ['a: &a\n  b: *a', '32 levels'],
    [`a: ${'['.repeat(5000)}${']'.repeat(5000)}`, '32 levels'],
    [`a: ${'x'.repeat(17_000)}`, '16 KiB'],
    [`a: ${'x'.repeat(200_000)}`, '16 KiB'],
    [`${FIELDS}${'k: v\n'.repeat(20_000)}`, '16 KiB'],
  ])('past a limit (%#), the skill is refused', (yaml, limit) => {
    expect(read(fenced(yaml)).refusal.message).toContain(limit);
  });
});

describe('on generated frontmatter', () => {
  const pieces = [
    'a',
    'é字',
    'true',
    'Null',
    '1',
    ' ',
    ' ',
    ': ',
    ':',
    ' #',
    '#',
    '"',
    "'",
    '\\',
    '[',
    ']',
    '{',
    '}',
    ',',
    '- ',
    '>',
    '|',
    '|+',
    '&x ',
    '*x',
    '!',
    '\t',
    '\u00A0',
    '\n',
    '\n  ',
    '\n  license: ',
    '\n...',
    '\n#',
  ];
  const value = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((each) => each.join(''));
  const entry = fc.tuple(fc.constantFrom('name', 'description', 'k', 'true'), value);
  const yaml = fc
    .array(entry, { minLength: 1, maxLength: 3 })
    .map((all) => all.map(([key, text]) => `${key}: ${text}`).join('\n'));

  test.each(['  a:', '  - ', '  a: b'])(
    'a comment at the margin is no part of %j above',
    (last) => {
      const text = `k:\n${last}\n\n# About the name.\n# More.\nname: a`;
      const { fields } = parseYaml(text, 2);
      expect(fields[0]).toMatchObject({ source: last.trim(), endLine: 3 });
    },
  );

  test('a repair keeps every word, and lies within the file', () => {
    const words = (text) => text.match(/[\p{L}\d]/gu).join('');
    fc.assert(
      fc.property(
        yaml.filter((text) => !text.includes('\t')),
        (text) => {
          const file = fenced(text);
          for (const { kind, repair } of read(file).frontmatter.problems) {
            if (repair && kind !== 'duplicate')
              expect(words(applyEdits(file, [repair]))).toBe(words(file));
          }
        },
      ),
      seeded,
    );
  });

  test('a rewritten field reads back as the text it was given, in any style', () => {
    const styles = fc.constantFrom(
      'old',
      '"old"',
      "'old'",
      '>-\n  old\n  text',
      '|-\n  old',
      'old # note',
    );
    fc.assert(
      fc.property(styles, value, (source, text) => {
        const file = fenced(`description: ${source}\nname: a`);
        const edited = applyEdits(file, [rewriteField(read(file), 'description', text)]);
        expect(valuesOf(parseFrontmatter(edited))).toEqual({ description: text, name: 'a' });
      }),
      { ...seeded, numRuns: 400 },
    );
  });
});

describe('rewriteField', () => {
  test.each([
    ['old', 'new', 'new'],
    ['old', 'a: b', '"a: b"'],
    ['old', 'yes', '"yes"'],
    ["'old'", "it's", "'it''s'"],
    ['"old" # note', 'new', '"new" # note'],
    ['>\n  old', 'new', '>\n  new'],
    [
      '>-\n  old\n  text',
      'word '.repeat(20).trim(),
      `>-\n  ${'word '.repeat(15).trim()}\n  word word word word word`,
    ],
  ])('%j with %j', (source, text, expected) => {
    const edit = rewriteField(read(fenced(`description: ${source}`)), 'description', text);
    expect(edit.text).toBe(`description: ${expected}`);
  });

  test.each(['name: a', '{name: a, description: b}', 'description: &x b\nname: *x'])(
    'declines in %j',
    (yaml) => {
      expect(rewriteField(read(fenced(yaml)), 'description', 'new')).toBeUndefined();
    },
  );
});
