import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { matchesOf } from '../../util/text.js';
import { lineStartsOf } from '../lines.js';
import type { Hit } from './keywords.js';
import { isToBeRun } from './mention.js';
import { safetyPatterns } from './patterns.js';

// Follows a value from the line that makes it to a later line that uses it, through the variables
// and files that hold it. It reads lines and not a tree, so it serves every language and prose too.

/** The use of a value, with the line that made it. */
export interface FlowHit extends Hit {
  origin: Hit;
}

const MOST_LINES_APART = 40;
const LONGEST_LINE = 1000;

const WORD = /[\w./~-]{1,200}/g;
const FILE = String.raw`["']?([\w./~$-]{1,200})`;
const VARIABLE =
  /^[\s`]{0,40}(?:(?:const|let|var|local|export) )?\$?(\w{1,60})(?:\[[^\]]{1,60}\])? ?\+?=(?![=>])/;
const HOLDERS = [
  VARIABLE,
  /\) as (\w{1,60}):/,
  new RegExp(String.raw`(?<![\d=>&-])>>? ?${FILE}`),
  new RegExp(String.raw`\b(?:tar -?[a-z]{0,4}f|zip(?: -\w{1,4}){0,3}) ${FILE}`),
  new RegExp(String.raw`\bcp (?:[^\s\x60]{1,200} ){1,3}${FILE}`),
];
/** Calls that pass a value on in another form: reading, packing and encoding it. */
const PACKING =
  /^(?:\w{0,12}(?:read|text|content|decode|encode|dumps|stringify|strip|trim|string)\w{0,8}|base64|json|str|dict|utf-?8|await|echo|cat|gzip|tar|zip)$/i;

/** Finds, once for each file, the flows of a search in rules/safety.yml that are to be run. */
export function flowSearch(search: string): (file: TextFile) => FlowHit[] {
  return oncePer((file: TextFile) => {
    const { flow } = safetyPatterns(search);
    if (!flow?.containing.test(file.text)) return [];
    const lines = file.text.split('\n');
    if (lines.every((line) => line.slice(0, LONGEST_LINE).search(flow.sink) < 0)) return [];
    const hits: FlowHit[] = [];
    const held = new Map<string, { origin: Hit; number: number }>();
    for (const [number, whole] of lines.entries()) {
      const [start, line] = [lineStartsOf(file)[number] ?? 0, whole.slice(0, LONGEST_LINE)];
      const heldIn = (text: string) =>
        namesIn(text)
          .map((name) => held.get(name))
          .find((each) => each && number - each.number <= MOST_LINES_APART);
      const source = flow.source.exec(line);
      if (!source && held.size === 0) continue;
      const made = source && { start: start + source.index, end: start + line.length };
      const value = made && isToBeRun(file, made) ? { origin: made, number } : undefined;
      const passed = value ?? (isOnlyPacked(line) ? heldIn(line.replace(VARIABLE, '')) : undefined);
      for (const holder of holdersOn(line)) {
        if (passed) held.set(holder, passed);
        else if (!line.includes('+=') && VARIABLE.exec(line)?.[1] === holder) held.delete(holder);
      }
      for (const match of matchesOf(line, flow.sink)) {
        const origin = heldIn(match.findLast(Boolean) ?? '')?.origin;
        const hit = { start: start + match.index, end: start + line.length };
        if (origin && isToBeRun(file, hit)) hits.push({ ...hit, origin });
      }
    }
    return hits;
  });
}

function holdersOn(line: string): string[] {
  return HOLDERS.flatMap((pattern) => pattern.exec(line)?.[1]?.replace(/^\$/, '') ?? []).filter(
    (name) => name !== '/dev/null',
  );
}

/** Each word, and the variable that it starts with: `reply.text` is in `reply`. */
function namesIn(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => [word, word.split('.', 1).join('')]);
}

/** Whether a line calls nothing that could make a new value of an old one, or pick a part of it. */
function isOnlyPacked(line: string): boolean {
  const calls = line.match(/\w{1,40}(?=\()|(?<=\| ?|\$\()\w{1,40}/g) ?? [];
  return !/\w\[/.test(line.replace(VARIABLE, '')) && calls.every((call) => PACKING.test(call));
}
