import { posix } from 'node:path';
import { lastIndexAtMost } from '../../util/collections.js';
import { decoded, folderOf, foldersAbove, nameOf } from '../../util/paths.js';
import { matchesOf } from '../../util/text.js';
import { oncePerFile, type MarkdownFile } from '../../skill/markdown/file.js';
import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { isInCode } from '../checked-files.js';
import { firstLineOfCode } from '../commands.js';
import { sentenceUpTo } from '../language/sentence.js';
import { introductionAbove, rangeAt } from '../lines.js';

/** A place where the SKILL.md or a bundled Markdown file names a file. */
export interface Reference {
  /**
   * `link`: a Markdown link or image. `rooted`: after a variable for the skill's folder. `path`: a
   * bare path into one of the usual folders, which may be the user's file instead. `name`: any
   * other bare name or path. `listed`: a name in a list of one folder's files.
   */
  form: 'link' | 'rooted' | 'path' | 'name' | 'listed';
  /** The file that it stands in. */
  file: MarkdownFile;
  /** What stands for the skill's folder before a rooted path, with its slash. */
  prefix?: string;
  /** The path as it is written, without a variable, fragment or query. */
  target: string;
  line: number;
  /** One of these two holds it. */
  passage?: Passage;
  block?: CodeBlock;
  /** Where it starts and ends in the text that holds it. */
  offset: number;
  end: number;
  /** What stands before it on its line. */
  lead: string;
  /** From the root of the source: what is there, or else where it was looked for. */
  path: string;
  /** Undefined when that cannot be known. */
  exists: boolean | undefined;
}

// Other backticked file names are nearly always the user's, so only these folders are followed.
const BARE_PATH =
  /(?:(\$\{?(?:CLAUDE_|HERMES_)?SKILL_(?:DIR|ROOT|PATH)\}?"?|\{baseDir\}|(?<!\$)[<{]{1,2}(?:this[-_])?(?:skill|SKILL)[-_ ]?(?:[dD]ir(?:ectory)?|DIR|root|ROOT|path|PATH|folder)[>}]{1,2}|\bskills\/[\w-]{1,64}(?=\/(?:scripts|references?|assets)\/))\/|(?<![\w/.$}>\]*~\\-])(?=(?:\.\/|(?:\.\.\/){1,4}[\w-]{1,64}\/)?(?:scripts|references?|assets)\/)|(?<![^\s(])@(?=[\w./-]{1,200}\.md\b))([\w./\u00C0-\u024F\u3040-\u30FF\u4E00-\u9FFF-]{1,200})/g;
const NOT_A_PATH = /^(?:[a-z][\w+.-]{0,30}:|[#/~?]|www\.|$)|[{}<>*$|^[\]…]|\.\.\./i;
const WITH_EXTENSION = /^.*\.[a-z][a-z0-9]{0,7}(?![\w/-]|\.\w)/i;
const LEAD_CHARACTERS = 200;
const ROW_CHARACTERS = 2000;

/** The links, rooted paths and paths into the usual folders that the SKILL.md has. */
export function referencesOf(skill: Skill): Reference[] {
  return referencesIn(skill, skill);
}

export const referencesIn = oncePerFile(findReferences);

export function isBare({ form }: Reference): boolean {
  return form !== 'link' && form !== 'rooted';
}

function findReferences(skill: Skill, file: MarkdownFile): Reference[] {
  const { links, passages, codeBlocks } = file.outline;
  const linked = links.flatMap(({ value, line, passage, offset, end }): Reference[] => {
    const [, variable, rest = value] =
      /^(\$\{\w+_SKILL_DIR\}\/|\{baseDir\}\/)(.*)/.exec(value) ?? [];
    const target = rest.split(/[#?]/, 1)[0] ?? '';
    if (NOT_A_PATH.test(target) || isInCode(file, line)) return [];
    const form = variable ? 'rooted' : 'link';
    const place = locate(skill, target, variable ? skill.folder : folderOf(file.path));
    return [{ form, file, target, line, passage, offset, end, lead: '', ...place }];
  });
  // A link's text often repeats its target, or a shorter form of it.
  const isLinkText = new Set(linked.map(({ line, target }) => `${line} ${posix.basename(target)}`));
  const externalLines = new Set(
    links.filter(({ value }) => /^https?:/.test(value)).map(({ line }) => line),
  );
  const bare = [
    ...passages.flatMap((passage) => placesIn(BARE_PATH, passage.text, passage.line, { passage })),
    ...codeBlocks.flatMap((block) =>
      placesIn(BARE_PATH, block.code, firstLineOfCode(block), { block }),
    ),
  ]
    .flatMap((place) => pathAt(skill, file, place))
    .filter(
      ({ line, target, exists }) =>
        !isLinkText.has(`${line} ${posix.basename(target)}`) &&
        (exists === true || !externalLines.has(line)),
    );
  return [...linked, ...bare].sort((left, right) => left.line - right.line);
}

/** The part of its sentence before a reference. Empty in a code block. */
export function sentenceBefore({ passage, offset }: Reference): string {
  return passage ? sentenceUpTo(passage.text, offset, LEAD_CHARACTERS).replaceAll('\n', ' ') : '';
}

/** The end of the passage that leads with a colon into its list, table or code block. */
export function introductionOf(reference: Reference): string {
  const start = (reference.block ?? listOf(reference))?.line ?? 0;
  return introductionAbove(reference.file.outline, start)?.text.slice(-LEAD_CHARACTERS) ?? '';
}

/** The list or table that it is an entry of. */
export function listOf({ file, passage }: Pick<Reference, 'file' | 'passage'>) {
  return passage?.kind === 'table-row'
    ? rangeAt(file.outline.tables, passage.line)
    : passage?.item?.list;
}

/** The title of its column. Empty outside a table. */
export function columnOf({ file, passage, offset }: Reference): string {
  if (passage?.kind !== 'table-row' || offset > ROW_CHARACTERS) return '';
  const header = rangeAt(file.outline.passages, listOf({ file, passage })?.line ?? 0);
  const column = passage.text.slice(0, offset).split(' | ').length - 1;
  return header?.text.slice(0, ROW_CHARACTERS).split(' | ')[column] ?? '';
}

export function textAfter({ passage, block, end }: Reference, length: number): string {
  return (passage?.text ?? block?.code ?? '').slice(end, end + length);
}

interface Match extends Pick<Reference, 'line' | 'offset' | 'lead' | 'passage' | 'block'> {
  match: RegExpExecArray;
}

/** The matches of a pattern in the text of a passage or a code block. */
export function placesIn(
  pattern: RegExp,
  text: string,
  firstLine: number,
  holder: Pick<Reference, 'passage' | 'block'>,
): Match[] {
  const matches = matchesOf(text, pattern);
  if (matches.length === 0) return [];
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return matches.map((match) => {
    const offset = match.index;
    const row = lastIndexAtMost(lineStarts, offset);
    const lead = text.slice(Math.max(lineStarts[row] ?? 0, offset - LEAD_CHARACTERS), offset);
    return { match, line: firstLine + row, offset, lead, ...holder };
  });
}

function pathAt(skill: Skill, file: MarkdownFile, { match, ...place }: Match): Reference[] {
  const [whole, variable, candidate = ''] = match;
  const target = WITH_EXTENSION.exec(candidate)?.[0];
  const continues =
    target === candidate && /[{<*$[]/.test(match.input.charAt(match.index + whole.length));
  if (!target || continues || NOT_A_PATH.test(target)) return [];
  // An installed path is the skill's own only when it goes through the skill's folder.
  if (variable?.startsWith('skills/') && variable !== `skills/${nameOf(skill.folder)}`) return [];
  const named = {
    file,
    target,
    end: match.index + whole.length - candidate.length + target.length,
    ...place,
  };
  if (variable)
    return [{ form: 'rooted', prefix: `${variable}/`, ...named, ...locate(skill, target) }];
  const beside = locate(skill, target, folderOf(file.path));
  const above = beside.exists ? beside : locateAbove(skill, target);
  const isFromFile = target.startsWith('../') && above.exists === false;
  return [{ form: 'path', ...named, ...(isFromFile ? beside : above) }];
}

type Place = Pick<Reference, 'path' | 'exists'>;

export function locate(skill: Skill, target: string, folder = skill.folder): Place {
  const path = posix.join(folder, decoded(target)).replace(/\/$/, '');
  const exists = skill.exists(path);
  // What lies above the root may well be there where the skill is installed.
  return { path, exists: exists === false && path.startsWith('../') ? undefined : exists };
}

/** A bare path may be meant from a folder above the skill: its plugin's, or the repository's. */
export function locateAbove(skill: Skill, target: string): Place {
  const own = locate(skill, target);
  if (own.exists !== false) return own;
  for (const folder of foldersAbove(skill.folder)) {
    const place = locate(skill, target, folder);
    if (place.exists) return place;
  }
  return own;
}
