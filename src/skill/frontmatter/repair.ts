import { quote } from '../../text.js';
import { entriesOf, type Entry } from './entries.js';
import { parseYaml } from './parse.js';
import { writeField } from './write.js';

export interface Repair {
  /** What was wrong, and what the repair does. */
  detail: string;
  /** The entry as valid YAML, with every word that it had. */
  text: string;
  safe: boolean;
}

const DEEPEST_REPAIR = 4;

/** The smallest change that makes a broken entry say what it seems to, if there is one. */
export function repairEntry(entry: Entry, depth = 0): Repair | undefined {
  const { key, lines } = entry;
  if (key === undefined || depth > DEEPEST_REPAIR) return undefined;
  const [first = '', ...rest] = lines;
  const head = first.slice(key.length + 1).trim();
  const spaced = rest.map((line) => line.replace(/^[ \t]+/, (gap) => gap.replaceAll('\t', '  ')));
  const attempt = (detail: string, candidate: readonly string[], safe = true) => {
    const text = candidate.join('\n');
    const { fields, fault } = parseYaml(text, 1);
    return !fault && fields.length === 1 ? { detail, text, safe } : undefined;
  };

  if (!/^:(?:\s|$)/.test(first.slice(key.length))) {
    const detail = `${quote(key)} is not followed by a colon and a space, so it is not read as a key.`;
    const mended = [`${key}: ${head}`.trimEnd(), ...rest];
    const further = () => repairEntry({ ...entry, lines: mended }, depth + 1);
    return attempt(detail, mended) ?? withDetail(further(), detail);
  }
  const tabs = `${quote(key)} is indented with a tab, which YAML forbids. Indent with spaces.`;
  const untabbed = attempt(tabs, [first, ...spaced]);
  if (untabbed) return untabbed;
  const isNested = !head && /^\s*(?:- |[a-z_][\w.-]*:(?:\s|$))/.test(spaced[0] ?? '');
  if (isNested) {
    const nested = repairNested(spaced, depth);
    return nested && attempt(nested.detail, [first, nested.text], nested.safe);
  }
  if (!continuesText(key, head, spaced)) return undefined;

  if (!spaced.some(isAtMargin)) {
    const detail = whyNotText(key, [head, ...spaced].join('\n').trim());
    return attempt(detail, asText(key, head, spaced));
  }
  const detail = `${quote(key)} continues on a line that is not indented, which YAML does not allow. Indent it.`;
  const margin = /^ +/.exec(spaced.find((line) => line.startsWith(' ')) ?? '')?.[0] ?? '  ';
  const indented = [first, ...spaced.map((line) => (isAtMargin(line) ? margin + line : line))];
  const safe = /^["'>|]/.test(head) || !spaced.some(mayStandAlone);
  return attempt(detail, indented, safe) ?? attempt(detail, asText(key, head, spaced), safe);
}

function isAtMargin(line: string): boolean {
  return /^\S/.test(line);
}

/** Text after a blank line may be the body's, and `key:value` a field of its own. */
function mayStandAlone(line: string, index: number, lines: readonly string[]): boolean {
  return isAtMargin(line) && (lines[index - 1] === '' || /^[\w-]+ ?[:=]/.test(line));
}

function withDetail(repair: Repair | undefined, detail: string): Repair | undefined {
  return repair && { ...repair, detail };
}

/** Below a one-word value, more lines are stray or wrongly indented keys, and not its text. */
function continuesText(key: string, head: string, rest: readonly string[]): boolean {
  if (rest.length === 0) return true;
  if (/^\s+(?:name|description|license|metadata|allowed-tools):/.test(rest[0] ?? '')) return false;
  if (key === 'description') return true;
  return key !== 'name' && !/^[[{]/.test(head) && (/^[>|"']/.test(head) || head.includes(' '));
}

function repairNested(lines: readonly string[], depth: number): Repair | undefined {
  const margin = /^ */.exec(lines[0] ?? '')?.[0] ?? '';
  if (!margin || lines.some((line) => line.trim() && !line.startsWith(margin))) return undefined;
  const inner = lines.map((line) => line.slice(margin.length));
  const repairs: Repair[] = [];
  for (const entry of entriesOf(inner, 0).reverse()) {
    if (!parseYaml(entry.lines.join('\n'), 1).fault) continue;
    const repair = repairEntry(entry, depth + 1);
    if (!repair) return undefined;
    inner.splice(entry.line, entry.lines.length, ...repair.text.split('\n'));
    repairs.push(repair);
  }
  const text = inner.map((line) => line && margin + line).join('\n');
  const detail = repairs.at(-1)?.detail;
  return detail ? { detail, text, safe: repairs.every(({ safe }) => safe) } : undefined;
}

/** One line is quoted. Several become a block, which needs no escapes and keeps their breaks. */
function asText(key: string, head: string, rest: readonly string[]): string[] {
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

function whyNotText(key: string, value: string): string {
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
  const word =
    value
      .slice(Math.max(0, colon.index - 20), colon.index + 1)
      .split(/\s/)
      .at(-1) ?? '';
  return `${subject} is not quoted, so YAML takes the colon in ${quote(word)} for the start of another key. Quote the value.`;
}
