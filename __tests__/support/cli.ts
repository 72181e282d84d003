import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { run } from '../../src/cli/program.js';

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A scratch folder with these files, removed when the test file ends. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skill-scorecard-')));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Runs the command line from source, in this process. */
export async function runCli(
  args,
  { cwd = folderWith(), stdin = '', env = {}, isTTY = false } = {},
) {
  const output = { stdout: '', stderr: '' };
  const stream = (name) => ({ isTTY, write: (text) => (output[name] += text) });
  const code = await run(args, {
    cwd,
    env,
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  });
  return { code, ...output };
}
