import type { Source, SourceFile } from '../source/source.js';
import { groupBy } from '../util/collections.js';
import { nameOf } from '../util/paths.js';
import { decodeBundledFile } from './decode.js';
import { extensionOf, fileKindOf } from './file-kinds.js';
import { LIMITS } from './limits.js';
import type { BundledFile } from './skill.js';
import { STAND_IN, standInCause } from './stand-ins.js';

/** Of more files than this with one unknown extension, a sample is read before the rest. */
const MANY_FILES = 20;
const SAMPLE_SIZE = 3;

type Content = Pick<BundledFile, 'text' | 'hasCrlf' | 'unread' | 'mayInstruct'>;

export function isWorthReading({ path, size, unreadable }: SourceFile): boolean {
  const kind = fileKindOf(path);
  const limit = kind === 'unnamed' ? LIMITS.unnamedBytes : LIMITS.textBytes;
  return !unreadable && size > 0 && size <= limit && kind !== 'binary';
}

/**
 * Reads the files that may be text. GitHub charges a request for each binary file, so when a sample
 * shows that an extension is binary, the rest are left alone unless `isNamed` says a skill names them.
 */
export async function readFiles(
  source: Source,
  files: readonly SourceFile[],
  isNamed: (name: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  const read = async (wanted: readonly SourceFile[]) =>
    wanted.length > 0 ? source.read(wanted.map(({ path }) => path)) : new Map<string, Uint8Array>();
  const worthReading = files.filter(isWorthReading);
  const unknown = worthReading.filter(({ path }) => fileKindOf(path) === 'other');
  const large = [...groupBy(unknown, ({ path }) => extensionOf(path)).values()].filter(
    (group) => group.length > MANY_FILES,
  );
  const samples = await read(large.flatMap((group) => group.slice(0, SAMPLE_SIZE)));
  const isBinary = ({ path }: SourceFile) =>
    decodeBundledFile(samples.get(path) ?? new Uint8Array()) === undefined;
  const binary = new Set(
    large.filter((group) => group.slice(0, SAMPLE_SIZE).every(isBinary)).flat(),
  );
  return read(
    worthReading.filter(
      (file) => !binary.has(file) || file.executable || isNamed(nameOf(file.path)),
    ),
  );
}

/** `bytes` is absent for a file that was not read. */
export function bundledFileOf(
  source: Source,
  file: SourceFile,
  relativePath: string,
  bytes: Uint8Array | undefined,
): BundledFile {
  const { path, size, executable } = file;
  return { path, relativePath, size, executable, ...contentOf(source, file, bytes) };
}

function contentOf(source: Source, file: SourceFile, bytes: Uint8Array | undefined): Content {
  const { path, size, executable, unreadable } = file;
  const kind = fileKindOf(path);
  const hasShebang = bytes?.[0] === 0x23 && bytes[1] === 0x21;
  const mayInstruct = kind === 'markdown' || kind === 'script' || hasShebang;
  if (unreadable) return { unread: unreadable, mayInstruct: mayInstruct || kind === 'unnamed' };
  if (kind === 'binary') return {};
  if (size > LIMITS.textBytes) {
    if (bytes && decodeBundledFile(bytes, mayInstruct) === undefined) return {};
    const mayBeRun = kind === 'unnamed' && executable === true;
    return { unread: 'it is over the limit of 1 MiB', mayInstruct: mayInstruct || mayBeRun };
  }
  if (!bytes) return size === 0 ? { text: '' } : {};
  const cause = standInCause(path, bytes, source);
  const hasCrlf = !source.convertsLineEndings && bytes[bytes.indexOf(0x0a) - 1] === 0x0d;
  if (!cause) return { text: decodeBundledFile(bytes, mayInstruct), ...(hasCrlf && { hasCrlf }) };
  const mayBeFolder = kind === 'unnamed' && cause === STAND_IN.link;
  return { unread: cause, mayInstruct: mayInstruct || mayBeFolder || executable === true };
}
