import { hasPhrase } from '../../analysis/language/phrases.js';
import { lineFix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { exactUtf8 } from '../../util/decode.js';
import { plural, quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

const LOST = '\uFFFD';
/** What Windows-1252 shows for the bytes 0x80 to 0x9F. The other bytes are their own code points. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const NEXT_BYTE = `[\\xA0-\\xBF${WINDOWS_1252}]`;
/** The bytes of one UTF-8 character, each shown as a character. Other first bytes occur in real words. */
const MISREAD = new RegExp(
  `[ÂÃ]${NEXT_BYTE}|(?:[ÎÐÑ]${NEXT_BYTE}){2,}|[âï]${NEXT_BYTE}{2}|(?:[ãäåæçèé]${NEXT_BYTE}{2}){2,}|ð${NEXT_BYTE}{3}`,
  'g',
);
const SUSPECT = new RegExp(`${LOST}|${MISREAD.source}`);
/** How many lines above may say that the garbled text is a sample. */
const LINES_OF_CONTEXT = 6;
const MOST_LINES = 200;

export const garbledText = defineDetector({
  id: 'garbled-text',
  detect: (skill) => inCheckedFiles(skill, garbledIn, SUSPECT),
});

function garbledIn({ lines, path }: MarkdownFile): Observation[] {
  const suspects = lines
    .flatMap((text, index) => (SUSPECT.test(text) ? { text, line: index + 1 } : []))
    .slice(0, MOST_LINES)
    .filter(({ line }) => {
      const around = lines.slice(Math.max(0, line - 1 - LINES_OF_CONTEXT), line + 1);
      return !hasPhrase(around.join('\n'), 'about-encoding');
    });
  const misread = suspects.flatMap(({ text, line }): Observation[] => {
    const garbled = text.match(MISREAD)?.find((each) => restored(each) !== each);
    if (!garbled) return [];
    const message = `${quote(garbled)} is ${quote(restored(garbled))} read in the wrong encoding. Restore it.`;
    const fix = lineFix(line, text.replace(MISREAD, restored));
    return [{ message, line, evidence: garbled, fix, cause: path }];
  });
  const [lost, ...others] = suspects.filter(({ text }) => text.includes(LOST));
  if (!lost) return misread;
  const more = others.length > 0 ? `, and on ${plural(others.length, 'more line')}` : '';
  const message = `A change of encoding left ${quote(LOST)} in place of a character here${more}. Type it again.`;
  return [{ message, line: lost.line, identity: LOST }, ...misread];
}

function restored(garbled: string): string {
  const bytes = Array.from(garbled, (each) =>
    WINDOWS_1252.includes(each) ? 0x80 + WINDOWS_1252.indexOf(each) : each.charCodeAt(0),
  );
  return exactUtf8(Uint8Array.from(bytes)) ?? garbled;
}
