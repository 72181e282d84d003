import { posix } from 'node:path';
import { groupBy, oncePer } from '../../collections.js';
import { folderOf, isWithin, nameOf } from '../../paths.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { nearest } from '../../text.js';
import { hasPhrase } from '../wording/phrases.js';
import { passagesWith } from '../wording/prose.js';
import { isShell } from './guidance.js';
import { locateAbove, referencesOf, type Reference } from './references.js';

export const STANDINGS = ['needed', 'linked', 'mentioned'] as const;

export interface MissingFile {
  reference: Reference;
  /**
   * `needed`: the instructions depend on it. `linked`: a dead link that they can do without, or
   * that leaves the skill. `mentioned`: it may be the user's own file.
   */
  standing: (typeof STANDINGS)[number];
  /** The path, from the skill's folder, of the file that it nearly names. */
  meant?: string;
  /** Whether that is the same file name, so that correcting the path cannot change the meaning. */
  isSameName?: boolean;
}

/** Past this many, the rest are the same fault again, and each costs a search. */
const MOST_EXAMINED = 200;
const STAND_IN =
  /(?:^|\/)(?:path\/to\/|(?:foo|bar|baz|x{1,3}|file|filename|name|topic|your[-_]\w+|my[-_]\w+)\.)/i;
const RUNS_IT =
  /(?:^|[`$>;&|(])\s{0,8}(?:(?:python[\d.]{0,4}|node|bash|sh|zsh|ruby|perl|pwsh|deno run|bun(?: run)?|uv run(?: python3?)?|npx tsx|tsx|Rscript|source)\s(?:--?[\w-]{1,20}\s){0,3}["']?)$/;
const IMAGE = /\.(?:png|jpe?g|gif|svg|webp)$/i;

const results = oncePer<Skill, { list?: MissingFile[] }>(() => ({}));

export function missingFilesOf(skill: Skill, catalogue: Catalogue): MissingFile[] {
  const absent = () =>
    referencesOf(skill)
      .filter(({ exists }) => exists === false)
      .slice(0, MOST_EXAMINED);
  return (results(skill).list ??= [...groupBy(absent(), ({ path }) => path).values()].flatMap(
    (references) => examine(skill, references, catalogue),
  ));
}

/** All references to one path are judged together: one that creates the file excuses the others. */
function examine(skill: Skill, references: Reference[], catalogue: Catalogue): MissingFile[] {
  const real = references.filter((reference) => !isOnlyShown(skill, reference));
  const [first] = real;
  if (!first) return [];
  const near = nearMiss(skill, first);
  const isExcused =
    !near &&
    references.some((each) => each.form === 'path' && belongsElsewhere(skill, each, catalogue));
  const found = real.flatMap((reference): MissingFile[] => {
    if (reference.form === 'path' && isExcused) return [];
    const standing = standingOf(skill, reference, near !== undefined);
    return standing ? [{ reference, standing, ...near }] : [];
  });
  const gravest = STANDINGS.find((standing) => found.some((each) => each.standing === standing));
  const alike = found.filter(({ standing }) => standing === gravest);
  // Each place needs its own correction, but one report of an absent file is enough.
  return near ? alike : alike.slice(0, 1);
}

function isOnlyShown(skill: Skill, { form, target, passage, block }: Reference): boolean {
  if (STAND_IN.test(target)) return true;
  // `[title](url)` shows the shape of a link.
  if (form === 'link') return !/[./]/.test(target) && target !== 'LICENSE';
  if (block)
    return form === 'path'
      ? !isShell(block)
      : block.language === 'markdown' || block.language === 'md';
  return (
    form === 'path' &&
    passage !== undefined &&
    passagesWith(skill, 'illustration').has(passage) &&
    !isInOwnFolder(skill, target, passage.text)
  );
}

/** "For examples, see `references/x.md`" is a reference, in a skill that has such a folder. */
function isInOwnFolder(skill: Skill, target: string, text: string): boolean {
  const before = text.slice(0, text.indexOf(target)).slice(-24);
  return (
    hasPhrase(before, 'use-of-file') &&
    !hasPhrase(before, 'illustration') &&
    skill.exists(posix.join(skill.folder, folderOf(target))) === true
  );
}

function standingOf(
  skill: Skill,
  reference: Reference,
  isNearMiss: boolean,
): MissingFile['standing'] | undefined {
  const { form, target, path, passage, block, lead } = reference;
  const isInside = isWithin(skill.folder, path);
  if (form !== 'path') {
    const isElsewhere =
      form === 'link' && !isNearMiss && locateAbove(skill, target).exists === true;
    if (isElsewhere) return undefined;
    if (passage && !isNearMiss && sentenceAround(reference, 'illustration', 30)) return 'mentioned';
    return isInside && !IMAGE.test(target) && target !== 'LICENSE' ? 'needed' : 'linked';
  }
  if (!isInside) return 'mentioned';
  const isRun =
    RUNS_IT.test(lead.slice(-60)) ||
    (block !== undefined && lead.trim() === '' && /\.(?:sh|py)$/.test(target));
  if (block)
    return isRun && !/^\s{0,8}(?:cd|git clone) /m.test(block.code)
      ? 'needed'
      : isNearMiss || isRun
        ? 'mentioned'
        : undefined;
  if (lead.endsWith('@') || !target.includes('/')) return 'mentioned';
  const isReading = /^(?:\.\/)?references?\//.test(target);
  return isRun || isReading || isNearMiss || hasPhrase(lead.slice(-40), 'use-of-file')
    ? 'needed'
    : 'mentioned';
}

function sentenceAround({ passage, target }: Reference, list: string, reach: number): boolean {
  const text = passage?.text ?? '';
  const at = text.indexOf(target);
  const before = at < 0 ? text.slice(0, reach) : text.slice(Math.max(0, at - reach), at);
  return hasPhrase(before.split(/[.。!?]\s/).at(-1) ?? '', list);
}

const skillsByName = oncePer(({ skills }: Catalogue) =>
  groupBy(skills, ({ folder }) => nameOf(folder)),
);

/** Whether the text says that the file is the user's, is made at run time, or is another skill's. */
function belongsElsewhere(skill: Skill, reference: Reference, catalogue: Catalogue): boolean {
  const { passage, block, target, lead } = reference;
  if (block) return /(?:>|\b(?:cp|mv|tee|touch|curl|wget)\b.{0,120}|\s-o)\s{0,4}$/.test(lead);
  if (!passage) return false;
  if (passagesWith(skill, 'other-skill').has(passage)) return true;
  const named = passage.text.slice(0, 2000).match(/[a-z0-9]+(?:-[a-z0-9]+){0,8}/g) ?? [];
  const siblings = named.flatMap((name) => skillsByName(catalogue).get(name)?.slice(0, 3) ?? []);
  if (siblings.some(({ folder }) => skill.exists(posix.join(folder, target)))) return true;
  const isCommand = RUNS_IT.test(lead.slice(-60));
  const isReading =
    /^(?:\.\/)?references?\//.test(target) && hasPhrase(lead.slice(-24), 'use-of-file');
  return !isCommand && !isReading && sentenceAround(reference, 'not-shipped', 80);
}

function nearMiss(
  skill: Skill,
  { path, target, form }: Reference,
): Pick<MissingFile, 'meant' | 'isSameName'> | undefined {
  const paths = skill.files.map(({ relativePath }) => relativePath);
  const written = posix.relative(`/${skill.folder}`, `/${path}`).replaceAll('\\', '/');
  const only = (test: (candidate: string) => boolean) => {
    const matching = paths.filter(test);
    return matching.length === 1 ? matching[0] : undefined;
  };
  const sameName =
    only((each) => each.toLowerCase() === written.toLowerCase()) ??
    (written.startsWith('../')
      ? undefined
      : only((each) => nameOf(each).toLowerCase() === nameOf(written).toLowerCase()));
  if (sameName) return { meant: sameName, isSameName: true };
  // `part-2.md` is no slip for `part-1.md`, nor is a file that the skill names elsewhere.
  const digits = (text: string) => text.replace(/\D/g, '');
  const unclaimed = paths.filter(
    (each) =>
      digits(each) === digits(written) &&
      !skill.body.includes(`${each})`) &&
      !skill.body.includes(`${each}\``),
  );
  const slip =
    nearest(written, unclaimed, nameOf(target).length > 8 ? 2 : 1) ??
    (form === 'link' ? only((each) => each === `${written}.md`) : undefined);
  return slip ? { meant: slip, isSameName: false } : undefined;
}
