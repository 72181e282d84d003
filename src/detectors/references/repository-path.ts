import { posix } from 'node:path';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { isOnlyForClaudeCode, isPublished, pluginRootOf } from '../../analysis/references/home.js';
import { namedFilesIn } from '../../analysis/references/named-files.js';
import { isOptional, isSaidToBe, mayBeOptional } from '../../analysis/references/optional-files.js';
import {
  isAuthorsNote,
  isMaintenanceScript,
  isInTests,
  isSample,
} from '../../analysis/references/path-kinds.js';
import {
  belongsElsewhere,
  changesFolder,
  isOnlyShown,
  isRun,
  isToldToUse,
} from '../../analysis/references/reference-context.js';
import {
  introductionOf,
  locateAbove,
  referencesIn,
  sentenceBefore,
  textAfter,
  type Reference,
} from '../../analysis/references/references.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer, uniqueBy } from '../../util/collections.js';
import { below, inFolder, isMarkdown, isSkillFile, isWithin, nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inReachedPages } from '../each-file.js';
import { fixOfLine, pathFor, type Replacement } from './replace-path.js';

/** Where agents install skills. Such a path is right for some users. */
const INSTALLED = /(?:^|\/)\.[\w-]+\/(?:[\w-]+\/)?skills?\/|^\/mnt\//;
const MOST_IN_A_FILE = 200;

type Misplaced = Replacement & { message: string; cause: string };

/** Paths that lead to their file only when the agent starts in the author's checkout. */
export const repositoryPath = defineDetector({
  id: 'repository-path',
  detect(skill, _, { catalogue }) {
    if (!isPublished(skill)) return [];
    return inReachedPages(skill, (file) => {
      const relativePath = below(skill.folder, file.path);
      if (isSample(relativePath) || isAuthorsNote(relativePath)) return [];
      const found = misplacedIn(skill, file, catalogue);
      return found.map(({ message, cause, line, written: evidence, wanted }) => {
        const fix = wanted ? fixOfLine(file, line, found) : undefined;
        return { message, cause, line, evidence, fix };
      });
    });
  },
});

function misplacedIn(skill: Skill, file: MarkdownFile, catalogue: Catalogue): Misplaced[] {
  const found: Misplaced[] = [];
  for (const reference of [...referencesIn(skill, file), ...namedFilesIn(skill, file)]) {
    const each = ownFileByLongPath(skill, reference) ?? fileAboveSkill(skill, reference, catalogue);
    if (each && isFollowedByUsers(skill, reference)) found.push(each);
    if (found.length >= MOST_IN_A_FILE) break;
  }
  found.sort((left, right) => left.line - right.line);
  // Each fix needs its line, but the advice needs saying only once.
  return uniqueBy(found, (each) => (each.wanted ? each : each.cause));
}

/** Whether an agent that has the skill installed is to open or run the path, and not just told of it. */
function isFollowedByUsers(skill: Skill, reference: Reference): boolean {
  const { form, file, target, passage } = reference;
  if (isOnlyShown(skill, reference) || isSaidToBe('forbidden', reference) || isOptional(reference))
    return false;
  if (form === 'link') return true;
  // In the prose of a bundled page, a path is mostly spoken of, or is for maintainers.
  if (passage && file !== skill) return false;
  // Tests, and steps that the text sets in this repository, are run from the author's checkout.
  const around = `${introductionOf(reference)} ${sentenceBefore(reference)} ${textAfter(reference, 120)}`;
  if (hasPhrase(around, 'own-repository') || startsFromPlugin(skill)) return false;
  if (!isRun(reference)) return isMarkdown(target) && passage !== undefined;
  return !changesFolder(reference) && !isInTests(target);
}

/** A skill that speaks of its plugin's root has told the agent where such paths start. */
const startsFromPlugin = oncePer(({ body }: Skill) => /plugin(?:'s)?[ _]root/i.test(body));

function ownFileByLongPath(skill: Skill, reference: Reference): Misplaced | undefined {
  const { form, target, lead, line, prefix = '' } = reference;
  const written = prefix + target;
  const folder = `/${nameOf(skill.folder)}/`;
  const cut = written.lastIndexOf(folder);
  if (!skill.folder || cut < 0 || form === 'link' || lead.endsWith('/')) return undefined;
  const start = written.slice(0, cut + folder.length - 1);
  const own = written.slice(cut + folder.length);
  const isFromRoot = `/${skill.folder}`.endsWith(`/${start.replace(/^\.?\//, '')}`);
  const isFromClone =
    /^[~/]/.test(start) && skill.folder.includes('/') && start.endsWith(`/${skill.folder}`);
  if (!(isFromRoot || isFromClone) || INSTALLED.test(written)) return undefined;
  // A bare `SKILL.md` would not say which one.
  if (isSkillFile(own) || !skill.exists(inFolder(skill.folder, own))) return undefined;
  const wanted = isRun(reference) ? afterVariable(skill, reference, 'CLAUDE_SKILL_DIR', own) : own;
  const where = isFromRoot ? 'from the root of this repository or plugin' : "in its author's clone";
  const remedy = wanted
    ? `Write ${quote(wanted, 120)}.`
    : `Say that the script is ${quote(own, 120)} in the skill's folder.`;
  const message = `${quote(written, 120)} is this skill's own file, by a path that works only ${where}. ${remedy}`;
  return { message, cause: 'own file', line, written, wanted };
}

function fileAboveSkill(
  skill: Skill,
  reference: Reference,
  catalogue: Catalogue,
): Misplaced | undefined {
  const { form, target, line, file } = reference;
  if ((form !== 'path' && form !== 'link') || target.startsWith('../')) return undefined;
  const { path, exists } =
    form === 'link' && !reference.exists ? locateAbove(skill, target) : reference;
  if (!exists || isWithin(skill.folder, path) || mayBeOptional(reference)) return undefined;
  if (form === 'path' && belongsElsewhere(skill, reference, catalogue)) return undefined;
  let wanted: string | undefined = pathFor(skill, reference, path);
  if (isRun(reference)) {
    const root = pluginRootOf(skill);
    // Other scripts are tools for work on the repository itself, and are run from its root.
    if (file !== skill || path !== posix.join(root ?? '', target)) return undefined;
    if (!root && isMaintenanceScript(target)) return undefined;
    wanted = root && afterVariable(skill, reference, 'CLAUDE_PLUGIN_ROOT', below(root, path));
  } else if (form === 'path' && !isToldToUse(reference)) return undefined;
  const remedy = wanted ? `Write ${quote(wanted, 120)}, or move` : 'Move';
  const message = `${quote(target, 120)} is not in the skill, where an agent looks for it, but at ${quote(`/${path}`, 120)}. ${remedy} the file into the skill.`;
  return { message, cause: 'above', line, written: target, wanted };
}

/** A command runs in the user's project, so it needs a variable, which only a SKILL.md has filled in. */
function afterVariable(skill: Skill, { file }: Reference, name: string, path: string) {
  return file === skill && isOnlyForClaudeCode(skill) ? `\${${name}}/${path}` : undefined;
}
