import { quote } from '../../util/text.js';
import { asText, whyNotText } from './as-text.js';
import { entriesOf, type Entry } from './entries.js';
import { parseYaml } from './parse.js';

export interface Repair {
  /** What was wrong, and what the repair does. */
  detail: string;
  /** The entry as valid YAML, with every word that it had. */
  text: string;
  safe: boolean;
}

const DEEPEST_REPAIR = 4;
/** In the value of one of these a leading bracket is text. In others it opens a list or a map. */
const PROSE_KEYS = new Set(['description', 'argument-hint', 'when_to_use', 'compatibility']);

/** The smallest change that makes a broken entry say what it seems to, if there is one. */
export function repairEntry(entry: Entry, depth = 0): Repair | undefined {
  const { key, lines } = entry;
  if (key === undefined || depth > DEEPEST_REPAIR) return undefined;
  const [first = '', ...rest] = lines;
  const afterKey = first.trimStart().slice(key.length + 1);
  const head = afterKey.trim();
  const spaced = rest.map((line) => line.replace(/^[ \t]+/, (gap) => gap.replaceAll('\t', '  ')));
  const attempt = (detail: string, candidate: readonly string[], safe = true) => {
    const text = candidate.join('\n');
    const { fields, fault } = parseYaml(text, 1);
    return !fault && fields.length === 1 ? { detail, text, safe } : undefined;
  };

  const margin = /^\s*/.exec(first)?.[0] ?? '';
  if (margin || !/^:(?:\s|$)/.test(first.slice(key.length))) {
    const detail = margin
      ? `${quote(key)} is indented, so YAML reads it as part of the value above. Start it at the margin.`
      : `${quote(key)} is not followed by a colon and a space, so it is not read as a key.`;
    const mended = [`${key}: ${head}`.trimEnd(), ...rest];
    const repair = attempt(detail, mended) ?? repairEntry({ ...entry, lines: mended }, depth + 1);
    return repair && { ...repair, detail };
  }
  const tabs = `${quote(key)} is indented with a tab, which YAML forbids. Indent with spaces.`;
  // Among lines indented with spaces, how deep a tab goes is a guess.
  const untabbed = attempt(tabs, [first, ...spaced], !rest.some((line) => line.startsWith(' ')));
  if (untabbed) return untabbed;
  const isNested = !head && /^\s*(?:- |[a-z_][\w.-]*:(?:\s|$))/.test(spaced[0] ?? '');
  if (isNested) {
    const nested = repairNested(spaced, depth) ?? repairItems(key, spaced);
    return attempt(nested.detail, [first, nested.text], nested.safe);
  }
  if (/^[[{]/.test(head) && !PROSE_KEYS.has(key)) {
    const bracket = head.startsWith('[') ? ']' : '}';
    const detail = `The value of ${quote(key)} lacks its closing \`${bracket}\`.`;
    return attempt(detail, [[first, ...spaced].join('\n') + bracket]);
  }
  if (!continuesText(key, head, spaced)) return undefined;

  if (!spaced.some(isAtMargin)) {
    const detail = whyNotText(key, [head, ...spaced].join('\n').trim());
    // `metadata: team: accounts` may be a map, and `paths: - src` a list, written on one line.
    const mayBeNested = depth === 0 && !PROSE_KEYS.has(key) && /^(?:[\w-]+:|-) /.test(head);
    return attempt(detail, asText(key, head, spaced), !mayBeNested && isOnlyText(head, spaced));
  }
  const detail = `${quote(key)} continues on a line that is not indented, which YAML does not allow. Indent it.`;
  const indent = /^ +/.exec(spaced.find((line) => line.startsWith(' ')) ?? '')?.[0] ?? '  ';
  const indented = [first, ...spaced.map((line) => (isAtMargin(line) ? indent + line : line))];
  const safe = /^["'>|]/.test(head) || !spaced.some(mayStandAlone);
  return (
    attempt(detail, indented, safe) ??
    attempt(detail, asText(key, head, spaced), safe && isOnlyText(head, spaced))
  );
}

/** Whether nothing in a value may have been meant as a comment, an escape or a key of its own. */
function isOnlyText(head: string, rest: readonly string[]): boolean {
  const text = [head, ...rest].join('\n');
  if (/\s#\s/.test(text) || (head.startsWith('"') && /\\(?:[nt\\]|u[\da-f]{4})/.test(text)))
    return false;
  return !rest.some((line) => /^\s*[a-z][\w-]*:(?:\s|$)/.test(line));
}

function isAtMargin(line: string): boolean {
  return /^\S/.test(line);
}

/** Text after a blank line may be the body's, and `key:value` a field of its own. */
function mayStandAlone(line: string, index: number, lines: readonly string[]): boolean {
  return isAtMargin(line) && (lines[index - 1] === '' || /^[\w-]+ ?[:=]/.test(line));
}

/** Below a one-word value, more lines are stray or wrongly indented keys, and not its text. */
function continuesText(key: string, head: string, rest: readonly string[]): boolean {
  if (head.startsWith('!!')) return false;
  if (rest.length === 0 || key === 'description') return true;
  return key !== 'name' && (/^[>|"']/.test(head) || head.includes(' '));
}

/** Quotes the items of a list that cannot stand unquoted, such as globs that start with `*`. */
function repairItems(key: string, lines: readonly string[]): Repair {
  const quoted = lines.map((line) =>
    line.replace(
      /^( *- +)([*@`%].*)/,
      (_, dash: string, item: string) => dash + JSON.stringify(item.trimEnd()),
    ),
  );
  const detail = `An item of ${quote(key)} starts with a character that YAML reads as syntax. Quote it.`;
  return { detail, text: quoted.join('\n'), safe: !lines.some((line) => line.includes(' #')) };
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
