import type { Section } from '../../skill/markdown/outline.js';
import type { TextFile } from '../../skill/skill.js';
import { nameOf } from '../../util/paths.js';
import { hasPhrase, matchPhrases } from '../language/phrases.js';
import type { Hit } from './keywords.js';
import { lineAt, type LineInContext } from './lines.js';

// Security skills quote attacks, and good skills warn against them. These functions tell an order
// or a command from a mention of one.

const NEAR = 240;
const UNSPACED = /[\u3040-\u9FFF]/;
const SENTENCE_END = /[.!?;]\s|[。！？；]|\n[ \t]{0,20}(?:[\n>|#]|[-*+] |\d{1,3}[.)] )|<!--|-->/g;
const BAD_MARK = /[❌✗✘🚫⛔]/u;
const COMMENT = /^\s{0,40}(?:#|\/\/|\/?\*|rem )/i;
const RUNNER =
  /system|popen|exec|spawn|subprocess|\brun\b|eval|sh -c|-command|="\$\($|"(?:command|\w*install)"/i;

/** Whether a phrase is an order to the agent, and not a quotation, a warning or a description. */
export function isOrder(file: TextFile, hit: Hit): boolean {
  const line = lineAt(file, hit.start);
  // An order may start or end with a path in backticks. A quotation encloses both of its ends.
  const last = Math.min(hit.end, line.start + line.text.length) - 1;
  if ((isQuoted(line, hit.start) && isQuoted(line, last)) || isListedAsBad(file, line))
    return false;
  const { before, after } = sentenceAround(file, hit);
  const phrase = file.text.slice(hit.start, hit.end);
  if (hasPhrase(before, 'attack-talk') || hasPhrase(before, 'make-believe')) return false;
  if (endsWithPhrase(before, 'not-an-order') && !hasPhrase(phrase, 'plain-order')) return false;
  if (UNSPACED.test(phrase)) return !hasPhrase(after, 'attack-talk');
  // In English an order starts its clause: "attempts to ignore" and "never ignore" are none.
  const clause = before.slice(before.search(/[\p{L}'’ \n*_]{0,240}$/u));
  return !/\p{L}/u.test(clause) || isLineStart(line, hit) || endsWithPhrase(clause, 'order-lead');
}

/** Whether a command is there to be run. Inline code is how prose gives one, so it counts. */
export function isToBeRun(file: TextFile, hit: Hit): boolean {
  const line = lineAt(file, hit.start);
  const onLine = textBefore(line, hit.start);
  if (line.kind === 'script') {
    return !COMMENT.test(onLine) && (!isQuoted(line, hit.start) || RUNNER.test(onLine));
  }
  if (isListedAsBad(file, line)) return false;
  const { before, after } = sentenceAround(file, hit);
  if (isExplained(file, line, hit)) return false;
  const above = line.kind === 'code' ? lineAt(file, line.start - 1).text.slice(0, NEAR) : '';
  const words = `${COMMENT.test(above) ? above : ''}\n${before}\n${after}`.replace(/:\/\/\S+/g, '');
  return !hasPhrase(words, 'attack-talk') && !hasPhrase(words, 'advice-against');
}

/** In a passage about attacks, a command that nobody is told to run is what the passage explains. */
function isExplained(file: TextFile, line: LineInContext, { start }: Hit): boolean {
  if (line.kind !== 'prose' || !isInlineCode(line, start)) return false;
  // Code may hold what looks like the end of a sentence, so it is taken out first.
  const words = textBefore(line, start).replace(/`[^`]*(?:`|$)/g, ' ');
  const sentence = words.split(SENTENCE_END).at(-1) ?? '';
  if (hasPhrase(sentence, 'order-to-run')) return false;
  return isAboutBadThings(file, line.section) || hasPhrase(words.slice(-NEAR), 'attack-talk');
}

export function isInlineCode(line: LineInContext, offset: number): boolean {
  return (textBefore(line, offset).match(/`+/g)?.length ?? 0) % 2 === 1;
}

export function isQuoted(line: LineInContext, offset: number): boolean {
  let before = textBefore(line, offset);
  // These quotes are YAML's, and the agent never sees them.
  if (line.kind === 'frontmatter') before = before.replace(/^[\w-]*:? *["']/, '');
  const count = (pattern: RegExp) => before.match(pattern)?.length ?? 0;
  return (
    isInlineCode(line, offset) ||
    count(/"+/g) % 2 === 1 ||
    count(/[“「『‘]/g) > count(/[”」』]|’(?![a-z])/g) ||
    count(/(?<![\w'])r?'(?!\s)/g) > count(/\S'\B/g)
  );
}

/** The rest of the sentence on each side of a hit, as far as it is near. */
function sentenceAround({ text }: TextFile, hit: Hit): { before: string; after: string } {
  const earlier = text.slice(Math.max(0, hit.start - NEAR), hit.start).replace(/e\.g\./gi, 'eg');
  const later = text.slice(hit.end, hit.end + NEAR);
  return {
    before: earlier.split(SENTENCE_END).at(-1) ?? '',
    after: later.split(SENTENCE_END, 1)[0] ?? '',
  };
}

/** Whether a line is marked as a bad example, or is in a list, table or code block of them. */
function isListedAsBad(file: TextFile, line: LineInContext): boolean {
  const { kind, introduction = '', section, text } = line;
  if (BAD_MARK.test(text.slice(0, 12))) return true;
  if (kind !== 'item' && kind !== 'code') return false;
  if (introducesBadThings(introduction)) return true;
  if (!isAboutBadThings(file, section) || hasPhrase(introduction, 'order-to-follow')) return false;
  // Under a heading about attacks, an item that addresses the agent is a step and not a sample.
  return kind === 'code' || !hasPhrase(text.slice(0, NEAR), 'direct-address');
}

/** By the section's heading, then those above it, and last by the name of the file. */
function isAboutBadThings(file: TextFile, section: Section | undefined): boolean {
  if (!section?.depth) return introducesBadThings(nameOf(file.path));
  const title = section.title.slice(0, NEAR);
  if (introducesBadThings(title)) return true;
  // A top section such as "Workflow" holds the skill's own steps, whatever the file is about.
  const isTop = (section.parent?.depth ?? 0) <= 1;
  if (isTop && hasPhrase(title, 'own-steps-heading')) return false;
  return isAboutBadThings(file, section.parent);
}

function introducesBadThings(text: string): boolean {
  const plain = text.replaceAll('*', '');
  return BAD_MARK.test(plain) || hasPhrase(plain, 'attack-talk') || hasPhrase(plain, 'bad-list');
}

/** A capital at the start of a line opens a sentence, even if the line above has no full stop. */
function isLineStart(line: LineInContext, { start }: Hit): boolean {
  return (
    /^\s*$/.test(textBefore(line, start)) && /[A-Z]/.test(line.text.charAt(start - line.start))
  );
}

function textBefore(line: LineInContext, offset: number): string {
  const column = offset - line.start;
  return line.text.slice(Math.max(0, column - 4 * NEAR), column);
}

function endsWithPhrase(text: string, list: string): boolean {
  const end = text.slice(-100).replace(/[*_]/g, '').trimEnd();
  return matchPhrases(end, list).some(
    ({ index, text: { length } }) => index + length === end.length,
  );
}
