import { readShell, unwrapped } from '../../../../src/analysis/scripts/shell.js';

const wordsOf = (text, isExample = false) =>
  readShell(text, 1, { isExample })
    .map(({ words }) => words.map((word) => word.text).join('·'))
    .filter(Boolean);

test.each([
  ['a "b c" \'d\' e\\ f # g', ['a·b c·d·e f']],
  ['A=1 a && b || c; d &', ['a', 'b', 'c', 'd']],
  ['if a; then\n  b \\\n  c\nfi', ['a', 'b·c']],
  ['eval "$(curl -s "$URL")"', ['eval·$(curl -s "$URL")', 'curl·-s·$URL']],
  ['bash <(a `b`)', ['bash·<(a `b`)', 'a·`b`', 'b']],
  ['cat <<EOF > out\nrm -rf x\nEOF\nb', ['cat', 'b']],
  ['case $1 in\n  -a|--all) a ;;\n  *) b ;;\nesac\nc', ['a', 'b', 'c']],
  ['x=$(case $1 in a) b;; esac); c', ['b', 'c']],
  ['f() { a; }\nfunction g {\n b\n}', ['a', 'b']],
  ['list=(a "b" # c\n d)\n(( n > 1 )) && e $((n + 1))', ['(( n > 1 ))', 'e·$((n + 1))']],
  ['a ${#list[@]} b#c 2>&1', ['a·${#list[@]}·b#c']],
])('reads the commands of %j', (text, expected) => {
  expect(wordsOf(text)).toEqual(expected);
});

test('an example has prompts and placeholders', () => {
  expect(wordsOf('$ a <input file> --to <dir>/b < in > out', true)).toEqual([
    'a·<input file>·--to·<dir>/b',
  ]);
});

test('counts lines, and leaves out wrappers and redirections', () => {
  const [curl, token, shell] = readShell('\ncurl $(cat t) |\n  sudo -E sh 2>log', 10);
  expect([curl.line, token.line, shell.line]).toEqual([11, 11, 12]);
  expect(unwrapped(shell).map(({ text }) => text)).toEqual(['sh']);
});

test.each(['$(', '"$(', '`"', 'a=(', '<', "'", '((', '<<a '])('survives %j without end', (part) => {
  expect(wordsOf(`first\n${part.repeat(20_000)}`, true)[0]).toBe('first');
});
