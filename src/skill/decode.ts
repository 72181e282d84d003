import { isAscii, isUtf8, transcode } from 'node:buffer';
import { describeEncoding, wideEncodingOf } from './encoding.js';
import { Refusal } from './limits.js';

export interface DecodedText {
  /** With LF line endings and no byte order mark, however the file was saved. */
  text: string;
  hasByteOrderMark: boolean;
}

/** Reads a SKILL.md, or refuses it when agents could not read it either. */
export function decodeSkillFile(bytes: Uint8Array): DecodedText {
  const text = exactUtf8(bytes);
  if (text !== undefined) return normalise(text);
  const { problem, line } = describeEncoding(bytes);
  throw new Refusal(problem, line);
}

/** The text of a bundled file, or nothing if it is binary. */
export function decodeBundledFile(bytes: Uint8Array): string | undefined {
  const wide = wideEncodingOf(bytes);
  const isUtf16 = wide === 'UTF-16LE' || wide === 'UTF-16BE';
  const text = isUtf16 ? new TextDecoder(wide).decode(bytes) : asUtf8(bytes);
  return text.includes('\0') ? undefined : normalise(text).text;
}

/** Text that encodes back to the same bytes, or nothing if they are not UTF-8 text. */
export function exactUtf8(bytes: Uint8Array): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? asUtf8(bytes) : undefined;
}

function asUtf8({ buffer, byteOffset, byteLength }: Uint8Array): string {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  if (isAscii(bytes) || !isUtf8(bytes)) return bytes.toString('utf8');
  // V8's own decoder is several times slower once a text has a single dash or arrow in it.
  return transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
}

function normalise(raw: string): DecodedText {
  const hasByteOrderMark = raw.startsWith('\uFEFF');
  const text = raw.slice(hasByteOrderMark ? 1 : 0);
  return { text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, hasByteOrderMark };
}
