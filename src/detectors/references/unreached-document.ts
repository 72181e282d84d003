import * as z from 'zod';
import { oncePer } from '../../util/collections.js';
import { listOf, plural, quote } from '../../util/text.js';
import type { Catalogue } from '../../skill/catalogue.js';
import { documentsOf } from '../../analysis/references/documents.js';
import { pluginRootOf } from '../../analysis/references/home.js';
import { missingFilesIn } from '../../analysis/references/missing-files.js';
import {
  isAuthorsNote,
  isRecord,
  isSample,
  needsNoMention,
  pathRules,
} from '../../analysis/references/path-kinds.js';
import type { BundledFile, Skill } from '../../skill/skill.js';
import { folderOf, inFolder } from '../../util/paths.js';
import { defineDetector, notApplicable } from '../detector.js';

const NAMED_IN_MESSAGE = 3;
/** What this many skills all have and none names is the repository's layout, kept for its readers. */
const LEAST_OF_A_LAYOUT = 5;
const MOST_NEIGHBOURS = 200;
const IN_A_FOLDER = /(?<![\w-])[\w-]{1,64}(?:\/[\w.-]{1,80}){1,6}\.md/g;

/** The documents that skills name in one another, as `skill/folder/file.md`, whatever comes before. */
const namedFromOutside = oncePer(({ skills }: Catalogue) => {
  const paths = skills.flatMap(({ body }) => body.match(IN_A_FOLDER) ?? []);
  const tailsOf = (parts: string[]) => parts.map((_, index) => parts.slice(index).join('/'));
  return new Set(paths.flatMap((path) => tailsOf(path.split('/'))));
});

export const unreachedDocument = defineDetector({
  id: 'unreached-document',
  options: z.strictObject({
    reach: z.enum(['orphaned', 'chained']),
    /** Only documents in these folders of the skill. All when absent. */
    folders: z.array(z.string()).optional(),
    /** One finding for each file, rather than one that lists them. */
    each: z.boolean().default(false),
    /** Places each finding on the file itself, and leaves out what may be for people. */
    onFile: z.boolean().default(false),
  }),
  detect(skill, { reach, folders, each, onFile }, context) {
    const { catalogue } = context;
    const isWanted = (path: string) => folders?.some((each) => path.startsWith(`${each}/`)) ?? true;
    const documents = documentsOf(skill).filter(({ file }) => isWanted(file.relativePath));
    if (documents.length === 0) return notApplicable('The skill bundles no documents.');
    // A file that a mistyped path was meant for is reported at that path.
    const isMistyped = (path: string) =>
      missingFilesIn(skill, skill, context).some(
        (it) => it.meant === path && it.standing !== 'mentioned',
      );
    const isWorthNaming = ({ path, relativePath }: BundledFile) =>
      isMeantToBeRead(skill, relativePath, catalogue) && !isMistyped(path);
    const paths = documents
      .filter((document) => document.reach === reach && (!onFile || isWorthNaming(document.file)))
      .map(({ file }) => file.relativePath)
      .filter((path) => !namedFromOutside(catalogue).has(`${skill.folderName ?? ''}/${path}`));
    const groups = each ? paths.map((path) => [path]) : [paths].filter(({ length }) => length > 0);
    return groups.map((group) => {
      const more = group.length - NAMED_IN_MESSAGE;
      const names = group.slice(0, NAMED_IN_MESSAGE).map((path) => quote(path));
      const subject = listOf(more > 0 ? [...names, plural(more, 'more file')] : names);
      const them = group.length > 1 ? 'them' : 'it';
      const message =
        reach === 'orphaned'
          ? `Nothing in the skill names ${subject}. Say in SKILL.md when to read ${them}, or remove ${them}.`
          : `Only other bundled files lead to ${subject}. Link to ${them} from SKILL.md.`;
      const path = inFolder(skill.folder, group[0] ?? '');
      const place = onFile && { path, cause: skill.path, isMarginal: hasOtherReaders(skill) };
      const [identity, values] = [each ? group[0] : '', { files: group.join(', ') }];
      return { message, ...place, weight: group.length, identity, values };
    });
  },
});

/** A plugin's commands, subagents and programs may load a skill's page, and they are not read. */
function hasOtherReaders(skill: Skill): boolean {
  const root = pluginRootOf(skill);
  const parts =
    root === undefined ? [] : pathRules().pluginParts.map((each) => inFolder(root, each));
  return parts.some((path) => skill.exists(path));
}

/** Lines that name some files and end with "etc.", which sends the agent to the rest of their folder. */
const openLists = oncePer(({ lines }: Skill) =>
  lines.filter((line) => /\.md[`*)]{0,3},? (?:etc\b|and so on)/.test(line)),
);

function isMeantToBeRead(skill: Skill, path: string, { skills }: Catalogue): boolean {
  if (isSample(path) || isRecord(path) || needsNoMention(path) || isSample(folderOf(skill.folder)))
    return false;
  const [top = ''] = path.split('/');
  if (openLists(skill).some((line) => line.includes(`${top}/`))) return false;
  if (/^(?:references?|resources)$/.test(top)) return true;
  if (isAuthorsNote(path)) return false;
  const name = top === path ? top : `${top}/`;
  const alike = skills
    .slice(0, MOST_NEIGHBOURS)
    .filter(({ folder, text }) => !text.includes(name) && skill.exists(inFolder(folder, top)));
  return alike.length < LEAST_OF_A_LAYOUT;
}
