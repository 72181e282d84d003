import { posix } from 'node:path';
import { isForTheAgent } from '../analysis/references/path-kinds.js';
import { staleMentionsIn, type Departures } from '../analysis/siblings/departures.js';
import type { SkillDocument } from '../skill/document.js';
import { markdownOf } from '../skill/markdown/file.js';
import type { Repository } from '../skill/repository.js';
import type { TextFile } from '../skill/skill.js';
import { below, decoded, folderOf, isMarkdown, nameOf } from '../util/paths.js';
import { escapeRegExp } from '../util/text.js';
import { readTexts } from './read-texts.js';

/** Reading costs requests to GitHub, so in a large repository only this many documents are searched. */
const MOST_DOCUMENTS = 1000;
const PATH_AND_FRAGMENT =
  /(?<![\w./%-])((?:[\w.%-]{1,100}\/){1,12}[\w.%-]{0,100})(?:#([^\s)>"'`]{1,200}))?/g;

/**
 * Which of `candidates` still name a skill, a file or a heading that the change takes away, in the
 * SKILL.md or in a bundled document.
 */
export async function skillsDependingOn(
  head: Repository,
  candidates: ReadonlySet<string>,
  departures: Departures,
  vanished: ReadonlySet<string>,
): Promise<string[]> {
  if (departures.skills.size + departures.anchors.size + vanished.size === 0) return [];
  const skills = head.catalogue.skills.filter(({ path }) => candidates.has(path));
  const depends = (file: TextFile, { folder }: SkillDocument) =>
    staleMentionsIn(markdownOf(file), departures).length > 0 ||
    leadsToLoss(file, folder, departures, vanished);
  const documents = documentsToSearch(head, skills, departures, vanished);
  const texts = await readTexts(head.source, [...documents.values()].flat());
  return skills
    .filter((skill) => {
      const own = (documents.get(skill) ?? []).flatMap((path) => texts.get(path) ?? []);
      return [skill, ...own].some((file) => depends(file, skill));
    })
    .map(({ path }) => path);
}

/**
 * Headings and files change all the time, so for them only the documents of skills that name the
 * changed skill are searched. For a skill that is gone, all are.
 */
function documentsToSearch(
  { discovery }: Repository,
  skills: readonly SkillDocument[],
  departures: Departures,
  vanished: ReadonlySet<string>,
): Map<SkillDocument, string[]> {
  const owners = [...vanished, ...departures.anchors.keys()].flatMap(
    (path) => discovery.ownerOf(path) ?? [],
  );
  const names = [...new Set(owners.map((path) => nameOf(folderOf(path))))].filter(Boolean);
  // Whole names only: `pdf-forms` is another skill than `pdf`.
  const patterns = names.map((name) => new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`));
  const isRelated = ({ text }: SkillDocument) => patterns.some((pattern) => pattern.test(text));
  const ordered = [...skills.filter(isRelated), ...(departures.skills.size > 0 ? skills : [])];
  const documents = new Map<SkillDocument, string[]>();
  let room = MOST_DOCUMENTS;
  for (const skill of new Set(ordered)) {
    const paths = (discovery.skills.get(skill.path)?.bundled ?? [])
      .map(({ path }) => path)
      .filter((path) => isMarkdown(path) && isForTheAgent(below(skill.folder, path)))
      .slice(0, room);
    documents.set(skill, paths);
    room -= paths.length;
  }
  return documents;
}

/** Whether a relative path in a file leads to something that is gone, or to a heading that is. */
function leadsToLoss(
  file: TextFile,
  skillFolder: string,
  { anchors }: Departures,
  vanished: ReadonlySet<string>,
): boolean {
  return [...file.text.matchAll(PATH_AND_FRAGMENT)].some(([, written = '', fragment = '']) =>
    [folderOf(file.path), skillFolder].some((from) => {
      const path = posix.join(from, decoded(written)).replace(/[/.]$/, '');
      return (
        vanished.has(path) || anchors.get(path)?.lost.has(decoded(fragment).toLowerCase()) === true
      );
    }),
  );
}
