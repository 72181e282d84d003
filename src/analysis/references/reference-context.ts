import { posix } from 'node:path';
import { groupBy, oncePer } from '../../util/collections.js';
import { folderOf, isMarkdown, isSkillFile, isWithin, nameOf } from '../../util/paths.js';
import { countWords } from '../../util/text.js';
import type { Catalogue } from '../../skill/catalogue.js';
import { oncePerFile, type MarkdownFile } from '../../skill/markdown/file.js';
import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { hasPhrase, opensWithPhrase } from '../language/phrases.js';
import { bodyLanguage } from '../language/prose.js';
import { isShell } from '../commands.js';
import { endsInInterpreter } from './followed.js';
import { namedFilesIn } from './named-files.js';
import { isUsualFolder } from './path-kinds.js';
import { isSaidToBe, mayBeOptional } from './optional-files.js';
import {
  introductionOf,
  isBare,
  listOf,
  locateAbove,
  referencesIn,
  sentenceBefore,
  textAfter,
  type Reference,
} from './references.js';

// What the words around a dangling reference say about it.

/**
 * `needed`: the instructions depend on it. `linked`: a dead link that they can do without, or that
 * leaves the skill. `likely`: they depend on it, but it may not be meant to be bundled.
 * `mentioned`: it may be the user's own file, or optional.
 */
export const STANDINGS = ['needed', 'linked', 'likely', 'mentioned'] as const;
export type Standing = (typeof STANDINGS)[number];

const DATA = /\.(?:jsonl?|[ct]sv|ya?ml|txt|html)$/;
const NUMBERS = /^\d[\d\s,-]*$/;
/** As in `phaseN.md` or `class-XX.md`. */
const SLOT_IN_CAPITALS = /[a-z]N\.|[/_-](?:N{1,4}|X{1,4}|YYYY)[._-]/;
const OPTION = /\s--?[a-z][\w-]{0,40}[ =]["']?$/;
const WORDS_TO_ITS_VERB = 5;
const READING = /^(?:\.\/)?references?\//;

/** A picture or a licence, without which the instructions still work. */
export function isDispensable(path: string): boolean {
  return /\.(?:png|jpe?g|gif|svg|webp)$|(?:^|\/)licen[cs]e[^/]*$/i.test(path);
}

/** Whether the path is a sample of a path, which nobody is meant to follow. */
export function isOnlyShown(skill: Skill, reference: Reference): boolean {
  const { form, target, block, lead } = reference;
  if (hasPhrase(target, 'stand-in-path') || SLOT_IN_CAPITALS.test(target)) return true;
  if (isInHistory(reference)) return true;
  if (form === 'link') return onlyLooksLikeLink(reference);
  // A link that the parser did not take for one stands in code, as a sample.
  if (isUsersOwnArgument(reference) || lead.endsWith('](')) return true;
  if (block)
    return isBare(reference) ? !isShell(block) : /^(?:markdown|md)$/.test(block.language ?? '');
  return isBare(reference) && !isRun(reference) && isIntroducedBy(skill, reference, 'illustration');
}

/** A changelog inside a page names files as they were. */
function isInHistory(reference: Reference): boolean {
  const { title = '', parent } = (listOf(reference) && reference.passage?.section) ?? {};
  return [title, parent?.title ?? ''].some((each) => hasPhrase(each, 'history-heading'));
}

/** `[title](url)` shows the shape of a link, and `[1,7](JAN/JUL)` is a list with a remark. */
function onlyLooksLikeLink({ target, passage, offset, end }: Reference): boolean {
  if (/\.[\w/]/.test(target) || isDispensable(target)) return false;
  return !target.includes('/') || NUMBERS.test(passage?.text.slice(offset, end) ?? '');
}

/** As in `--rates assets/custom_rates.yaml`. */
function isUsersOwnArgument(reference: Reference): boolean {
  const { lead, target } = reference;
  return OPTION.test(lead) && !isRun(reference) && hasPhrase(nameOf(target), 'users-own-name');
}

/** Whether the text says that the file is the user's, is made at run time, or is another skill's. */
export function belongsElsewhere(
  skill: Skill,
  reference: Reference,
  catalogue: Catalogue,
): boolean {
  const { passage, target, lead } = reference;
  if (isPlacedElsewhere(skill, reference)) return true;
  if (!passage) return /(?:>|\b(?:cp|mv|tee|touch|curl|wget)\b.{0,120}|\s-o)\s{0,4}$/.test(lead);
  if (hasPhrase(sentenceBefore(reference), 'other-skill') || describesOtherSkill(passage))
    return true;
  const text = `${introductionOf(reference)} ${passage.text.slice(0, 2000)}`;
  const words = text.replaceAll(target, '').match(/[a-z0-9][a-z0-9-]*/g) ?? [];
  const siblings = words.flatMap((word) => skillsByName(catalogue).get(word)?.slice(0, 3) ?? []);
  if (siblings.some(({ folder }) => skill.exists(posix.join(folder, target)))) return true;
  if (isRun(reference)) return false;
  // Users' projects seldom have a `references/` folder, whatever else the sentence says of them.
  const lists = READING.test(target) ? ['not-shipped'] : ['not-shipped', 'users-project'];
  return lists.some((list) => isIntroducedBy(skill, reference, list));
}

export function standingOf(skill: Skill, reference: Reference, isNearMiss: boolean) {
  const standing = standingByUse(skill, reference, isNearMiss);
  if (!standing || isNearMiss) return standing;
  if (isSaidToBe('gone', reference)) return undefined;
  // An error fails a required check, so it must be beyond doubt.
  return mayBeOptional(reference) ? 'mentioned' : standing;
}

function standingByUse(
  skill: Skill,
  reference: Reference,
  isNearMiss: boolean,
): Standing | undefined {
  const { form, target, path, block, lead } = reference;
  const isInside = isWithin(skill.folder, path);
  if (!isBare(reference)) {
    const mayStartAbove = form === 'link' && !isNearMiss && !target.startsWith('../');
    if (mayStartAbove && locateAbove(skill, target).exists) return undefined;
    if (!isNearMiss && !isRun(reference) && isIntroducedBy(skill, reference, 'illustration'))
      return 'mentioned';
    return isInside && !isDispensable(target) ? 'needed' : 'linked';
  }
  // `@notes.md` shows how a user attaches a file of theirs.
  if (form === 'path' && !target.includes('/')) return isNearMiss ? 'mentioned' : undefined;
  if (lead.endsWith('@')) return 'mentioned';
  const isUsed = isRun(reference) || isToldToUse(reference);
  if (!isInside) return isUsed ? 'likely' : 'mentioned';
  if (form === 'name') return isUsed ? 'likely' : undefined;
  if (block) {
    if (!isRun(reference)) return isNearMiss || READING.test(target) ? 'mentioned' : undefined;
    return changesFolder(reference) ? 'mentioned' : 'needed';
  }
  return isNearMiss || isUsed ? 'needed' : 'mentioned';
}

export function isRun(reference: Reference): boolean {
  const { lead, block, target } = reference;
  if (!isMarkdown(target) && endsInInterpreter(lead)) return true;
  if (!block || !/^[\s$]*(?:source )?$/.test(lead) || !/\.(?:sh|py)$/.test(target)) return false;
  // A listing of files and a line of a report start with a path too.
  return !listsFiles(block) && textAfter(reference, 1) !== ':';
}

const movesAbout = oncePer(({ code }: CodeBlock) =>
  /^[ \t($]{0,8}(?:cd|pushd|git clone) /m.test(code),
);

/** Whether the command that holds the path is run after a change of folder. */
export function changesFolder({ block, lead }: Reference): boolean {
  return /\bcd \S+ (?:&&|;)/.test(lead) || (block !== undefined && movesAbout(block));
}

const FOLDER_IN_CODE = /^(?:cd )?((?:[\w.-]{1,64}\/){1,8}[\w-]{0,64})$/;
const MOST_FOLDERS = 100;

const foldersNamedIn = oncePer(({ outline }: MarkdownFile) => {
  const folders = outline.inlineCodes.flatMap(({ value }) => FOLDER_IN_CODE.exec(value)?.[1] ?? []);
  return [...new Set(folders)].slice(0, MOST_FOLDERS);
});

/** Whether the path is there below a folder that its file names, or its sentence starts it from one. */
export function startsFromNamedFolder(skill: Skill, reference: Reference): boolean {
  const { file, target, form } = reference;
  const isThere = (folder: string) =>
    [skill.folder, ''].some((root) => skill.exists(posix.join(root, folder, target)));
  if (foldersNamedIn(file).some(isThere)) return true;
  if (form === 'listed') return false;
  const before = `${introductionOf(reference)} ${sentenceBefore(reference)}`;
  return [...before.matchAll(/`(?:[^`\s]{1,120}\/|[^`\s]{1,120}\/[\w-]{1,64})`/g)].some(
    ({ 0: folder, index }) =>
      !folder.includes(folderOf(target)) && hasPhrase(before.slice(0, index + 1), 'relative-to'),
  );
}

const listsFiles = oncePer(({ code }: CodeBlock) => /^[\w.-]{1,64}\/$/m.test(code));

export function isToldToUse(reference: Reference): boolean {
  return READING.test(reference.target) || isPointedTo(reference);
}

/** Whether a verb such as "see" leads to the path, or it starts an entry in a list of files. */
export function isPointedTo(reference: Reference): boolean {
  const { passage, offset } = reference;
  const isDefined = /^`? [-–—] /.test(textAfter(reference, 4));
  const isListed = passage?.kind !== 'paragraph' || passage.item !== undefined || isDefined;
  return (offset <= 1 && isListed) || hasVerb(reference);
}

const listsWithFiles = oncePerFile((skill: Skill, file: MarkdownFile) => {
  const all = [...referencesIn(skill, file), ...namedFilesIn(skill, file)];
  return new Set(all.filter(({ exists }) => exists).map(listOf));
});

/**
 * Whether something shows that a path is to be followed, and is no output, plan or sample. In a list
 * that is a verb, a file of that list that is there, or words above the list that offer resources.
 */
export function isShownToBeUsed(skill: Skill, reference: Reference): boolean {
  const { form, passage, path, target, file } = reference;
  if (!passage || isRun(reference) || hasVerb(reference) || isSkillFile(path)) return true;
  // After some words of its own, an item is a sentence like any other.
  const list =
    passage.item && countWords(sentenceBefore(reference)) > WORDS_TO_ITS_VERB
      ? undefined
      : listOf(reference);
  const isUsual = isUsualFolder(target.replace(/^\.\//, '').split('/', 1)[0] ?? '');
  // In prose, a link to data or to a page outside may start from the folder that the agent works in.
  const mayBeUsers = isMarkdown(path) ? target.startsWith('../') : DATA.test(path) && !isUsual;
  if (!list) return !mayBeUsers || form !== 'link' || file.path !== skill.path;
  if (listsWithFiles(skill, file).has(list)) return true;
  const introduction = introductionOf(reference);
  if (!introduction && (isUsual || passage.section.depth === 0)) return true;
  const lead = introduction || passage.section.title;
  if (hasPhrase(lead, 'doubtful-file-heading')) return false;
  return hasPhrase(lead, 'offers-files') || hasPhrase(lead, 'use-of-file');
}

function hasVerb(reference: Reference): boolean {
  const before = sentenceBefore(reference).replace(/`$/, '');
  // Japanese puts the verb after its object.
  const after = textAfter(reference, 16);
  const verb = /[\u3040-\u309F]/.test(after)
    ? after
    : before.split(' ').slice(-WORDS_TO_ITS_VERB).join(' ');
  return hasPhrase(verb, 'use-of-file');
}

/** Whether a phrase of the list follows the path, or leads up to it with no order to open it. */
function isIntroducedBy(skill: Skill, reference: Reference, list: string): boolean {
  const has = (text: string, name: string) => hasPhrase(text, name, bodyLanguage(skill));
  const after = textAfter(reference, 24);
  if (opensWithPhrase(after.replace(/^`?\s?/, ''), 'said-of-path') && has(after, list)) return true;
  const before = hasOwnWords(reference) ? '' : sentenceBefore(reference);
  const tail = before.replace(/`$/, '').trim().split(' ').slice(-2).join(' ').slice(-16);
  if (has(tail, 'use-of-file') && !has(tail, list) && !has(before, 'prohibition')) return false;
  const introduction = introductionOf(reference);
  return has(before, list) || (has(introduction, list) && !has(introduction, 'use-of-file'));
}

/** A link under a label is there to be followed, whatever leads up to it. */
function hasOwnWords({ passage, offset, end, target }: Reference): boolean {
  return passage?.text.slice(offset, end).includes(target) === false;
}

/**
 * Whether the text gives a folder that is not bundled a place of its own: a subfolder that it names
 * by itself is set up by the steps, and `notes/a.md` after `project/notes/` is short for a path there.
 */
function isPlacedElsewhere(skill: Skill, { target }: Reference): boolean {
  const folder = folderOf(target).replace(/^\.\//, '');
  if (!folder || folder.startsWith('.') || skill.exists(posix.join(skill.folder, folder)))
    return false;
  if (folder.includes('/')) return skill.body.includes(`\`${folder}/\``);
  return foldersInLongerPaths(skill).has(folder);
}

const foldersInLongerPaths = oncePer(({ outline, folderName = '' }: Skill) => {
  const isOther = (path: string) => !path.includes(`${folderName}/`) && !/skills?\//.test(path);
  const paths = outline.inlineCodes.flatMap(({ value }) => /^\.?\w[\w./-]*$/.exec(value) ?? []);
  return new Set(paths.filter(isOther).flatMap((path) => path.split('/').slice(1, -1)));
});

/** An item such as "`other-skill`: run `scripts/x.py`", in a list of related skills. */
function describesOtherSkill({ item, text, section }: Passage): boolean {
  const opensWithName = /^`?[a-z\d]{1,30}-[a-z\d-]{1,60}`?(?::| [-–—]) /.test(text);
  return item !== undefined && opensWithName && hasPhrase(section.title, 'other-skills-heading');
}

const skillsByName = oncePer(({ skills }: Catalogue) =>
  groupBy(skills, ({ folder }) => nameOf(folder)),
);
