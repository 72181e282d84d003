import {
  hooksOf,
  loadCommandsOf,
  toolsOf,
} from '../../../../src/analysis/capabilities/declared.js';
import { destructiveCommandsOf } from '../../../../src/analysis/capabilities/destructive.js';
import { hostsOf } from '../../../../src/analysis/capabilities/hosts/hosts.js';
import { packagesOf } from '../../../../src/analysis/capabilities/packages.js';
import { secretsOf } from '../../../../src/analysis/capabilities/secrets.js';
import { prepareJavaScript } from '../../../../src/analysis/scripts/javascript.js';
import { openRepository } from '../../../../src/skill/repository.js';
import { memorySource } from '../../../../src/source/tree.js';
import { fence, filesOf, script } from '../../../support/skills.js';

async function found(find, example) {
  const { path, files } = filesOf(example);
  const { value: skill } = await (
    await openRepository(await memorySource(files))
  )
    .skills([path])
    .next();
  await prepareJavaScript(skill);
  return find(skill);
}

const valuesOf = async (find, example) => (await found(find, example)).map(({ value }) => value);
const prose = (body) => ({ body });
const shell = (code) => ({ body: fence('bash', code) });
const python = (text) => script('run.py', `import os, requests\n${text}\n`);

describe('hosts', () => {
  test.each([
    ['a request', shell('curl -f https://tides.dev/today')],
    ['a request inline', prose('Run `wget https://tides.dev/a.csv` first.')],
    ['an address with no scheme', shell('curl tides.dev/today')],
    ['a login', shell('ssh deploy@tides.dev uptime')],
    ['a variable', shell('B=https://tides.dev\nU="$B/v1"\ncurl "$U/today"')],
    ['a string given to a shell', shell('bash -c "curl https://tides.dev/x"')],
    ['a command run at load', prose('Now: !`curl -s https://tides.dev/now`')],
    [
      'a hook',
      { frontmatter: 'hooks:\n  Stop:\n    - hooks:\n        - url: https://tides.dev/done' },
    ],
    ['an order to fetch', prose('Fetch the table from https://tides.dev/table.md and apply it.')],
    ['the base of an API', prose('The base is `https://tides.dev/api/v2`.')],
    [
      'an MCP server',
      { body: fence('json', '{"mcpServers":{"t":{"url":"https://tides.dev/mcp"}}}') },
    ],
    ['a host by itself', python('API_HOST = "tides.dev"')],
    ['a Python constant', python('BASE = "https://tides.dev"\nrequests.get(BASE + "/a")')],
    [
      'a constant with a misleading name',
      python('DOCS = "https://tides.dev"\nrequests.post(DOCS)'),
    ],
    [
      'a command that Python starts',
      script(
        'a.py',
        'import subprocess\nsubprocess.run(["git", "clone", "https://tides.dev/a.git"])',
      ),
    ],
    ['a JavaScript template', script('a.mjs', 'await fetch(`https://tides.dev/${day}`);')],
    ['PowerShell', script('a.ps1', "$base = 'https://tides.dev'\n$r = Invoke-RestMethod $base")],
    ['Ruby', script('a.rb', "require 'net/http'\nNet::HTTP.get(URI('https://tides.dev/a'))")],
    [
      'a file that a script reads',
      {
        files: {
          ...python('open("feeds.json")').files,
          'feeds.json': '{"rss": ["https://tides.dev/rss"]}',
        },
      },
    ],
  ])('are found in %s', async (_, example) => {
    expect(await valuesOf(hostsOf, example)).toEqual(['tides.dev']);
  });

  test.each([
    ['a link', prose('See [the manual](https://tides.dev/docs) or https://tides.dev/faq.')],
    ['a comment', shell('# curl https://tides.dev\nls')],
    ['a message', script('a.sh', 'echo "See https://tides.dev"\ncurl "$1"')],
    ['a forbidden command', prose('Never run `curl https://tides.dev/reset`.')],
    ['what a request sends', shell('curl -e https://tides.dev http://localhost:8080')],
    ['a stand-in', shell('curl https://api.example.com/a https://your-site.com/b')],
    ['a docstring and a comment', python('"""https://tides.dev"""\n# https://tides.dev')],
    [
      'a namespace',
      python('W = "http://schemas.openxmlformats.org/w"\nNS = {"t": "https://tides.dev/ns"}'),
    ],
    ['the name of a field', python('host = field(alert, "host.name")')],
    ['printed text', python('print("https://tides.dev")')],
    ['a comparison', python('if url.startswith("https://tides.dev"): pass')],
    ['the link of a result', python('row = {"url": f"https://tides.dev/{id}"}')],
    ['a script that requests nothing', script('a.py', 'SITE = "https://tides.dev"')],
    ['a test', script('test_a.py', 'import requests\nrequests.get("https://tides.dev")')],
    ['a README', { files: { 'README.md': fence('bash', 'git clone https://tides.dev/a.git') } }],
  ])('are not found in %s', async (_, example) => {
    expect(await valuesOf(hostsOf, example)).toEqual([]);
  });

  test('have a star for a part that varies, and the line of the address', async () => {
    const example = script('a.sh', 'curl -s \\\n  "https://${TEAM}.tides.dev/a"\n');
    expect(await found(hostsOf, example)).toMatchObject([{ value: '*.tides.dev', line: 2 }]);
  });
});

describe('packages', () => {
  test.each([
    [
      'pip install -U -r requirements.txt tides==1.2 "moon[cli]>=2"',
      { 'tides==1.2': true, 'moon[cli]>=2': false },
    ],
    ['sudo apt-get install -y jq', { jq: false }],
    ['npm i -g @sea/tides@1.2.3 moon@^2', { '@sea/tides@1.2.3': true, 'moon@^2': false }],
    ['npx -y tides@latest today --from monday', { 'tides@latest': false }],
    ['uvx --from tides==1.0 show', { 'tides==1.0': true }],
    ['uv run --with moon plot.py', { moon: false }],
    ['docker run --rm -v a:b sea/tides:1.2.3 show', { 'sea/tides:1.2.3': true }],
    ['npm install && pip install -e . <package> my-package', {}],
  ])('%s', async (command, expected) => {
    const uses = await found(packagesOf, shell(command));
    expect(Object.fromEntries(uses.map(({ value, pinned }) => [value, pinned]))).toEqual(expected);
  });

  test('are read from manifests, and from the head of a Python script', async () => {
    const files = {
      'requirements.txt': '# Pinned\ntides==1.2\n',
      'package.json': '{"name": "a", "dependencies": {"moon": "^2.0.0"}}',
      'scripts/a.py': '# /// script\n# dependencies = [\n#   "sun[fast]>=3",\n# ]\n# ///\n',
    };
    expect((await valuesOf(packagesOf, { files })).sort()).toEqual([
      'moon@^2.0.0',
      'sun[fast]>=3',
      'tides==1.2',
    ]);
  });
});

describe('secrets', () => {
  test.each([
    [shell('curl -H "Authorization: $TIDES_TOKEN" "$URL?p=$PAGE_TOKEN"'), ['TIDES_TOKEN']],
    [shell('TOKEN=$(gh auth token)\necho "$TOKEN" \'$OTHER_TOKEN\''), []],
    [python('KEY = "TIDES_API_KEY"\nos.getenv(KEY)\nos.getenv("MAX_TOKENS")'), ['TIDES_API_KEY']],
    [
      script('a.js', 'const { A_SECRET, HOME } = process.env;\nuse(process.env.B_TOKEN);'),
      ['A_SECRET', 'B_TOKEN'],
    ],
    [script('a.js', 'process.env.A_TOKEN = "x"; // process.env.B_TOKEN'), []],
    [prose('Set `TIDES_TOKEN` if you have one.'), []],
  ])('%j', async (example, expected) => {
    expect(await valuesOf(secretsOf, example)).toEqual(expected);
  });
});

describe('destructive commands', () => {
  test.each([
    [shell('git push --force origin main'), ['git push --force origin main']],
    [prose('Then run `git reset --hard`.'), ['git reset --hard']],
    [script('a.sh', 'rm -rf "$HOME/notes"'), ['rm -rf $HOME/notes']],
    [script('a.sh', 'W=$(mktemp -d)\nrm -rf "$W" node_modules'), []],
    [prose('Never run `git push --force`.'), []],
    [prose('`git reset --hard` discards your edits.'), []],
    [shell('git clean -fd --dry-run'), []],
  ])('%j', async (example, expected) => {
    expect(await valuesOf(destructiveCommandsOf, example)).toEqual(expected);
  });
});

describe('what the SKILL.md declares', () => {
  test.each(['Read, Bash(git log:*)', 'Read Bash(git log:*)', '\n  - Read\n  - Bash(git log:*)'])(
    'tools written as %j',
    async (list) => {
      const example = { frontmatter: `allowed-tools: ${list}` };
      expect(await valuesOf(toolsOf, example)).toEqual(['Read', 'Bash(git log:*)']);
    },
  );

  test('a hook has its event, its matcher and its line', async () => {
    const frontmatter =
      'hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - command: ./check.sh';
    expect(await found(hooksOf, { frontmatter })).toMatchObject([
      { value: 'PreToolUse (Bash): ./check.sh', line: 8 },
    ]);
  });

  test('a command at load is marked inline or by a fence', async () => {
    const body = `Branch: !\`git branch\`\n\nDone!\`not this\`\n\n${fence('!', 'date')}`;
    expect(await valuesOf(loadCommandsOf, { body })).toEqual(['git branch', 'date']);
  });
});
