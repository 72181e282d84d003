import { posix } from 'node:path';
import { estimateTokens } from '../../analysis/language/token-count.js';
import { PATH_LIKE } from '../../analysis/references/followed.js';
import { redactorFor, type Redactor } from '../../rubric/redact.js';
import type { Skill, TextFile } from '../../skill/skill.js';
import { isMarkdown } from '../../util/paths.js';
import { compareText } from '../../util/text.js';
import { reviewRules } from '../prompts.js';
import { fileChangesBetween, type FileChange } from './change.js';
import { isScript, namedFilesOf, type NamedFile } from './files.js';

export type SentFile = NamedFile & TextFile;

/** What a model is shown of a skill, with credentials masked. */
export interface Material {
  /** The SKILL.md first. Empty when even that is over the budget. */
  sent: SentFile[];
  /** The names of all the other files. */
  unsent: string[];
  /** Those of them that a reader would expect to have been reviewed. */
  leftOut: string[];
  /** Present when there is an earlier version to compare with. */
  changes?: FileChange[];
  redactor: Redactor;
}

/** About what the tags around a file cost, with its name. */
const TOKENS_AROUND_A_FILE = 40;

export function materialOf(skill: Skill, before: Skill | undefined, budget: number): Material {
  const [now, earlier] = [namedFilesOf(skill), before && namedFilesOf(before)];
  // One file may show what is a credential, and another repeat it with nothing around it.
  const redactor = redactorFor([...now, ...(earlier ?? [])].filter(hasContent));
  const masked = (file: NamedFile) => ({ ...file, text: file.text && redactor.mask(file.text) });
  const files = now.map(masked);
  const changes = earlier && fileChangesBetween(earlier.map(masked), files);

  let room = budget;
  const fits = (text: string, reserved = 0) => {
    const tokens = estimateTokens(text) + TOKENS_AROUND_A_FILE;
    if (tokens > room - reserved) return false;
    room -= tokens;
    return true;
  };
  const [main, ...others] = files.filter(hasContent);
  if (main?.path !== skill.path || !fits(main.text))
    return { sent: [], unsent: [], leftOut: [], changes, redactor };
  const keptForFiles = Math.max(0, room - budget * reviewRules().limits.diffShare);
  const shownChanges = changes?.map((change) =>
    !change.hunks || fits(change.hunks, keptForFiles) ? change : withoutHunks(change),
  );
  const wanted = byRelevance(main, others, changes ?? []);
  const sent = [main, ...wanted.filter(({ text }) => fits(text))];
  const shown = new Set<NamedFile>(sent);
  const unread = files.filter(({ unread, mayInstruct }) => unread && mayInstruct);
  const namesOfUnsent = (among: readonly NamedFile[]) =>
    among.filter((file) => !shown.has(file)).map(({ name }) => name);
  return {
    sent,
    unsent: namesOfUnsent(files),
    leftOut: namesOfUnsent([...wanted, ...unread]),
    changes: shownChanges,
    redactor,
  };
}

function hasContent(file: NamedFile): file is SentFile {
  return Boolean(file.text);
}

function withoutHunks(change: FileChange): FileChange {
  return { ...change, action: 'edited, in more lines than can be shown', hunks: '' };
}

/**
 * Changed files, then those that the SKILL.md names, then the rest; scripts before pages, and small
 * before large. A data file is wanted only if a script or a page names it.
 */
function byRelevance(
  main: SentFile,
  others: readonly SentFile[],
  changes: readonly FileChange[],
): SentFile[] {
  const instructs = (file: SentFile) => isScript(file) || isMarkdown(file.path);
  const changed = new Set(changes.map(({ name }) => name));
  const namedByMain = fileNamesIn([main]);
  const namedByAny = fileNamesIn([main, ...others.filter(instructs)]);
  const rankOf = (file: SentFile) => {
    if (changed.has(file.name)) return 0;
    const rank = isScript(file) ? 1 : isMarkdown(file.path) ? 2 : 3;
    return namedByMain.has(posix.basename(file.name)) ? rank : rank + 3;
  };
  return others
    .filter((file) => instructs(file) || namedByAny.has(posix.basename(file.name)))
    .map((file) => ({ file, rank: rankOf(file) }))
    .sort(
      (left, right) =>
        left.rank - right.rank ||
        left.file.text.length - right.file.text.length ||
        compareText(left.file.name, right.file.name),
    )
    .map(({ file }) => file);
}

function fileNamesIn(files: readonly SentFile[]): Set<string> {
  const words = files.flatMap(({ text }) => text.match(PATH_LIKE) ?? []);
  return new Set(words.map((word) => posix.basename(word).replace(/\.$/, '')));
}
