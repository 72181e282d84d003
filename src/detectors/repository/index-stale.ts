import * as z from 'zod';
import { posix } from 'node:path';
import { resolveLocal } from '../../analysis/manifests/plugins.js';
import { lineFix } from '../../skill/edits.js';
import { markdownOf } from '../../skill/markdown/file.js';
import type { Passage } from '../../skill/markdown/outline.js';
import type { TextFile } from '../../skill/skill.js';
import { groupBy, once, uniqueBy } from '../../util/collections.js';
import { folderOf, foldersOf, isSkillFile, isSkillsFolder, nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { fraction } from '../options.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../repository-detector.js';
import { traceMissingPath, MOST_SUGGESTIONS } from './likely-path.js';
import { indexOf, readsIndex, skillsOf, WORD } from './skill-index.js';

/** A name that a row starts with and sets apart: as code, as a cell, or before a colon or a dash. */
const LEADING_NAME = /^(`?)\/?([a-z\d]+(?:-[a-z\d]+)*)(?:`|$|:| [|–—-] )/;

export const indexStale = defineRepositoryDetector({
  ...readsIndex,
  id: 'index-stale',
  /** A list or a table is one of skills when more than this share of its rows start with a skill. */
  options: z.strictObject({ share: fraction }),
  needsBase: true,
  detect(view, { share }) {
    const index = indexOf(view);
    if (!index) return [];
    const found = [
      ...deadLinks(view, index),
      ...formerNames(view, index),
      ...unknownRows(view, index, share),
    ];
    return uniqueBy(found, ({ line }) => line);
  },
});

function namesOf(view: RepositoryView): Set<string> {
  return new Set(skillsOf(view).flatMap(({ names }) => names));
}

function deadLinks(view: RepositoryView, index: TextFile): RepositoryObservation[] {
  const { outline, lines } = markdownOf(index);
  const homes = new Set(
    [...view.skills, ...(view.base?.skills ?? [])].map((path) => folderOf(folderOf(path))),
  );
  const wasSkill = new Set(view.base?.skills.map(folderOf));
  const links = outline.links.flatMap(({ value, line }) => {
    const written = value.replace(/[#?].*/s, '');
    const from = written.startsWith('/') ? '' : folderOf(index.path);
    const target = resolveLocal(from, written.replace(/^\//, '').replaceAll('%20', ' '));
    if (!target) return [];
    return { line, written, target, folder: isSkillFile(target) ? folderOf(target) : target };
  });
  const isOfSkill = ({ target, folder }: (typeof links)[number]) =>
    isSkillFile(target) ||
    wasSkill.has(folder) ||
    (!posix.extname(folder) &&
      folderOf(folder) !== '' &&
      (homes.has(folderOf(folder)) || isSkillsFolder(folderOf(folder))));
  const taken = new Set(links.map(({ folder }) => folder));
  return links
    .filter((link) => isOfSkill(link) && view.exists(link.target) === false)
    .map(({ line, written, folder }, count) => {
      const { likely, change } =
        count < MOST_SUGGESTIONS ? traceMissingPath(view, folder, { within: '', taken }) : {};
      const text = lines[line - 1] ?? '';
      const relinked = likely ? text.replaceAll(folder, () => likely) : text;
      const renamed = likely ? renameIn(relinked, nameOf(folder), nameOf(likely)) : text;
      const advice = likely
        ? `${change === 'renamed' ? 'This change renames it to' : 'It may now be'} ${quote(likely, 120)}.`
        : 'Remove it from the index.';
      return {
        path: index.path,
        line,
        evidence: written,
        message: `The index links to ${quote(written, 120)}, which does not exist. ${advice}`,
        identity: nameOf(folder),
        fix: renamed === text ? undefined : lineFix(line, renamed),
      };
    });
}

/** The passages that still name a skill which the change removes or renames. */
function formerNames(view: RepositoryView, index: TextFile): RepositoryObservation[] {
  const current = namesOf(view);
  const newPaths = new Map(
    view.changes?.map(({ path, previousPath = path }) => [previousPath, path]),
  );
  const newNames = new Map(skillsOf(view).map(({ path, names: [name] }) => [path, name]));
  const former = new Map<string, { folder: string; successor?: string }>();
  for (const { path, names } of view.base ? skillsOf(view.base) : []) {
    const successor = newNames.get(newPaths.get(path) ?? '');
    for (const name of names)
      if (!current.has(name)) former.set(name, { folder: folderOf(path), successor });
  }
  const { outline, lines } = markdownOf(index);
  const addresses = groupBy(
    outline.links.filter(({ value }) => /^https?:/.test(value)),
    ({ passage }) => passage,
  );
  return outline.passages.flatMap((passage) => {
    const { text, line } = passage;
    const words: string[] = text.match(WORD) ?? [];
    // A name of one word may also be just a word.
    const isName = (word: string) =>
      word.includes('-') || leadOf(passage).name === word || text.includes(quote(word));
    const name = words.find((word) => former.has(word) && isName(word));
    const { folder = '', successor } = former.get(name ?? '') ?? {};
    // The passage may tell of the new name, or of the skill's new home.
    const hasMovedOut = addresses.get(passage)?.every(({ value }) => !value.includes(folder));
    if (!name || hasMovedOut || (successor && words.includes(successor))) return [];
    const offset = lines.slice(line - 1, passage.endLine).findIndex((each) => each.includes(name));
    return goneName(index, line + Math.max(offset, 0), name, successor);
  });
}

/** The rows that start with an unknown name, in a list or a table of skills. */
function unknownRows(
  view: RepositoryView,
  index: TextFile,
  share: number,
): RepositoryObservation[] {
  const { outline } = markdownOf(index);
  const names = namesOf(view);
  // A row with a link is judged by where that leads.
  const linked = new Set(outline.links.map(({ passage }) => passage));
  // A command, an agent or a plugin may stand in the same list.
  const otherNames = once(() => {
    const paths = [...view.paths(), ...foldersOf(view.paths())];
    return new Set(paths.map((path) => posix.parse(path).name.toLowerCase()));
  });
  return listsOf(outline.passages).flatMap((passages) => {
    const ofSkills = passages.map(leadOf).filter(({ name }) => names.has(name));
    if (ofSkills.length < 2 || ofSkills.length <= passages.length * share) return [];
    const marks = new Set(ofSkills.map(({ mark }) => mark));
    return passages.flatMap((passage) => {
      const { mark, name } = leadOf(passage);
      const isUnknown = name && marks.has(mark) && !names.has(name) && !linked.has(passage);
      return isUnknown && !otherNames().has(name) ? goneName(index, passage.line, name) : [];
    });
  });
}

function goneName(
  index: TextFile,
  line: number,
  name: string,
  successor?: string,
): RepositoryObservation {
  const text = successor && renameIn(markdownOf(index).lines[line - 1] ?? '', name, successor);
  const advice = successor
    ? `This change renames it to ${quote(successor)}.`
    : 'Remove it from the index.';
  return {
    path: index.path,
    line,
    evidence: name,
    message: `The index names ${quote(name)}, and no skill has that name. ${advice}`,
    identity: name,
    fix: text ? lineFix(line, text) : undefined,
  };
}

function leadOf({ text }: Passage): { mark: string; name: string } {
  const [, mark = '', name = ''] = LEADING_NAME.exec(text) ?? [];
  return { mark, name };
}

/** The rows of each table, and the items of each list. */
function listsOf(passages: readonly Passage[]): Passage[][] {
  let table: Passage | undefined;
  const lists = groupBy(passages, (passage) => {
    if (passage.kind === 'table-header') table = passage;
    return passage.kind === 'table-row' ? table : passage.item?.list;
  });
  lists.delete(undefined);
  return [...lists.values()];
}

function renameIn(line: string, name: string, newName: string): string {
  return line.replace(WORD, (word) => (word === name ? newName : word));
}
