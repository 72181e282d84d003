import { quote } from '../../util/text.js';
import { writeField } from './write.js';

/** One line is quoted. Several become a block, which needs no escapes and keeps their breaks. */
export function asText(key: string, head: string, rest: readonly string[]): string[] {
  const marker = /^[>|][+-]?(?=\s|$)/.exec(head)?.[0];
  const written = [head.slice(marker?.length ?? 0), ...rest].map((line) => line.trim());
  const lines = unwrap(written.join('\n').trim()).split('\n');
  if (lines.length === 1) return [writeField(key, lines.join(''), { style: 'QUOTE_DOUBLE' })];
  return [`${key}: ${marker ?? '>-'}`, ...lines.map((line) => line && `  ${line}`)];
}

/** Takes off quotation marks that were meant to enclose the whole, unlike those of `"a" or "b"`. */
function unwrap(text: string): string {
  const mark = text.charAt(0);
  if (mark !== '"' && mark !== "'") return text;
  if (!text.includes(mark, 1)) return text.slice(1);
  if (!text.endsWith(mark)) return text;
  const inner = text.slice(1, -1);
  const bare = inner.replaceAll(mark === '"' ? '\\"' : "''", '__');
  const next = bare.indexOf(mark);
  const closesEarly = next > 0 && /^\S.[\s,.;:]/.test(bare.slice(next - 1, next + 2));
  if (closesEarly && bare.split(mark).length % 2 === 1) return text;
  return inner.replaceAll(mark === '"' ? '\\"' : "''", mark);
}

/** Why YAML cannot read a value as the text that it looks like. */
export function whyNotText(key: string, value: string): string {
  const subject = `The value of ${quote(key)}`;
  if (/^["']/.test(value)) {
    return `${subject} starts with a quotation mark, and a mark or backslash inside it breaks the quoting. Quote it as a whole, with those escaped.`;
  }
  if (/^[>|]/.test(value)) {
    return `${subject} is a block, so its text must start on the next line and be indented evenly.`;
  }
  if (/^[[\]{}*&!%@`,?-]/.test(value)) {
    const mark = value.startsWith('`') ? 'a backtick' : quote(value.charAt(0));
    return `${subject} starts with ${mark}, which YAML reads as syntax. Quote the value.`;
  }
  const colon = /:(?:\s|$)/.exec(value);
  if (!colon) return `${subject} is not valid YAML as it stands. Quote it.`;
  const before = value.slice(Math.max(0, colon.index - 20), colon.index + 1);
  const word = before.split(/\s/).at(-1) ?? '';
  return `${subject} is not quoted, so YAML takes the colon in ${quote(word)} for the start of another key. Quote the value.`;
}
