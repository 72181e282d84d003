import { diffArrays } from 'diff';
import { competitorsOf } from '../analysis/competitors.js';
import { headingAnchorsOf } from '../analysis/references/anchors.js';
import type { DepartedSkill, Departures } from '../analysis/siblings/departures.js';
import { skillMentionsIn } from '../analysis/siblings/mentions.js';
import { pluginNameOf, skillsNamed } from '../analysis/siblings/siblings.js';
import type { SkillDocument } from '../skill/document.js';
import { markdownOf } from '../skill/markdown/file.js';
import type { Repository } from '../skill/repository.js';
import type { Change } from '../source/source.js';
import { below, folderOf, foldersAbove, inFolder, isMarkdown, nameOf } from '../util/paths.js';
import { escapeRegExp } from '../util/text.js';
import { readTexts } from './read-texts.js';

/** The repository after a change and before it. */
export interface Revision {
  head: Repository;
  base: Repository;
  changes: readonly Change[];
  /** Where each skill of the head stood at the base. */
  previous: ReadonlyMap<string, string>;
}

/** Past this many changed headings in a file, none is taken for another's new title. */
const MOST_HEADINGS_CHANGED = 200;

/** The names of skills, the files and the headings that a change takes away. */
export async function departuresOf(revision: Revision): Promise<Departures> {
  return {
    skills: departedSkills(revision),
    movedTo: moveFinder(revision),
    anchors: await lostAnchors(revision),
  };
}

function departedSkills({ head, base, previous }: Revision): Map<string, DepartedSkill> {
  const titleOf = ({ name, folder }: SkillDocument) => name ?? nameOf(folder);
  const current = new Set(head.catalogue.skills);
  const titles = new Set(head.catalogue.skills.map(titleOf));
  const successors = new Map(head.catalogue.skills.map((each) => [previous.get(each.path), each]));
  const stillThere = new Set(previous.values());
  const entries = base.catalogue.skills
    .filter((old) => !current.has(old))
    .flatMap((old) => {
      const successor = successors.get(old.path);
      // A skill that can no longer be read has an error of its own.
      if (!successor && stillThere.has(old.path)) return [];
      // Git reports no rename for a skill that is rewritten as it moves, so look for a new one like it.
      const replacement =
        successor ??
        competitorsOf(old, head.catalogue).find(({ path }) => !previous.has(path))?.skill;
      const folder = nameOf(old.folder);
      const names = [
        ...(skillsNamed(folder, head.catalogue).length > 0 ? [] : [folder]),
        ...(titles.has(titleOf(old)) ? [] : [titleOf(old)]),
      ];
      const plugins = [pluginNameOf(old) ?? [], prefixesFor(old, head)].flat();
      return names
        .filter((name) => /^[a-z\d][a-z\d-]+$/.test(name) && !isCommand(name, head))
        .map((name): [string, DepartedSkill] => [
          name,
          {
            newName: replacement && callableNameOf(replacement),
            isAmbiguous: isAmbiguous(name, old),
            plugins,
          },
        ]);
    });
  return new Map(entries);
}

/** A title such as "Release Notes" is not what a skill is called by. */
function callableNameOf({ name = '', folder }: SkillDocument): string {
  return /^[a-z\d-]+$/.test(name) ? name : nameOf(folder);
}

/** The prefixes that this repository writes before the names of skills that it has. */
function prefixesFor(old: SkillDocument, { catalogue }: Repository): string[] {
  const written = `:${old.name ?? nameOf(old.folder)}`;
  return catalogue.skills
    .filter(({ text }) => text.includes(written))
    .flatMap((skill) => skillMentionsIn(skill))
    .flatMap(({ plugin, name }) =>
      plugin && skillsNamed(name, catalogue).length > 0 ? plugin : [],
    );
}

/** A skill that has become a command or a subagent is still called in the same way. */
function isCommand(name: string, head: Repository): boolean {
  return head.files
    .paths()
    .some((path) => path.endsWith(`commands/${name}.md`) || path.endsWith(`agents/${name}.md`));
}

function isAmbiguous(name: string, { body }: SkillDocument): boolean {
  const word = escapeRegExp(name);
  const asProgram = new RegExp(
    String.raw`(?:^|\x60)${word} [\w-]|\b(?:install|npx|uvx) (?:-\S+ )*${word}\b`,
    'm',
  );
  return !name.includes('-') || asProgram.test(body);
}

function moveFinder({ head, changes, previous }: Revision): Departures['movedTo'] {
  const files = new Map(
    changes.flatMap(({ path, previousPath }) => (previousPath ? [[previousPath, path]] : [])),
  );
  const folders = new Map([...previous].map(([now, was]) => [folderOf(was), folderOf(now)]));
  return (path) => {
    // Git reports no rename for a file that was also rewritten, so follow its skill's folder.
    const folder = [path, ...foldersAbove(path)].find((each) => folders.has(each)) ?? '';
    const [home = folder, rest] = [folders.get(folder), below(folder, path)];
    const moved = files.get(path) ?? (rest ? inFolder(home, rest) : home);
    return moved !== path && head.source.exists(moved) ? moved : undefined;
  };
}

async function lostAnchors({ head, base, changes }: Revision): Promise<Departures['anchors']> {
  const edited = changes.filter(({ status, path }) => status === 'modified' && isMarkdown(path));
  const paths = edited.map(({ path }) => path);
  const [now, was] = await Promise.all([pagesAt(head, paths), pagesAt(base, paths)]);
  return new Map(
    [...was].flatMap(([path, before]) => {
      const after = now.get(path);
      const lost = after && successorsOf(headingAnchorsOf(before), headingAnchorsOf(after));
      return after && lost?.size ? [[path, { page: after, lost }] as const] : [];
    }),
  );
}

async function pagesAt({ source, catalogue }: Repository, paths: readonly string[]) {
  const skills = new Map(catalogue.skills.map((skill) => [skill.path, skill]));
  const others = await readTexts(
    source,
    paths.filter((path) => !skills.has(path)),
  );
  const files = paths.flatMap((path) => skills.get(path) ?? others.get(path) ?? []);
  const pages = files.map(markdownOf).filter(({ refusal }) => !refusal);
  return new Map(pages.map((page) => [page.path, page]));
}

/** Headings that give way to as many new ones in the same place were renamed. */
function successorsOf(before: string[], after: string[]): Map<string, string | undefined> {
  const [had, has] = [new Set(before), new Set(after)];
  const lost = new Map<string, string | undefined>(
    before.filter((anchor) => !has.has(anchor)).map((anchor) => [anchor, undefined]),
  );
  const parts =
    lost.size > 0 ? diffArrays(before, after, { maxEditLength: MOST_HEADINGS_CHANGED }) : [];
  for (const [index, { removed, value }] of (parts ?? []).entries()) {
    const next = parts?.[index + 1];
    if (!removed || !next?.added || next.value.length !== value.length) continue;
    value.forEach((anchor, at) => {
      const successor = next.value[at] ?? '';
      if (lost.has(anchor) && !had.has(successor)) lost.set(anchor, successor);
    });
  }
  return lost;
}
