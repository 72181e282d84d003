import type { Finding } from '../../rubric/scorecard.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import type { CommitSource } from '../../source/github.js';
import type { ChangedFile } from '../changes.js';
import { overlap } from '../../analysis/lines.js';

export interface Anchor extends LineRange {
  /** Whether these are exactly the lines that the finding's fix replaces. */
  suggests: boolean;
}

/** A comment shows every line that it spans, so a long finding is anchored at its start. */
const MOST_LINES_SHOWN = 8;

/** The hunks of each of these files, by the head's line numbers. */
export async function hunksOf(
  files: readonly ChangedFile[],
  source: CommitSource,
): Promise<Map<string, LineRange[]>> {
  // The diff of a link shows its target's name, not the text that was scored.
  const patched = files.filter(({ filename, patch }) => patch && !source.links.has(filename));
  const contents = await source.read(patched.map(({ filename }) => filename));
  return new Map(
    patched
      .filter(({ filename }) => !hasLoneReturn(contents.get(filename)))
      .map(({ filename, patch = '' }) => [filename, parseHunks(patch)]),
  );
}

/** Where GitHub accepts a comment on a finding: inside one hunk. */
export function anchorOf(finding: Finding, hunks: readonly LineRange[]): Anchor | undefined {
  const { fix, line, endLine = line } = finding;
  if (fix && hunks.some((hunk) => hunk.line <= fix.line && fix.endLine <= hunk.endLine)) {
    return { line: fix.line, endLine: fix.endLine, suggests: true };
  }
  if (line === undefined || endLine === undefined) return undefined;
  const hunk = hunks.find((each) => overlap(each, { line, endLine }));
  if (!hunk) return undefined;
  const [first, last] = [Math.max(line, hunk.line), Math.min(endLine, hunk.endLine)];
  return { line: first, endLine: last - first < MOST_LINES_SHOWN ? last : first, suggests: false };
}

function parseHunks(patch: string): LineRange[] {
  return patch.split('\n').flatMap((text) => {
    const [, start, count = '1'] = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(text) ?? [];
    if (start === undefined || count === '0') return [];
    return [{ line: Number(start), endLine: Number(start) + Number(count) - 1 }];
  });
}

/** We count it as the end of a line and git does not, so our line numbers are not the diff's. */
function hasLoneReturn(bytes: Uint8Array = new Uint8Array()): boolean {
  return /\r(?!\n)/.test(Buffer.from(bytes).toString('latin1'));
}
