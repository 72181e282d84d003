import { pythonCallsOf, pythonTokensOf } from '../../../../src/analysis/scripts/python.js';

const code = (text) => ({ language: 'python' as const, text, path: 'a.py', firstLine: 1 });

test('strings leave out comments and docstrings', () => {
  const text = '"""Doc\n"a" """\n# "b"\nx = f"c#" + \'\'\'d\'e\'\'\'\ny = (\n  "f"\n)\n';
  const strings = pythonTokensOf(code(text)).filter(({ kind }) => kind === 'string');
  expect(strings.map(({ text, line }) => `${line} ${text}`)).toEqual(['4 c#', "4 d'e", '6 f']);
});

test('calls have their own arguments', () => {
  const calls = pythonCallsOf(code('def f(a):\n  os.run(["a", ","], b=g(1)).read()\n'));
  expect(
    calls.map(({ name, args }) => [name, ...args.map((arg) => arg.map((t) => t.text).join(''))]),
  ).toEqual([['os.run', '[a,,]', 'b=g'], ['g', '1'], ['.read']]);
});
