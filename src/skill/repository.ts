import { posix } from 'node:path';
import * as z from 'zod';
import { UNREADABLE, type Source, type SourceFile } from '../source/source.js';
import { once, sum } from '../util/collections.js';
import { decodeText } from '../util/decode.js';
import { attempt } from '../util/errors.js';
import { below, folderOf, foldersAbove, isInAgentFolder, nameOf } from '../util/paths.js';
import { bundledFileOf, isWorthReading, readFiles } from './bundled.js';
import type { Catalogue } from './catalogue.js';
import { discoverSkills, type Discovery } from './discover.js';
import { documentOf, type SkillDocument } from './document.js';
import { LIMITS } from './limits.js';
import { buildSkill, type BundledFile, type Skill } from './skill.js';

/** The skills of one source: every SKILL.md read, and bundled files read when they are asked for. */
export interface Repository {
  source: Source;
  discovery: Discovery;
  catalogue: Catalogue;
  files: RepositoryFiles;
  /**
   * Reads in batches, so that requests are few and memory does not grow with the repository.
   * `outside` has the files beyond its folder to read with each skill.
   */
  skills(
    paths: readonly string[],
    outside?: ReadonlyMap<string, readonly SourceFile[]>,
  ): AsyncGenerator<Skill>;
}

/** What is known of the files beyond a skill's own, without reading them. */
export interface RepositoryFiles {
  /** Every file, from the root. The list is made on first use. */
  paths(): readonly string[];
  /** Whether a file has the run bit; undefined where that cannot be known. */
  isExecutable(path: string): boolean | undefined;
  /** Whether a SKILL.md is a copy, by the installer's lock or of its namesake in `skills`, so that an update undoes any edit. */
  isVendored(path: string): boolean;
}

const BATCH_BYTES = 8 * 1024 * 1024;

/** `unchanged` are documents that another source has read, and that are the same in this one. */
export async function openRepository(
  source: Source,
  discovered?: Discovery,
  unchanged: readonly SkillDocument[] = [],
): Promise<Repository> {
  const discovery = discovered ?? (await discoverSkills(source));
  const documents = await readDocuments(source, discovery, unchanged);
  const byPath = new Map(source.files.map((file) => [file.path, file]));
  const exists = existsInAnyForm(source);
  const locked = await readLockedSkills(source, byPath.get(LOCK_FILE) ?? source.find?.(LOCK_FILE));
  return {
    source,
    discovery,
    files: {
      paths: once(() => source.allPaths?.() ?? [...byPath.keys()]),
      isExecutable: (path) => (byPath.get(path) ?? source.find?.(path))?.executable,
      isVendored: (path) => {
        const name = nameOf(folderOf(path));
        return (
          isInAgentFolder(path) &&
          (locked.has(name) || byPath.has(`skills/${name}/${nameOf(path)}`))
        );
      },
    },
    catalogue: { skills: [...documents.values()].filter(({ refusal }) => !refusal) },
    async *skills(paths, outside) {
      const wanted = paths.flatMap((path) => {
        const [document, location] = [documents.get(path), discovery.skills.get(path)];
        if (!document || !location) return [];
        return { document, bundled: location.bundled, beyond: outside?.get(path) ?? [] };
      });
      const filesOf = ({ document, bundled, beyond }: (typeof wanted)[number]) =>
        document.refusal || bundled.length >= LIMITS.files ? [] : [...bundled, ...beyond];
      for (const batch of inBatches(wanted, filesOf)) {
        const contents = await readFiles(source, batch.flatMap(filesOf), (name) =>
          batch.some(({ document }) => document.text.includes(name)),
        );
        for (const { document, bundled, beyond } of batch) {
          const open = (file: SourceFile, relativePath: string) =>
            bundledFileOf(source, file, relativePath, contents.get(file.path));
          const files = bundled.map((file) => open(file, nameIn(document, file)));
          const outsideFiles = beyond.map((file) =>
            open(file, posix.relative(`/${document.folder}`, `/${file.path}`)),
          );
          yield buildSkill(document, { files, outsideFiles, exists: unknownBelow(files, exists) });
        }
      }
    },
  };
}

const LOCK_FILE = 'skills-lock.json';
const lockSchema = z.object({ skills: z.record(z.string(), z.object({ sourceType: z.string() })) });

/** The names of the skills that were installed from elsewhere. A lock that cannot be read names none. */
async function readLockedSkills(source: Source, lock?: SourceFile): Promise<Set<string>> {
  const contents = await readFiles(source, lock ? [lock] : [], () => true);
  const text = decodeText(contents.get(LOCK_FILE) ?? new Uint8Array());
  const entries = Object.entries(attempt(() => lockSchema.parse(JSON.parse(text)).skills) ?? {});
  return new Set(entries.flatMap(([name, { sourceType }]) => (sourceType === 'local' ? [] : name)));
}

async function readDocuments(
  source: Source,
  { skills }: Discovery,
  unchanged: readonly SkillDocument[],
): Promise<Map<string, SkillDocument>> {
  const known = new Map(unchanged.map((document) => [document.path, document]));
  const documents = new Map<string, SkillDocument>();
  const unread = (file: SourceFile) => (known.has(file.path) ? [] : [file]);
  const files = [...skills.values()].map(({ file }) => file);
  for (const batch of inBatches(files, unread)) {
    const contents = await readFiles(source, batch.flatMap(unread), () => true);
    for (const file of batch)
      documents.set(
        file.path,
        known.get(file.path) ?? documentOf(source, file, contents.get(file.path)),
      );
  }
  return documents;
}

/** A bundled file's path from the skill's folder, with accents composed unless the skill's are not. */
function nameIn({ folder, text }: SkillDocument, { path }: SourceFile): string {
  const name = below(folder, path);
  const composed = name.normalize();
  return composed === name || text.includes(name) ? name : composed;
}

/** macOS stores an accent apart from its letter (NFD), and editors type the two as one (NFC). */
function existsInAnyForm(source: Source): Source['exists'] {
  const composed = once(() => {
    const paths = source.files.map(({ path }) => path).filter((path) => /\P{ASCII}/u.test(path));
    return new Set(
      paths.map((path) => path.normalize()).flatMap((path) => [path, ...foldersAbove(path)]),
    );
  });
  return (path) => {
    const isThere = source.exists(path);
    return isThere === false ? composed().has(path.normalize()) : isThere;
  };
}

/** A file that was not read may stand for a folder, so a path through it is not known to be missing. */
function unknownBelow(files: readonly BundledFile[], exists: Source['exists']): Source['exists'] {
  const unread = new Set(
    files.filter(({ unread }) => unread && unread !== UNREADABLE.dangling).map(({ path }) => path),
  );
  return (path) =>
    unread.size > 0 && [...foldersAbove(path)].some((folder) => unread.has(folder))
      ? undefined
      : exists(path);
}

/** Groups items so that the files to read for each group come to a few megabytes. */
export function* inBatches<Item>(
  items: readonly Item[],
  filesOf: (item: Item) => SourceFile[],
): Generator<Item[]> {
  let [batch, bytes] = [[] as Item[], 0];
  for (const item of items) {
    batch.push(item);
    bytes += sum(
      filesOf(item)
        .filter(isWorthReading)
        .map(({ size }) => size),
    );
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
