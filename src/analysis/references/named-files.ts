import { posix } from 'node:path';
import { oncePerFile, type MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../util/collections.js';
import { folderOf, inFolder, nameOf } from '../../util/paths.js';
import { firstLineOfCode, isShell } from '../commands.js';
import { sentencesOf } from '../language/terms.js';
import { lastStartingBy } from '../lines.js';
import { listOf, locate, placesIn, referencesIn, type Reference } from './references.js';

// Every other word that looks like a file. Most are the user's, so each needs evidence of its own.

const FILE_LIKE =
  /(?<![\w/.$}>\]*~\\@:%=-])(?:~\/|\/)?(?:[\w.-]{1,80}\/){0,12}[\w-][\w.-]{0,80}\.[a-z][a-z0-9]{0,7}(?![\w/({<*$-]|\.\w)/gi;
const FOLDER = /(?<![\w/.~$}-])(?:\.\/)?((?:[\w-]{1,64}\/){1,4})(?![\w.*{<$[])/g;
const MOST_IN_A_FILE = 2000;
const LONGEST_INTRODUCTION = 200;

/** The file names and paths in prose and shell blocks that `referencesIn` leaves out. */
export const namedFilesIn = oncePerFile(findNames);

function findNames(skill: Skill, file: MarkdownFile): Reference[] {
  const { passages, codeBlocks, links } = file.outline;
  const keyOf = (line: number, path: string) => `${line} ${nameOf(path).toLowerCase()}`;
  // A path that only ends in `skills/NAME/...` is wanted whole.
  const references = referencesIn(skill, file).filter(
    ({ prefix, lead }) => !prefix || !lead.endsWith('/'),
  );
  const taken = new Set(references.map(({ line, target }) => keyOf(line, target)));
  const linksByPassage = groupBy(links, ({ passage }) => passage);
  const places = [
    ...passages.flatMap((passage) => placesIn(FILE_LIKE, passage.text, passage.line, { passage })),
    ...codeBlocks
      .filter(isShell)
      .flatMap((block) => placesIn(FILE_LIKE, block.code, firstLineOfCode(block), { block })),
  ];
  return places.slice(0, MOST_IN_A_FILE).flatMap(({ match: [target], ...place }): Reference[] => {
    const { passage, offset, line } = place;
    const isLinkText = (passage && linksByPassage.get(passage))?.some(
      (link) => link.offset <= offset && offset < link.end,
    );
    if (isLinkText || taken.has(keyOf(line, target))) return [];
    const named = { file, target, end: offset + target.length, ...place };
    const own = locate(skill, target, folderOf(file.path));
    const found = own.exists === false ? locate(skill, target) : own;
    const folder = found.exists === false && folderListing(named);
    if (folder) return [{ form: 'listed', ...named, ...locate(skill, inFolder(folder, target)) }];
    const isFromFile = target.startsWith('../') && !found.exists;
    return [{ form: 'name', ...named, ...(isFromFile ? own : found) }];
  });
}

/** The folder whose files a heading or a short introduction says that this entry is one of. */
function folderListing({
  file,
  passage,
  offset,
  target,
}: Pick<Reference, 'file' | 'passage' | 'offset' | 'target'>): string | undefined {
  if (!passage || offset > 1 || target.includes('/')) return undefined;
  if (passage.kind === 'heading') return onlyFolderIn(passage.section.parent?.title);
  const list = listOf({ file, passage });
  if (!list || passage.item?.parent) return undefined;
  const above = file.outline.passages[lastStartingBy(file.outline.passages, list.line - 1)];
  // A folder in an earlier sentence is not what the list is about.
  const introduction =
    !above || above.item || above.text.length > LONGEST_INTRODUCTION
      ? ''
      : sentencesOf(above.text).at(-1);
  return onlyFolderIn(introduction) ?? onlyFolderIn(passage.section.title);
}

function onlyFolderIn(text = ''): string | undefined {
  const [first, second] = text.length > LONGEST_INTRODUCTION ? [] : text.matchAll(FOLDER);
  return first?.[1] && !second ? posix.normalize(first[1]).slice(0, -1) : undefined;
}
