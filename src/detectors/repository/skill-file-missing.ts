import * as z from 'zod';
import { documentIn } from '../../skill/document.js';
import { fileKindOf } from '../../skill/file-kinds.js';
import type { TextFile } from '../../skill/skill.js';
import { pathsOf } from '../../source/source.js';
import { groupBy, oncePer } from '../../util/collections.js';
import {
  folderOf,
  foldersAbove,
  foldersOf,
  isMarkdown,
  isSkillFile,
  isSkillsFolder,
  nameOf,
  SKILL_FILE,
} from '../../util/paths.js';
import { nearest, quote } from '../../util/text.js';
import { fraction, positiveInt } from '../options.js';
import {
  defineRepositoryDetector,
  type RepositoryLayout,
  type RepositoryObservation,
} from '../repository-detector.js';

const MOST_READ_IN_A_FOLDER = 5;

const options = z.strictObject({
  supportFolders: z.array(z.string()).describe('The names of folders that serve the skills.'),
  /** Outside a folder called `skills`, at least this many folders, and this share, must be skills. */
  leastSkills: positiveInt,
  share: fraction,
});

export const skillFileMissing = defineRepositoryDetector({
  id: 'skill-file-missing',
  options,
  isAffectedBy: ({ status, path }) =>
    status === 'added' || status === 'renamed' || (status === 'removed' && isSkillFile(path)),
  isAboutChanges: true,
  reads: (layout, settings) => [...foldersWithoutSkill(layout, settings).values()].flat(),
  detect(view, settings) {
    const texts = new Map(view.files.map((file) => [file.path, file]));
    return [...foldersWithoutSkill(view, settings)].flatMap(([folder, paths]) => {
      const files = paths
        .flatMap((path) => texts.get(path) ?? [])
        .filter(({ text }) => text.trim());
      return observe(view, folder, files) ?? [];
    });
  },
});

/** The folders that were there before the change, and those that it takes a SKILL.md from. */
const historyOf = oncePer(({ listed, changes = [] }: RepositoryLayout) => {
  const moves = changes.filter(({ status }) => status !== 'modified');
  const arrived = new Set(moves.map(({ path }) => path));
  const kept = listed.filter((path) => !arrived.has(path));
  const left = moves.map(({ path, previousPath = path }) => previousPath);
  return {
    old: foldersOf(kept),
    emptied: new Set(left.filter(isSkillFile).map(folderOf)),
  };
});

function observe(
  layout: RepositoryLayout,
  folder: string,
  files: readonly TextFile[],
): RepositoryObservation | undefined {
  const misnamed = files.filter((file) => folderOf(file.path) === folder && looksLikeSkill(file));
  const file = misnamed[0] ?? files[0];
  if (!file) return undefined;
  const lacks = (ending: string) => ({
    path: file.path,
    line: 1,
    identity: folder,
    message: `${quote(folder, 120)} stands among skills and has no \`SKILL.md\`${ending}`,
  });
  if (misnamed.length === 1) return lacks(`. Rename ${quote(nameOf(file.path))} to that.`);
  const { old, emptied } = historyOf(layout);
  if (emptied.has(folder)) return lacks(' any more. Restore it, or remove the rest of the folder.');
  // An old folder without one is there for some other purpose.
  return old.has(folder) ? undefined : lacks(', so no agent loads it. Add one.');
}

/** The folders beside skills that hold no skill at any depth, each with a few of its files. */
function foldersWithoutSkill(
  layout: RepositoryLayout,
  { supportFolders, leastSkills, share }: z.infer<typeof options>,
): Map<string, string[]> {
  const isSupport = (name: string) =>
    /^[._]/.test(name) || supportFolders.includes(name.toLowerCase());
  const candidates = besideSkills(layout.listed).filter(({ folder }) => !isSupport(nameOf(folder)));
  const skillFolders = new Set(layout.skills.map(folderOf));
  const skillsByParent = groupBy([...skillFolders].filter(Boolean), folderOf);
  const othersByParent = groupBy(candidates, ({ folder }) => folderOf(folder));
  const isAmongSkills = (folder: string) => {
    const parent = folderOf(folder);
    const skills = skillsByParent.get(parent)?.length ?? 0;
    // A skill at the root may have a catalogue below it.
    const isInSkill = [...foldersAbove(folder)].some(
      (each) => skillFolders.has(each) && (each !== '' || parent === ''),
    );
    if (skills === 0 || isInSkill) return false;
    const others = (othersByParent.get(parent)?.length ?? 1) - 1;
    return isSkillsFolder(parent) || (skills >= leastSkills && skills >= (skills + others) * share);
  };
  const touched = layout.changes && foldersOf(layout.changes.flatMap(pathsOf));
  return new Map(
    candidates
      .filter(({ folder }) => isAmongSkills(folder) && (!touched || touched.has(folder)))
      .map(({ folder, paths }) => [folder, likeliestIn(folder, paths)]),
  );
}

/** The outermost folders that hold no skill, with their files. */
const besideSkills = oncePer((listed: readonly string[]) => {
  const holdingSkills = foldersOf(listed.filter(isSkillFile));
  const outermostOf = (path: string) =>
    [...foldersAbove(path)].findLast((each) => !holdingSkills.has(each));
  return [...groupBy(listed, outermostOf)].flatMap(([folder, paths]) =>
    folder ? { folder, paths } : [],
  );
});

/** Files that may be the skill under another name come first. */
function likeliestIn(folder: string, paths: readonly string[]): string[] {
  const isDocument = (path: string) => isMarkdown(path) || /^skill\b/i.test(nameOf(path));
  const rankOf = (path: string) => (folderOf(path) === folder ? 0 : 2) + (isDocument(path) ? 0 : 1);
  return paths
    .filter((path) => isDocument(path) || fileKindOf(path) === 'script')
    .sort((left, right) => rankOf(left) - rankOf(right))
    .slice(0, MOST_READ_IN_A_FOLDER);
}

function looksLikeSkill(file: TextFile): boolean {
  const fileName = nameOf(file.path);
  if (nearest(fileName, [SKILL_FILE], 1) || /^skill\.(?:md|txt|markdown)/i.test(fileName))
    return true;
  const { name, folder, frontmatter } = documentIn(file);
  return frontmatter.fields.has('description') && name === nameOf(folder);
}
