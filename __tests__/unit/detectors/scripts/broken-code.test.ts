import { memorySource } from '../../../../src/source/tree.js';
import { fence, filesOf, reviewFiles } from '../../../support/skills.js';

const RULES = /^(?:script-|direct-call|undefined-name|unknown-option|data-syntax|block-syntax)/;

/** `executable` lists the files that have the run bit. Without it, run bits are unknown. */
async function cardOf(body, bundled = {}, executable = undefined) {
  const { files } = filesOf({ body: body || undefined, files: bundled });
  const modes = executable?.map((path) => `skills/invoice-totals/${path}`);
  const report = await reviewFiles(files, {}, { source: await memorySource(files, modes) });
  const [card] = report.skills[0].scorecards;
  return { ...card, findings: card.findings.filter(({ rule }) => RULES.test(rule)) };
}

async function found(body, bundled = {}, executable = undefined) {
  const { findings } = await cardOf(body, bundled, executable);
  return findings.map(({ rule, line }) => `${rule}:${line}`);
}

describe('syntax', () => {
  test.each([
    ['a.py', 'python3', 'a = 1\n  b = 2\n', 2],
    ['a.py', 'uv run --with rich', 'a = 1\nreturn a\n', 2],
    ['a.sh', 'bash', 'echo a\nif true; then\n  echo b\n', 2],
    ['a.mjs', 'node', 'let a;\nlet a;\n', 2],
    ['a.ts', 'npx tsx', 'let a: number;\nlet b = (;\n', 2],
    ['a', 'python3', '#!/usr/bin/env python3\nprint "a"\n', 2],
  ])('%s run by %s is an error, and otherwise a warning', async (name, runner, text, line) => {
    const files = { [`scripts/${name}`]: text };
    const run = `Run \`${runner} \${CLAUDE_SKILL_DIR}/scripts/${name}\`.`;
    expect(await found(run, files)).toEqual([`script-cannot-start:${line}`]);
    expect(await found('', files)).toEqual([`script-syntax:${line}`]);
  });

  test.each([
    ['scripts/a.py', 'type A[T] = list[T]\nprint(f"{"a"}")\n'],
    ['scripts/a.py', '#!/usr/bin/python2\nprint "a"\n'],
    ['scripts/a.py', '#!/bin/sh\n"exec" "python3" "$0"\nprint(1)\n'],
    ['scripts/a.py', '%pip install a\n'],
    ['scripts/a.sh', '#!/bin/zsh\nfor a (1 2) echo $a\n'],
    ['scripts/a.sh', '#!/bin/sh\ntail -n +4 "$0"\nexit 0\n)(\n'],
    ['scripts/a.js', 'with (a) {}\nreturn 010;\n'],
    ['scripts/a.js', 'import a from "a" assert { type: "json" };\nawait <b />;\n'],
    ['scripts/a.ts', 'class A { constructor(@B() b: C) {} }\nconst d = <E>f;\n'],
    ['scripts/a.jsx', '#target illustrator\nvar a;\n'],
    ['templates/a.py', 'class {{Name}}:\n  pass\n'],
    ['templates/a.ts', 'export const a = 1;\nexport const a = 2;\n'],
    ['tests/fixtures/a.py', 'def (\n'],
    ['examples/broken.py', 'def (\n'],
  ])('%s is left alone with %j', async (path, text) => {
    expect(await found('', { [path]: text })).toEqual([]);
  });

  test.each(['See `scripts/a.sh`.', 'Run `bash -n scripts/a.sh`.', 'Run `bash app/scripts/a.sh`.'])(
    '%s does not run the bundled script',
    async (body) => {
      expect(await found(body, { 'scripts/a.sh': 'fi\n' })).toEqual(['script-syntax:1']);
    },
  );

  test('CRLF stops a shell script, and another only when it is called directly', async () => {
    const files = { 'a.sh': '#!/bin/sh\r\nls\r\n', 'b.py': '#!/usr/bin/python3\r\nprint(1)\r\n' };
    expect(await found('Run `python3 b.py`.', files)).toEqual(['script-crlf:1']);
    expect(await found('Run `sh a.sh`, then run `./b.py`.', files)).toEqual([
      'script-cannot-start:1',
      'script-cannot-start:1',
    ]);
  });
});

describe('undefined names', () => {
  const inScript = (text) => found('Run `python3 a.py`.', { 'a.py': text });

  test.each([
    ['print(total)\n', 'script-cannot-start:1'],
    ['def f():\n  return total\n', 'undefined-name:2'],
    ['def f():\n  return f"{total}"\n', 'undefined-name:2'],
    ['def f(a: List):\n  pass\n', 'undefined-name:1'],
    ['a = b if False else 1\n', 'undefined-name:1'],
  ])('%j gives %s', async (text, expected) => {
    expect(await inScript(text)).toEqual([expected]);
  });

  test.each([
    'from __future__ import annotations\ndef f(a: Dict[A, B] = None) -> C:\n  pass\n',
    'def f() -> "A":\n  b: B = 1\n',
    'from a import *\nprint(b)\n',
    'globals()["a"] = 1\nprint(a)\n',
    'print(a)  # noqa: F821\n',
    'a = {{ LIMIT }}\n',
    'a = 1\ndef f():\n  return a\nf()\ndel a\n',
  ])('%j is sound', async (text) => {
    expect(await inScript(text)).toEqual([]);
  });

  test('a missing standard module is imported', async () => {
    const { findings } = await cardOf('', { 'a.py': '#!/bin/python3\nimport sys\nos.getcwd()\n' });
    expect(findings).toMatchObject([{ line: 3, fix: { line: 2, text: 'import os\nimport sys' } }]);
  });
});

describe('a direct call', () => {
  const files = { 'scripts/a.sh': '#!/usr/bin/env bash\nls\n' };
  const twice = fence('sh', './scripts/a.sh 1\nA=b ./scripts/a.sh 2');

  test('is one finding, whose fix mends every call', async () => {
    const { findings } = await cardOf(twice, files, []);
    const text = 'bash ./scripts/a.sh 1\nA=b bash ./scripts/a.sh 2';
    expect(findings).toMatchObject([{ rule: 'script-not-executable', fix: { text } }]);
  });

  test.each([
    ['the run bit is set', twice, ['scripts/a.sh']],
    ['the run bit is unknown', twice, undefined],
    ['the skill sets it', `Run \`chmod +x scripts/*\`.\n\n${twice}`, []],
    ['the script is only named', 'The logic is in `./scripts/a.sh`.', []],
    ['a list has it', fence('', 'scripts/a.sh   lists the files'), []],
    ['prose leaves the way open', 'Run `scripts/a.sh 1`.', []],
  ])('is no finding when %s', async (_, body, executable) => {
    expect(await found(body, files, executable)).toEqual([]);
  });
});

describe('options', () => {
  const argparse = (more = '') =>
    `import argparse\np = argparse.ArgumentParser()\np.add_argument("-o", "--output")\n${more}\np.parse_args()\n`;
  const passing = (option, name, text, others = {}) =>
    cardOf(
      `Run \`${name.endsWith('py') ? 'python3' : name.endsWith('sh') ? 'sh' : 'node'} ${name} ${option} a\`.`,
      { [name]: text, ...others },
    );

  test.each([
    ['a.py', argparse()],
    ['a.py', 'import click\n@click.command()\n@click.option("--output")\ndef f(output): pass\n'],
    ['a.sh', 'case $1 in\n  -o|--output) shift ;;\n  *) echo "Unknown option"; exit 1 ;;\nesac\n'],
    ['a.js', 'require("node:util").x;\nparseArgs({ options: { output: { type: "string" } } });\n'],
    ['a.js', 'require("commander").program.option("-o, --output <file>").parse();\n'],
  ])('a slip is corrected for %s: %j', async (name, text) => {
    const { findings } = await passing('--ouput', name, text);
    expect(findings).toMatchObject([{ fix: { text: expect.stringContaining('--output a') } }]);
    expect((await passing('--output', name, text)).findings).toEqual([]);
  });

  test.each([
    ['--out', argparse()],
    ['--all', argparse('p.parse_known_args()')],
    ['--all', argparse('for n in "ab": p.add_argument(f"--{n}")')],
    ['--all', argparse('import common')],
    ['--no-x', argparse('p.add_argument("--x", action=argparse.BooleanOptionalAction)')],
    ['--all', 'import sys\nprint(sys.argv)\n'],
  ])('%s may be taken by %j', async (option, text) => {
    const { findings } = await passing(option, 'a.py', text, { 'common.py': 'ALL = "--all"\n' });
    expect(findings).toEqual([]);
  });

  test('an opposite is not suggested', async () => {
    const { findings } = await passing(
      '--min-size',
      'a.py',
      argparse('p.add_argument("--max-size")'),
    );
    expect(findings.map(({ rule, fix }) => [rule, fix])).toEqual([['unknown-option', undefined]]);
  });
});

describe('data', () => {
  test.each([
    ['evals/evals.json', '{\n  "a": 1,\n}\n', 2],
    ['evals/cases.jsonl', '{"a": 1}\n{"a": }\n', 2],
    ['templates/a.yml', 'run: |\n  a\n${b} <c>\nd: e\n', 3],
    ['agents/openai.yaml', 'a: 1\nb: Use when: c\n', 2],
  ])('%s does not parse', async (path, text, line) => {
    expect(await found('', { [path]: text })).toEqual([`data-syntax:${line}`]);
  });

  test.each([
    ['a.json', '{\n  "a": 1, // b\n}\n'],
    ['tsconfig.json', '{ "a": 1, }\n'],
    ['a.json', '{"a": 1}\n{"a": 2}\n'],
    ['a.json', '{ "a": {{count}} }\n'],
    ['a.yml', 'a: !Ref b\n---\nc: 1\n'],
    ['a.yml', '{{- if .a }}\nb: 1\n{{- end }}\n'],
  ])('%s is meant as %j', async (path, text) => {
    expect(await found('', { [path]: text })).toEqual([]);
  });
});

describe('code blocks', () => {
  const missingComma = fence('json', '[\n  "a"\n  "b"\n]');

  test('a comma is put back, inside a list too', async () => {
    const { findings } = await cardOf(`1. Write:\n\n${missingComma.replace(/^/gm, '   ')}`);
    expect(findings).toMatchObject([{ rule: 'block-syntax', fix: { text: '     "a",' } }]);
  });

  test.each([
    fence('json', '[\n  "a",\n  Skill(b)\n]'),
    fence('bash', '#!/bin/bash\nfor a in b; do\n  ls'),
    fence('js', '#!/usr/bin/env node\nlet a = (;'),
  ])('%j is whole and broken', async (body) => {
    expect(await found(body)).toEqual([expect.stringMatching(/^block-syntax/)]);
  });

  test.each([
    `This is wrong:\n\n${missingComma}`,
    fence('json', '"a": 1\n"b": 2'),
    fence('json', '{\n  "a": "b" | "c"\n}'),
    fence('json', '{\n  "a": 1 // or\n  "a": 2\n}'),
    fence('bash', '#!/bin/bash\ncat <file>'),
    fence('python', 'def f(:'),
  ])('%j is not judged', async (body) => {
    expect(await found(body)).toEqual([]);
  });
});

describe('a parser that overflows its stack', () => {
  const deep = (opening, closing) => `${opening.repeat(200_000)}1${closing.repeat(200_000)}`;

  test.each(
    [
      ['py', deep('(', ')'), 'def (', 'script-syntax'],
      ['sh', deep('$(', ')'), 'fi', 'script-syntax'],
      ['js', deep('[', ']'), 'let = = 1', 'script-syntax'],
      ['json', deep('[', ''), '[1 2]', 'data-syntax'],
      ['yml', deep('[', ''), 'a: b: c', 'data-syntax'],
    ].map(([extension, ...rest]) => ({ extension, rest })),
  )(
    'on .$extension gives no result, and the next file gets its own',
    async ({ extension, rest: [hostile, broken, rule] }) => {
      const alone = await cardOf('', { [`a.${extension}`]: hostile });
      expect(alone.outcomes[rule]).toBe('not-assessed');
      expect(await found('', { [`b.${extension}`]: broken })).toEqual([`${rule}:1`]);
    },
  );
});
