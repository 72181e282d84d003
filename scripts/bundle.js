// Builds dist/ from src/. Name entries to build only those: `npm run bundle -- cli`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

const requested = process.argv.slice(2);
const entries = requested.length > 0 ? requested : ['action', 'cli', 'index'];

function write(name, content, mode) {
  const path = join('dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

if (requested.length === 0) rmSync('dist', { recursive: true, force: true });

for (const entry of entries) {
  const { code, assets } = await ncc(resolve('src', `${entry}.ts`), {
    filename: `${entry}.js`,
    license: `${entry}.licenses.txt`,
    cache: false,
    minify: true,
    quiet: true,
    transpileOnly: true,
  }).catch((error) => {
    // Left uncaught, the error would print a megabyte of ncc's own minified source.
    console.error(error.message);
    process.exit(1);
  });
  write(`${entry}.js`, code, entry === 'cli' ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(name, source, 0o644);
}

if (entries.includes('index')) {
  const flags = ['--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], {
    stdio: 'inherit',
  });
}
