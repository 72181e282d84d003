// Builds dist/ from src/ and rules/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import * as library from '../src/index.js';
import { PREPARED_FILE } from '../src/rules.js';
import { declarations } from './bundle/declarations.js';
import { preparedRules } from './bundle/prepared.js';

const CORE = 'core.js';
const WORKER = 'wasm-worker.cjs';
const LICENSES = 'licenses.txt';

function write(name: string, content: string | Uint8Array, mode = 0o644): void {
  const path = join('dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

function starter(name: string): string {
  return `import { ${name} } from './${CORE}';\n\nawait ${name}();\n`;
}

async function compile(entry: string, filename: string) {
  const options = { filename, license: LICENSES, cache: false, minify: true, quiet: true };
  const { code, assets } = await ncc(resolve(entry), { ...options, transpileOnly: true }).catch(
    (error: Error) => {
      // Left uncaught, the error would print a megabyte of ncc's own minified source.
      console.error(error.message);
      process.exit(1);
    },
  );
  const files = Object.entries<{ source: Uint8Array }>(assets);
  return new Map([...files.map(([name, { source }]) => [name, source] as const), [filename, code]]);
}

// The core's build copies the worker as it is. The worker's own, with Ruff's .wasm, replaces that.
const builds = [await compile('src/bundle.ts', CORE), await compile(`src/${WORKER}`, WORKER)];

for (const name of ['main.wasm', 'ruff_wasm_bg.wasm']) {
  if (!builds.some((files) => files.has(name))) throw new Error(`ncc did not copy ${name}.`);
}

rmSync('dist', { recursive: true, force: true });
for (const [name, content] of builds.flatMap((files) => [...files])) write(name, content);
// ncc collects each package's own licence, and sh-syntax ships none for the Go code in its wasm.
const goLicenses = readFileSync('scripts/bundle/sh-syntax-licenses.txt', 'utf8');
write(LICENSES, [...builds.map((files) => files.get(LICENSES)), goLicenses].join('\n\n'));
write('action.js', starter('action'));
write('cli.js', `#!/usr/bin/env node\n${starter('cli')}`, 0o755);
write('index.js', `export { ${Object.keys(library).join(', ')} } from './${CORE}';\n`);
write(PREPARED_FILE, JSON.stringify(Object.fromEntries(preparedRules()), null, 1));
write('index.d.ts', await declarations());
