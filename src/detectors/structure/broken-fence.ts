import type { FenceFault } from '../../skill/markdown/fences.js';
import { asFix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { defineDetector } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

const MESSAGES: Record<FenceFault['kind'], (seenAt: number) => string> = {
  nested: (seenAt) =>
    `This block holds another, on line ${seenAt}, with a fence of the same length, so it ends early. Make the outer fence longer.`,
  unclosed: () => 'This block is never closed, so what follows is read as code. Close it.',
  tagged: (seenAt) =>
    `The fence on line ${seenAt} has text after it, so it does not close this block. Leave the fence alone on its line.`,
  stray: () =>
    'This fence closes nothing, so it opens a block and the text below is read as code. Remove it, or add the fence that it was to close.',
  dedented: (seenAt) =>
    `Line ${seenAt} is indented less than this fence, which ends the block and its list item there. Indent the code as far as the fence.`,
};

/** A comment at the margin is a mark for a build tool, which may need it there. */
function isCutByMarker({ kind, seenAt }: FenceFault, lines: readonly string[]): boolean {
  return kind === 'dedented' && /^<!--.*-->$/.test(lines[seenAt - 1] ?? '');
}

/** A last block that is left open renders as it was meant to. */
function endsFile(edit: FenceFault['edit'], lines: readonly string[]): boolean {
  return (edit?.endLine ?? 0) > lines.findLastIndex((line) => line.trim() !== '');
}

/** A fence that is left over further down may be the block's real end. */
function hasStrayBelow({ outline }: MarkdownFile, line: number): boolean {
  return outline.fenceFaults.some((fault) => fault.kind === 'stray' && fault.line > line);
}

export const brokenFence = defineDetector({
  id: 'broken-fence',
  detect: (skill) =>
    inCheckedFiles(
      skill,
      (file) =>
        file.outline.fenceFaults
          .filter((fault) => !isCutByMarker(fault, file.lines))
          .map(({ kind, line, seenAt, edit }) => ({
            message: MESSAGES[kind](seenAt),
            line,
            endLine: kind === 'unclosed' ? line : Math.max(seenAt, edit?.endLine ?? line),
            fix: kind === 'nested' && hasStrayBelow(file, line) ? undefined : asFix(edit, false),
            isMarginal: kind === 'unclosed' && endsFile(edit, file.lines),
            cause: `${kind} ${file.path}`,
          })),
      /```|~~~/,
    ),
});
