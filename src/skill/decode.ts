import { Refusal } from './limits.js';

export interface DecodedText {
  /** With LF line endings and no byte order mark, however the file was saved. */
  text: string;
  hasByteOrderMark: boolean;
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Reads a SKILL.md, or refuses it when agents could not read it either. */
export function decodeSkillFile(bytes: Uint8Array): DecodedText {
  const decoded = decodeUtf8(bytes);
  if (decoded) return decoded;
  throw new Refusal('The file is not UTF-8. Save it as UTF-8.', 1);
}

/** The text of a bundled file, or nothing if it is binary. */
export function decodeBundledFile(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  return normalise(Buffer.from(bytes).toString('utf8')).text;
}

function decodeUtf8(bytes: Uint8Array): DecodedText | undefined {
  try {
    return bytes.includes(0) ? undefined : normalise(utf8.decode(bytes));
  } catch {
    return undefined;
  }
}

function normalise(raw: string): DecodedText {
  const hasByteOrderMark = raw.startsWith('\uFEFF');
  return { text: raw.slice(hasByteOrderMark ? 1 : 0).replace(/\r\n?/g, '\n'), hasByteOrderMark };
}
