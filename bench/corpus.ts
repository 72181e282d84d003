import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { openRepository } from '../src/skill/repository.js';
import { folderSource } from '../src/source/folder.js';

/** The rows of a TSV file, without its header. */
export function rowsOf(file: string): string[][] {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  return lines.slice(1).map((line) => line.split('\t'));
}

/**
 * The catalogues of a corpus folder. With a SOURCES.tsv, each repository's folder is one, with its
 * tier, and the references in SAMPLING-GAPS.tsv count as present. Otherwise the folder is one.
 */
async function* cataloguesOf(folder: string) {
  const sources = rowsOf(join(folder, 'SOURCES.tsv'));
  const gaps = rowsOf(join(folder, 'SAMPLING-GAPS.tsv'));
  for (const [origin, , , tier = 'all'] of sources.length > 0 ? sources : [['']]) {
    const name = origin.replace('/', '__');
    const present = new Set(
      gaps
        .filter(([skill]) => skill.startsWith(`${origin}:`))
        .map(([skill, target]) => posix.join(skill.slice(origin.length + 1), '..', target))
        .flatMap((path) => [path, path.replace(/(^|\/)\./g, '$1dot-')])
        .map((path) => path.replace(/\/$/, '')),
    );
    const onDisk = folderSource(join(folder, name), ['']);
    const source = {
      ...onDisk,
      exists: (path: string) => present.has(path) || onDisk.exists(path),
    };
    const repository = await openRepository(source);
    yield { name, tier, repository };
  }
}

/** Every skill of a corpus folder, with what detectors may know of its repository. */
export async function* skillsOf(folder: string) {
  for await (const { name, tier, repository } of cataloguesOf(folder)) {
    const context = { catalogue: repository.catalogue, repository: repository.files };
    for await (const skill of repository.skills([...repository.discovery.skills.keys()])) {
      yield { origin: name, tier, skill, context };
    }
  }
}
