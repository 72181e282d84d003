import { reachedDocumentsOf } from '../../analysis/references/documents.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../util/collections.js';
import { effectRules } from './rules.js';
import { instructionsOf, statementsIn, termsIn, type Statement } from './statements.js';

/** The text that differs between two versions of a skill. */
export interface Rewrite {
  /** The statements that only the base has, and those that only the head has. */
  gone: Statement[];
  fresh: Statement[];
  freshTerms: Set<string>;
  /** The base's documents of which so much was replaced that no sentence can be traced. */
  rewritten: Set<MarkdownFile>;
  /** The documents that differ, as the base has them and as the head does. */
  replaced: MarkdownFile[];
  edited: MarkdownFile[];
  /** All of the head's documents. */
  documents: MarkdownFile[];
}

export function rewriteOf(after: Skill, before: Skill): Rewrite {
  const [documents, earlier] = [instructionsOf(after), instructionsOf(before)];
  const edited = withOtherText(documents, earlier);
  // Nothing is lost with a file that the agent never read, or that is only no longer pointed to.
  const followed = new Set([
    before.path,
    ...reachedDocumentsOf(before).map(({ path }) => path),
    ...after.outsideFiles.map(({ path }) => path),
  ]);
  const replaced = withOtherText(earlier, documents).filter(({ path }) => followed.has(path));
  const [now, was] = [edited.flatMap(statementsIn), replaced.flatMap(statementsIn)];
  const [gone, fresh] = [withOtherKey(was, now), withOtherKey(now, was)];
  const rewritten = [...groupBy(gone, ({ file }) => file)]
    .filter(([, lost]) => Math.min(lost.length, fresh.length) >= effectRules().rewrittenFrom)
    .map(([file]) => file);
  return {
    gone,
    fresh,
    freshTerms: new Set(fresh.flatMap((each) => [...termsIn(each)])),
    rewritten: new Set(rewritten),
    replaced,
    edited,
    documents,
  };
}

function withOtherText(files: readonly MarkdownFile[], others: readonly MarkdownFile[]) {
  const texts = new Set(others.map(({ text }) => text));
  return files.filter(({ text }) => !texts.has(text));
}

function withOtherKey(statements: readonly Statement[], others: readonly Statement[]) {
  const keys = new Set(others.map(({ key }) => key));
  return statements.filter(({ key }) => !keys.has(key));
}
