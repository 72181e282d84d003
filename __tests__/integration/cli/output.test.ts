import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_CLI } from '../../support/bundled-cli.js';
import { folderWith, runCli } from '../../support/cli.js';
import { onUnix } from '../../support/platform.js';
import { skillText } from '../../support/skills.js';

const cwd = folderWith(
  Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`請求${n}/SKILL.md`, 'No frontmatter.\n']),
  ),
);

/** Runs the built command, with its output sent on as `redirection` says. */
function scoreInto(redirection) {
  const script = `{ "$0" "$1" score --format json; echo "exit $?" >&2; } ${redirection}`;
  return spawnSync('sh', ['-c', script, process.execPath, BUNDLED_CLI], { cwd, encoding: 'utf8' });
}

onUnix('a slow pipe gets the whole report, and the exit code stands', () => {
  const { stdout, stderr } = scoreInto('| { sleep 2; cat; }');
  expect(stderr).toBe('exit 1\n');
  expect(stdout.length).toBeGreaterThan(2 * 65536);
  expect(JSON.parse(stdout).skills).toHaveLength(60);
});

onUnix('a reader that leaves early is no error', () => {
  expect(scoreInto('| head -n 1')).toMatchObject({ stdout: '{\n', stderr: 'exit 1\n' });
});

onUnix('a file gets the same report, after what it already holds', async () => {
  const file = join(folderWith({ 'log.txt': 'Earlier.\n' }), 'log.txt');
  expect(scoreInto(`>> "${file}"`).stderr).toBe('exit 1\n');
  const { stdout } = await runCli(['score', '--format', 'json'], { cwd });
  expect(readFileSync(file, 'utf8')).toBe(`Earlier.\n${stdout}`);
});

test('the command line colours only a terminal', async () => {
  const run = async (isTTY) => (await runCli(['score', '-'], { stdin: skillText(), isTTY })).stdout;
  expect(await run(true)).toContain('\u001B[32m');
  expect(await run(false)).not.toContain('\u001B');
});
