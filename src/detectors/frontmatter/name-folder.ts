import * as z from 'zod';
import { isNameInUse, nameFromFolder, nameToOffer, normalName } from '../../analysis/names.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { foldersAbove, inFolder, nameOf, SKILL_FILE } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { agentsReached } from '../../analysis/agents.js';
import { forFault } from '../by-agent.js';
import { atField, defineDetector, notApplicable, withoutField, type Context } from '../detector.js';
import { byAgent } from '../options.js';
import { nameFix } from './fixes.js';

/** When this many names differ from their folders in the same way, it is a naming scheme. */
const LEAST_IN_SCHEME = 5;

export const nameFolder = defineDetector({
  id: 'name-folder',
  options: z.strictObject({
    byAgent,
    /** Report only names that follow a scheme of the repository, or only the others. Both if absent. */
    scheme: z.boolean().optional(),
  }),
  detect(skill, { byAgent, scheme }, context) {
    const { name, folderName } = skill;
    if (name === undefined) return withoutField(skill, 'name');
    if (folderName === undefined) return notApplicable('There is no folder name to match.');
    if (normalName(name) === normalName(folderName)) return [];
    if (scheme === !followsScheme(skill, context)) return [];
    const folder = nameFromFolder(skill);
    const isRenamable = !isNameInUse(skill, context) && nameToOffer(skill, context) === folder;
    const fix = folder && isRenamable ? nameFix(skill, context) : undefined;
    const remedy = fix
      ? 'Change the name, or rename the folder.'
      : remedyKeepingName(skill, context);
    const values = { name: quote(name), folder: quote(folderName) };
    const message = `The name is ${values.name}, but the folder is ${values.folder}, which the specification's validator refuses. ${remedy}`;
    const observation = { message, ...atField(skill, 'name'), fix, values };
    return forFault('name-folder', observation, skill, context, byAgent, agentsReached);
  },
});

/** Whether the repository adds words to its names or its folders on purpose, and no agent is targeted. */
function followsScheme(skill: Skill, { catalogue, agents }: Context): boolean {
  if (agents.length > 0) return false;
  // A part of another skill is reached by a link, and needs a name that is unique beyond its folder.
  const above = [...foldersAbove(skill.folder)].filter(Boolean);
  if (above.some((folder) => skill.exists(inFolder(folder, SKILL_FILE)))) return true;
  const affix = affixOf(skill);
  if (affix === undefined) return false;
  const groups = byAffix(catalogue);
  const affixed = catalogue.skills.length - (groups.get(undefined)?.length ?? 0);
  const isUsual = affixed * 2 >= catalogue.skills.length;
  return (isUsual ? affixed : (groups.get(affix)?.length ?? 0)) >= LEAST_IN_SCHEME;
}

const byAffix = oncePer(({ skills }: Catalogue) => groupBy(skills, affixOf));

/** What the longer of the name and the folder has around the shorter, as in `acme-*`. */
function affixOf({ name = '', folder }: SkillDocument): string | undefined {
  const [short = '', long = ''] = [name, nameOf(folder)].sort((a, b) => a.length - b.length);
  return short && short !== long && long.includes(short) ? long.replace(short, '*') : undefined;
}

function remedyKeepingName(skill: Skill, context: Context): string {
  const before = context.base ? context.base.get(skill.path) : skill;
  // Some agents make the command from the folder's name, so that is in use too.
  return isNameInUse(skill, context) && before?.folderName === skill.folderName
    ? 'People may already invoke the skill by either, so consider a waiver or the `agents` setting.'
    : "Give the folder the skill's name.";
}
