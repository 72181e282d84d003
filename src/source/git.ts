import { spawnSync } from 'node:child_process';
import { UsageError } from '../errors.js';
import type { Change, Source } from './source.js';
import { treeSource, type TreeEntry } from './tree.js';

/** The repository as it was where the working tree's branch left `ref`, and what has changed since. */
export async function gitBase(
  root: string,
  ref: string,
): Promise<{ source: Source; changes: Change[] }> {
  const commit = tryGit(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  if (!commit) throw new UsageError(`--base: git has no branch, tag or commit "${ref}"`);
  const mergeBase = tryGit(root, ['merge-base', commit.toString().trim(), 'HEAD'])
    ?.toString()
    .trim();
  if (!mergeBase) {
    throw new UsageError(`--base: "${ref}" shares no history with HEAD; is this a shallow clone?`);
  }
  const source = await treeSource(listTree(root, mergeBase), (entries) =>
    Promise.resolve(readBlobs(root, entries)),
  );
  return { source, changes: changesSince(root, mergeBase) };
}

/** The SKILL.md files that git tracks or would track. Empty when git is not installed. */
export function listSkillFiles(root: string): string[] {
  const flags = ['-z', '--cached', '--others', '--exclude-standard'];
  return fields(tryGit(root, ['ls-files', ...flags, '--', ':(icase,glob)**/skill.md']));
}

function listTree(root: string, commit: string): TreeEntry[] {
  return fields(git(root, ['ls-tree', '-r', '-z', '--long', commit])).map((record) => {
    const tab = record.indexOf('\t');
    const [mode = '', , sha = '', size] = record.slice(0, tab).split(/ +/);
    return { path: record.slice(tab + 1), mode, sha, size: Number(size) || 0 };
  });
}

function readBlobs(root: string, entries: readonly TreeEntry[]): Map<string, Uint8Array> {
  const output = git(root, ['cat-file', '--batch'], entries.map(({ sha }) => `${sha}\n`).join(''));
  const blobs = new Map<string, Uint8Array>();
  let offset = 0;
  for (const { sha, size } of entries) {
    const start = output.indexOf('\n', offset) + 1;
    if (!output.toString('latin1', offset, start).includes(' blob ')) {
      throw new Error(`git has no blob ${sha}`);
    }
    blobs.set(sha, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

function changesSince(root: string, commit: string): Change[] {
  const records = fields(
    git(root, ['diff', '--name-status', '--find-renames', '-z', commit, '--']),
  );
  const changes: Change[] = [];
  for (let index = 0; index < records.length;) {
    const [letter = '', path = ''] = [records[index++]?.[0], records[index++]];
    if (letter === 'R')
      changes.push({ status: 'renamed', previousPath: path, path: records[index++] ?? '' });
    else
      changes.push({
        status: letter === 'A' ? 'added' : letter === 'D' ? 'removed' : 'modified',
        path,
      });
  }
  const untracked = fields(git(root, ['ls-files', '-z', '--others', '--exclude-standard']));
  return [...changes, ...untracked.map((path): Change => ({ status: 'added', path }))];
}

function fields(output: Buffer | undefined): string[] {
  return output?.toString().split('\0').filter(Boolean) ?? [];
}

function tryGit(root: string, args: string[], input = ''): Buffer | undefined {
  // A repository's own settings could name a program for git to run as its file watcher.
  const options = { cwd: root, input, maxBuffer: Infinity };
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], options);
  return status === 0 ? stdout : undefined;
}

function git(root: string, args: string[], input?: string): Buffer {
  const output = tryGit(root, args, input);
  if (!output) throw new Error(`git ${args[0] ?? ''} failed in ${root}`);
  return output;
}
