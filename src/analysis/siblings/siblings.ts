import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { digitsOf, isMisspelling, nearest } from '../../util/text.js';

/** In a name this long, two wrong letters are a slip. In a shorter one they make another word. */
const LONG_NAME = 16;
const SHORTEST_MISSPELT = 8;
/** Past this many, a repository has a skill near any name. */
const MOST_NAMES_COMPARED = 600;

const byName = oncePer(({ skills }: Catalogue) => {
  const entries = skills.flatMap((skill) =>
    [...new Set([skill.name ?? '', nameOf(skill.folder)])].map((name) => ({ name, skill })),
  );
  return groupBy(entries, ({ name }) => name.toLowerCase());
});

/** The skills that go by a name. Some agents use the frontmatter's, and others the folder's. */
export function skillsNamed(name: string, catalogue: Catalogue): SkillDocument[] {
  return (byName(catalogue).get(name) ?? []).map(({ skill }) => skill);
}

/** The name of the plugin that holds a skill, as in `plugins/NAME/skills/…`. */
export function pluginNameOf({ folder }: SkillDocument): string | undefined {
  const [plugin, parent] = folder.split('/').slice(-3, -1);
  return parent === 'skills' ? plugin : undefined;
}

/** The one other skill's name that `written` is a slip for, or a shorter or longer form of. */
export function nameMeant(
  written: string,
  writer: SkillDocument,
  catalogue: Catalogue,
): string | undefined {
  if (catalogue.skills.length > MOST_NAMES_COMPARED) return undefined;
  const names =
    namesByDigits(catalogue)
      .get(digitsOf(written))
      ?.filter((name) => name !== writer.name) ?? [];
  const edits = written.length >= LONG_NAME ? 2 : 1;
  const slip = nearest(written, names, edits);
  if (slip && written.length >= SHORTEST_MISSPELT && isMisspelling(written, slip, edits))
    return slip;
  const variants = names.filter((name) => isVariant(written, name, writer));
  return variants.length === 1 ? variants[0] : undefined;
}

const namesByDigits = oncePer(({ skills }: Catalogue) => {
  const names = new Set(skills.flatMap(({ name = '' }) => (/^[a-z\d-]+$/.test(name) ? name : [])));
  return groupBy(names, digitsOf);
});

/** The same words in another order, or without the prefix that the writer's own name has. */
function isVariant(written: string, name: string, { name: own = '' }: SkillDocument): boolean {
  const sorted = (text: string) => text.split('-').sort().join('-');
  if (sorted(written) === sorted(name) && !written.includes('-to-')) return true;
  return name.endsWith(`-${written}`) && own.startsWith(name.slice(0, -written.length));
}
