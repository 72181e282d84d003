import type { Catalogue } from '../skill/catalogue.js';
import type { Skill } from '../skill/skill.js';
import { characterCount, listOf, quote } from '../util/text.js';

/** The specification's limit, which a repaired name must keep whatever the rubric's own. */
export const LONGEST_NAME = 64;

/** Names and folders are compared in this form, as the specification's validator does. */
export function normalName(name: string): string {
  return name.trim().normalize('NFKC');
}

/** What the specification has against a name's characters, each as a phrase that follows "it". */
export function faultsOfName(given: string, asciiOnly = false): string[] {
  const name = normalName(given);
  const forbidden = asciiOnly ? /[^a-z\d-]/gi : /[^\p{L}\p{N}-]/gu;
  const others = [...new Set(name.match(forbidden))].slice(0, 4);
  const shown = others.map((each) => (/\s/.test(each) ? 'a space' : quote(each)));
  const contents = [...(name === name.toLowerCase() ? [] : ['capital letters']), ...shown];
  return [
    ...(contents.length > 0 ? [`has ${listOf(contents)}`] : []),
    ...(name.startsWith('-') || name.endsWith('-') ? ['has a hyphen at one end'] : []),
    ...(name.includes('--') ? ['has two hyphens in a row'] : []),
  ];
}

function isValidName(name: string): boolean {
  const length = characterCount(normalName(name));
  return length > 0 && length <= LONGEST_NAME && faultsOfName(name).length === 0;
}

/** A valid spelling of a name. Empty for one in a script such as Hindi, whose marks are not allowed. */
export function slugOf(name: string): string {
  if (/\p{L}\p{M}/u.test(normalName(name))) return '';
  // camelCase is split only in a name with no separator, so `GitHub Actions` stays two words.
  const plain = normalName(name);
  const spaced = /[^\p{L}\p{N}]/u.test(plain)
    ? plain
    : plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** The folder's name, if it is valid for a skill. */
export function nameFromFolder({ folderName }: Skill): string | undefined {
  return folderName !== undefined && isValidName(folderName) ? normalName(folderName) : undefined;
}

interface History {
  catalogue: Catalogue;
  base?: ReadonlyMap<string, Skill>;
}

/** Whether people may already invoke the skill by its name. Outside a change, they may. */
export function isNameInUse({ path, name }: Skill, { base }: History): boolean {
  return !base || base.get(path)?.name === name;
}

/**
 * The valid name to offer. A name that is in use, or that has a vendor's prefix, is only respelt;
 * any other gives way to the folder's.
 */
export function nameToOffer(skill: Skill, history: History): string | undefined {
  const [slug, folder] = [slugOf(skill.name ?? ''), nameFromFolder(skill)];
  if (folder === undefined) return isValidName(slug) ? slug : undefined;
  const isRespelling = slug.replaceAll('-', '') === folder.replaceAll('-', '');
  const isKept = isNameInUse(skill, history) || hasPrefix(slug, folder, skill, history);
  if (isRespelling || !isKept) return folder;
  return isValidName(slug) ? slug : undefined;
}

/** Words before the folder's name, or a first word that the folder lacks and a neighbour shares. */
function hasPrefix(slug: string, folder: string, { path }: Skill, { catalogue }: History): boolean {
  if (slug.endsWith(`-${folder}`)) return true;
  const [first = '', second] = slug.split('-');
  if (second === undefined || folder.split('-').includes(first)) return false;
  return catalogue.skills.some(
    (other) => other.path !== path && other.name?.startsWith(`${first}-`),
  );
}
