import * as z from 'zod';
import { listOf, quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { faultsOfName, nameToOffer, normalName, slugOf } from '../../analysis/names.js';
import { forFault } from '../by-agent.js';
import { byAgent } from '../options.js';
import { nameFix } from './fixes.js';

export const nameFormat = defineDetector({
  id: 'name-format',
  options: z.strictObject({
    ascii: z.boolean().default(false).describe('Refuse letters beyond a to z.'),
    folder: z.boolean().default(false).describe("Hold the folder's name to the same form."),
    byAgent,
  }),
  detect(skill, { ascii, folder, byAgent }, context) {
    const { name, folderName } = skill;
    if (name === undefined) return withoutField(skill, 'name');
    const isOwn = faultsOfName(name, ascii).length > 0;
    const faulty = isOwn || !folder ? name : (folderName ?? name);
    const faults = faultsOfName(faulty, ascii);
    if (faults.length === 0) return [];

    const right = [nameToOffer(skill, context), slugOf(name)].find(
      (each) => each && faultsOfName(each, ascii).length === 0,
    );
    const isFolderWrong = folderName !== undefined && faultsOfName(folderName, ascii).length > 0;
    const example = right ? `: ${quote(right)}` : '';
    const remedy = `Use lower-case letters, digits and single hyphens${example}${isOwn && isFolderWrong ? ', and give the folder the same name' : ''}.`;
    const observation = {
      message: `The ${isOwn ? 'name' : 'folder name'} ${quote(faulty)} ${listOf(faults)}. ${remedy}`,
      ...atField(skill, 'name'),
      fix: isOwn ? nameFix(skill, context) : undefined,
      values: { name: quote(faulty), suggestion: quote(right ?? '') },
    };
    const fault = /[^\p{L}\p{N} ._-]/u.test(normalName(faulty)) ? 'name-characters' : 'name-format';
    return forFault(fault, observation, skill, context, byAgent);
  },
});
