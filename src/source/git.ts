import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { UsageError } from '../util/errors.js';
import type { Change, Source } from './source.js';
import { treeSource, type TreeEntry } from './tree.js';

const STATUSES: Record<string, Change['status']> = { A: 'added', D: 'removed', R: 'renamed' };

/** The repository as it was where the working tree's branch left `ref`, and what has changed since. */
export async function gitBase(
  root: string,
  ref: string,
): Promise<{ source: Source; changes: Change[] }> {
  // If git is missing or distrusts the folder, fail with that, and not with an unknown ref.
  git(root, ['rev-parse', '--git-dir']);
  const commit = gitLine(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  if (!commit) throw new UsageError(`--base: git has no branch, tag or commit "${ref}"`);
  const mergeBase = gitLine(root, ['merge-base', commit, 'HEAD']);
  if (!mergeBase)
    throw new UsageError(`--base: "${ref}" shares no history with HEAD; is this a shallow clone?`);
  return { source: await commitSource(root, mergeBase), changes: changesSince(root, mergeBase) };
}

/** The files of a commit: all of them, or only those in `folders`. It needs no working tree. */
export function commitSource(
  root: string,
  commit: string,
  folders: string[] = [],
): Promise<Source> {
  return treeSource(listTree(root, commit, folders), (entries) =>
    Promise.resolve(readBlobs(root, entries)),
  );
}

/** The files that git tracks or would track. Empty outside a repository. */
export function listAllFiles(root: string): string[] {
  return fields(tryGit(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
}

/** The mode of each tracked file, by its path. Empty outside a repository. */
export function modesInIndex(root: string): Map<string, string> {
  const records = fields(tryGit(root, ['ls-files', '-z', '--stage']));
  return new Map(records.map((each) => [each.slice(each.indexOf('\t') + 1), each.slice(0, 6)]));
}

/** Whether git is told to disregard run bits on disk, as it is on Windows and on shared drives. */
export function ignoresRunBits(root: string): boolean {
  return gitLine(root, ['config', '--type=bool', 'core.fileMode']) === 'false';
}

/** The address of the remote `origin`, if there is one. */
export function originOf(root: string): string | undefined {
  return gitLine(root, ['remote', 'get-url', 'origin']);
}

function listTree(root: string, commit: string, folders: string[]): TreeEntry[] {
  const listing = git(root, ['ls-tree', '-r', '-z', '--long', commit, '--', ...folders]);
  return fields(listing).map((record) => {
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
  const untracked = fields(git(root, ['ls-files', '-z', '--others', '--exclude-standard']));
  return trackedChanges(root, commit).concat(untracked.map((path) => ({ status: 'added', path })));
}

/** What differs between two commits or, without `head`, between one and the working tree. */
export function trackedChanges(root: string, base: string, head?: string): Change[] {
  const flags = ['--name-status', '--find-renames', '-z'];
  const commits = head ? [base, head] : [base];
  const records = fields(git(root, ['diff', ...flags, ...commits, '--'])).reverse();
  const next = () => records.pop() ?? '';
  const changes: Change[] = [];
  while (records.length > 0) {
    const status = STATUSES[next().charAt(0)] ?? 'modified';
    const path = next();
    changes.push(
      status === 'renamed' ? { status, previousPath: path, path: next() } : { status, path },
    );
  }
  return changes;
}

function fields(output: Buffer | undefined): string[] {
  return output?.toString().split('\0').filter(Boolean) ?? [];
}

function spawnGit(root: string, args: string[], input = '') {
  // Windows looks for a program in the working directory first, where a repository could have a git.exe.
  const options = { cwd: dirname(process.execPath), input, maxBuffer: Infinity };
  // A repository's own settings could name a program for git to run as its file watcher.
  return spawnSync('git', ['-C', resolve(root), '-c', 'core.fsmonitor=false', ...args], options);
}

function tryGit(root: string, args: string[]): Buffer | undefined {
  const { status, stdout } = spawnGit(root, args);
  return status === 0 ? stdout : undefined;
}

function gitLine(root: string, args: string[]): string | undefined {
  return tryGit(root, args)?.toString().trim();
}

function git(root: string, args: string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = spawnGit(root, args, input);
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.toString().split('\n', 1).join('');
  throw new Error(`git ${args[0] ?? ''} failed in ${root}: ${cause}`);
}
