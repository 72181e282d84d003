import fc from 'fast-check';
import { bothParsers } from './oracle.js';

test.each([
  ['headings of both kinds', '# One\n\nTwo\n===\n\nThree\nlines\n---\n\n####### no\n#no'],
  ['a heading inside a fence', '```sh\n# comment\n```\n\n~~~~ js title="a"\n~~~\n~~~~'],
  ['an unclosed fence', 'Text\n\n```\ncode\n\n\n'],
  ['an escaped language', '```c\\+\\+ &amp;\nx\n```'],
  ['indented code', 'Text\n\n    one\n\n    two\n\nText'],
  ['a fence in a list in a quote', '> 1. Run\n>\n>    ```sh\n>    ls\n>    ```\n> 2. Stop'],
  ['nested and lazy items', '- a\nlazy\n  - b\n\n    c\n\n\n- d\n\n1) e\n-\n- [x] f'],
  ['a table', '| a | b |\n|---|:-:|\n| `x\\|y` | [l](u) |\n| short |\n\nText'],
  ['a table after a paragraph', 'Text\na | b\n--|--\n1 | 2\n# Next'],
  ['code spans over lines', 'a `b\nc` d ``e ` f``\ng `h`'],
  ['links over lines', 'a [b\nc](d\n"t") e [f](<g h>)\n![i](j.png) <https://example.com>'],
  ['a link whose text starts on the next line', 'a [\nb](c)\n`d`'],
  ['an image in a link', 'a\n[![b](c.png)](d.md)'],
  ['escapes in a target', '[a](b\\_c%20d.md) [e](docs\\f.md) [g](h&amp;i) [j](日本.md)'],
  ['references', '[a][one] [two][] [Two] [none]\n\n[one]: a.md\n[two]: <b.md> "t"'],
  ['a footnote', 'Text[^1] and[^n].\n\n[^1]: notes.md\n[^n]: See `x`.'],
  ['HTML', '<div>\n# no\n</div>\n\n<!-- a\n\nb -->\n\nc <b\nid="x">d</b> <!-- e --> `f`'],
  ['hard breaks', 'a  \n`b`\\\n`c`'],
  ['tabs', '-\ta\n\n\t\tcode\n\n>\t# b'],
])('agrees with remark on %s', (_, markdown) => {
  const { ours, stock } = bothParsers(markdown);
  expect(Object.values(stock).flat()).not.toEqual([]);
  expect(ours).toEqual(stock);
});

const phrase = fc.constantFrom(
  ...['word', '字', '`code`', '``a ` b``', '`two\nlines`', '*em*', '**strong `c`**', '~~gone~~'],
  ...['[text](a.md)', '[two\nlines](b.md)', '![alt](c.png)', '[ref]', '<https://example.com>'],
  ...['a <b>', 'a <!-- c -->', '\\`', '&amp;', 'a_b', 'a\nb', 'a  \nb', '[', ']', '('],
);
const text = fc.array(phrase, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(' '));
const oneLine = text.map((each) => each.replaceAll('\n', ' '));
const prefixed = (first, rest) => (body) => first + body.replaceAll('\n', `\n${rest}`);

const { blocks } = fc.letrec((tie) => ({
  blocks: fc.array(tie('block'), { minLength: 1, maxLength: 4 }).map((each) => each.join('\n\n')),
  block: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    text,
    oneLine.map((title) => `## ${title}`),
    text.map((title) => `${title}\n===`),
    text.map((code) => `\`\`\`sh\n# ${code}\n\`\`\``),
    fc.tuple(oneLine, oneLine).map(([a, b]) => `| a | b |\n|---|---|\n| ${a} | ${b} |`),
    fc.constantFrom('***', '<div>\nraw\n</div>', '<!--\n\nnote\n-->', '[ref]: d.md'),
    tie('blocks').map(prefixed('- ', '  ')),
    tie('blocks').map(prefixed('1. ', '   ')),
    tie('blocks').map(prefixed('> ', '> ')),
  ),
}));

test('agrees with remark on generated documents', () => {
  const agrees = (markdown) => {
    const { ours, stock } = bothParsers(markdown);
    expect(ours).toEqual(stock);
  };
  fc.assert(fc.property(blocks, agrees), { seed: 20261, numRuns: 300 });
});
