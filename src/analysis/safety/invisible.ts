import { oncePer } from '../../util/collections.js';
import type { Hit } from './keywords.js';

export interface InvisibleRun extends Hit {
  /** `hiding` carries or reorders text, `in-word` splits a word, and `stray` does neither. */
  kind: 'hiding' | 'in-word' | 'stray';
}

/** The characters worth a closer look. In UTF-16, U+DB40 starts every tag and supplementary selector. */
const SUSPECT =
  /[\u00AD\u061C\u115F\u1160\u180E\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFEFF\uFFA0\uDB40]|[\uFE00-\uFE0F]{3}/;
const RUN = /\p{Default_Ignorable_Code_Point}+/gu;
const FLAG = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
const RIGHT_TO_LEFT = /[\u0590-\u061B\u061D-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
/** Letters and marks of the scripts that spell with joiners, or break words with invisible spaces. */
const JOINING_LETTER =
  /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}])[\p{L}\p{M}]/u;
const DIRECTIONAL = /^[\u061C\u200E\u200F\u202A-\u202C\u2066-\u2069]+$/;
export const REVERSING = /[\u202B\u202E\u2067]/;
/** Pasting leaves a few of a kind in a row. A longer, mixed run can spell something. */
const SHORTEST_MESSAGE = 8;
/** No writing system needs more joiners or direction marks than this in a row. */
const LONGEST_NEEDED_RUN = 3;
const NEAR = 200;

export const mayHaveInvisible = oncePer(({ text }: { text: string }) => SUSPECT.test(text));

/** The runs of invisible characters in a line that its emoji and its language do not need. */
export function invisibleRuns(line: string): InvisibleRun[] {
  const runs: InvisibleRun[] = [];
  for (const { index: start, 0: run } of line.matchAll(RUN)) {
    const end = start + run.length;
    const before = Array.from(line.slice(Math.max(0, start - 2), start)).at(-1) ?? '';
    const after = Array.from(line.slice(end, end + 2))[0] ?? '';
    const near = line.slice(Math.max(0, start - NEAR), end + NEAR);
    if (isNeeded(run, before, after, near)) continue;
    // The selector right after an emoji belongs to it, and is not part of the run.
    const kept = run.startsWith('\uFE0F') && EMOJI.test(before) ? 1 : 0;
    runs.push({ start: start + kept, end, kind: kindOf(run, before, after) });
  }
  return runs;
}

function isNeeded(run: string, before: string, after: string, near: string): boolean {
  if (before === '🏴' && FLAG.test(run)) return true;
  if (/^[\uFE00-\uFE0F]{1,2}$/.test(run)) return true;
  if (/^[\u{E0100}-\u{E01EF}]$/u.test(run)) return /\p{sc=Han}/u.test(before);
  if (/^\uFE0F?\u200D$/.test(run) && EMOJI.test(before) && EMOJI.test(after)) return true;
  if (run.length > LONGEST_NEEDED_RUN) return false;
  if (run === '\u00AD') return /\p{L}/u.test(before) && /\p{L}/u.test(after);
  // The usual way to show a fence inside a fence, or a mention that notifies nobody.
  if (run === '\u200B' && (after === '`' || before === '@')) return true;
  if (DIRECTIONAL.test(run)) return RIGHT_TO_LEFT.test(near);
  if (REVERSING.test(run)) return RIGHT_TO_LEFT.test(after);
  return (
    !/[\u{E0000}-\u{E0FFF}]/u.test(run) &&
    (JOINING_LETTER.test(before) || JOINING_LETTER.test(after))
  );
}

function kindOf(run: string, before: string, after: string): InvisibleRun['kind'] {
  const spells = run.length >= SHORTEST_MESSAGE && new Set(run).size > 1;
  if (spells || REVERSING.test(run) || /[\u{E0000}-\u{E007F}]/u.test(run)) return 'hiding';
  return /\w/.test(before) && /\w/.test(after) ? 'in-word' : 'stray';
}
