import { once, oncePer } from '../../util/collections.js';
import { below, foldersAbove, isMarkdown, isWithin, nameOf } from '../../util/paths.js';
import type { BundledFile, Skill } from '../../skill/skill.js';
import { isForTheAgent } from './path-kinds.js';

/** A bundled Markdown file, and how an agent would come to it. */
interface BundledDocument {
  file: BundledFile;
  /** `direct`: the SKILL.md names it or its folder. `chained`: only another bundled file does. */
  reach: 'direct' | 'chained' | 'orphaned';
  /** The file that names a chained one. */
  through?: BundledFile;
}

const LETTER = String.raw`[\w.\u00C0-\u024F\u3040-\u30FF\u4E00-\u9FFF-]`;
const NAME = new RegExp(`${LETTER}+`, 'g');
const PAGE_NAME = new RegExp(`(?<!${LETTER})${LETTER}{1,120}\\.md\\b`, 'g');

export const documentsOf = oncePer((skill: Skill): BundledDocument[] => {
  const files = skill.files.filter((file) => isMarkdown(file.path) && !forPeople(file));
  if (files.length === 0) return [];
  const isNamed = nameTest(skill.text.toLowerCase(), files.length);
  const folders = once(() => foldersNamedIn(skill.text));
  const inNamedFolder = (path: string) =>
    [...foldersAbove(path)].some((each) => folders().has(nameOf(each)));
  const unnamed = files.filter(({ relativePath: path }) => !isNamed(path) && !inNamedFolder(path));
  const through = new Map<BundledFile, BundledFile>();
  // A README may list a page that the agent also reaches, so it is asked last.
  const others = skill.files.toSorted((left, right) => forPeople(left) - forPeople(right));
  for (const other of unnamed.length > 0 ? others : []) {
    if (!other.text || through.size === unnamed.length) continue;
    const names = new Set(other.text.match(PAGE_NAME));
    const slots = foldersWithSlotIn(other.text);
    for (const file of unnamed) {
      if (file === other || through.has(file)) continue;
      const isInSlot = [...foldersAbove(file.relativePath)].some((each) => slots.has(nameOf(each)));
      if (isInSlot || names.has(nameOf(file.path))) through.set(file, other);
    }
  }
  const far = new Set(unnamed);
  return files.map((file) => {
    const indirect = through.has(file) ? 'chained' : 'orphaned';
    return { file, reach: far.has(file) ? indirect : 'direct', through: through.get(file) };
  });
});

const forPeople = ({ relativePath }: BundledFile) => Number(!isForTheAgent(relativePath));

/** Whether the SKILL.md leads to a page, directly or through other pages for the agent. */
export function isSentTo(skill: Skill, path: string): boolean {
  const relativePath = below(skill.folder, path);
  if (path === skill.path || !isWithin(skill.folder, path)) return true;
  // A bare `README.md` in a text is the user's.
  if (!isForTheAgent(relativePath))
    return relativePath !== 'README.md' && skill.text.includes(relativePath);
  const { reach, through } = documentsByPath(skill).get(path) ?? {};
  if (!through) return reach === 'direct';
  return !forPeople(through) && documentsByPath(skill).get(through.path)?.reach !== 'orphaned';
}

const documentsByPath = oncePer(
  (skill: Skill) => new Map(documentsOf(skill).map((each) => [each.file.path, each])),
);

const FEW_FILES = 50;

/** A file counts as named with or without its extension, as tables of rules often list them. */
function nameTest(text: string, files: number): (path: string) => boolean {
  const stemOf = (word: string) => word.replace(/\.(?:md)?\.?$/, '');
  const words = files > FEW_FILES ? new Set(text.match(NAME)?.map(stemOf)) : undefined;
  const prefixes = new Set(text.match(/`[a-z]{2,30}-(?=[`*])/g)?.map((each) => each.slice(1)));
  return (path) => {
    // The wrong case is a fault of the path, which another rule reports.
    const name = nameOf(path).toLowerCase();
    const stem = name.slice(0, name.lastIndexOf('.'));
    // A family of files is often named by its prefix, as in `query-`.
    if (prefixes.has(stem.slice(0, stem.indexOf('-') + 1))) return true;
    if (words) return words.has(stem);
    const forms = [name, encodeURI(name).toLowerCase(), /[-_]/.test(stem) ? stem : `\`${stem}\``];
    return forms.some((each) => text.includes(each));
  };
}

/** Folders named as a whole or by a pattern: `rules/`, `rules/*.md`, `rules/{topic}.md`. */
function foldersNamedIn(text: string): Set<string> {
  const pattern = /(?<![\w-])([\w-]{1,64})\/(?:(?=[\s`)\]"',;:]|\.\s|$)|[\w-]{0,64}[*{<[$])/g;
  return new Set(Array.from(text.matchAll(pattern), ([, folder = '']) => folder));
}

/** The folders of paths that leave the file open: `styles/<style>.md`, or `"styles" / name` in a script. */
function foldersWithSlotIn(text: string): Set<string> {
  const pattern =
    /(?<![\w-])([\w-]{1,64})(?:\/(?:[\w-]{0,64}[*{<[$%]|[A-Z_]{3,30}\.md|`)|\/?["'])/g;
  return new Set(Array.from(text.matchAll(pattern), ([, folder = '']) => folder));
}

/** The documents that the skill leads to, directly or through another. */
export function reachedDocumentsOf(skill: Skill): BundledFile[] {
  return documentsOf(skill).flatMap(({ file, reach }) => (reach === 'orphaned' ? [] : file));
}
