// Checks what an install put in the given node_modules: one package, with a small dist/.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_FILES = 60;
/** For each large library, text that occurs in its code and nowhere else. */
const LIBRARIES = {
  'the AI SDK': 'vercel.ai.error',
  Octokit: 'octokit-core.js/',
  remark: 'Cannot handle unknown node',
  zod: 'Encountered Promise during synchronous parse',
};

const [modules] = process.argv.slice(2);
const packages = readdirSync(modules).filter((name) => !name.startsWith('.'));
assert.deepEqual(packages, ['skill-scorecard']);

const dist = join(modules, 'skill-scorecard/dist');
const files = readdirSync(dist, { recursive: true }).filter((name) =>
  statSync(join(dist, name)).isFile(),
);
assert.ok(files.length <= MOST_FILES, `dist/ has ${files.length} files`);
assert.deepEqual(
  files.filter((name) => name.endsWith('.d.ts')),
  ['index.d.ts'],
);

for (const [library, text] of Object.entries(LIBRARIES)) {
  const copies = files.filter((name) => readFileSync(join(dist, name), 'utf8').includes(text));
  assert.equal(copies.length, 1, `${library} is in ${copies.length} files: ${copies.join(', ')}`);
}

// A Go binary names the modules that are compiled into it, so a new one is noticed.
const wasm = readFileSync(join(dist, 'main.wasm'), 'latin1');
const licenses = readFileSync(join(dist, 'licenses.txt'), 'utf8');
for (const [name] of wasm.matchAll(/(?<=\(\*?)[a-z]+\.[a-z]+\/[\w-]+\/[\w-]+/g)) {
  const isCredited = licenses.includes(name) || name.endsWith('/sh-syntax');
  assert.ok(isCredited, `Add the licence of ${name} to scripts/bundle/sh-syntax-licenses.txt`);
}
