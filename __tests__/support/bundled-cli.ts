import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BUNDLED_CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs the command line in dist/. `json` parses what it printed. */
export function runBundledCli(cwd, ...args) {
  const options = { cwd, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLED_CLI, ...args], options);
  return { code: status, stdout, stderr, json: () => JSON.parse(stdout) };
}
