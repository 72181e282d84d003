import { LIMITS } from '../skill/limits.js';
import type { TextFile } from '../skill/skill.js';
import { standInCause } from '../skill/stand-ins.js';
import type { Source } from '../source/source.js';
import { decodeText } from '../util/decode.js';

/** Reads in one batch, with LF line endings. A file that is missing, too large or a stand-in is left out. */
export async function readTexts(
  source: Source,
  paths: readonly string[],
): Promise<Map<string, TextFile>> {
  if (paths.length === 0) return new Map();
  const listed = new Map(source.files.map((file) => [file.path, file]));
  const readable = [...new Set(paths)].filter((path) => {
    const file = listed.get(path) ?? source.find?.(path);
    return file && !file.unreadable && file.size <= LIMITS.textBytes;
  });
  const contents = await source.read(readable);
  return new Map(
    [...contents]
      .filter(([path, bytes]) => !standInCause(path, bytes, source))
      .map(([path, bytes]) => [path, { path, text: decodeText(bytes).replace(/\r\n?/g, '\n') }]),
  );
}
