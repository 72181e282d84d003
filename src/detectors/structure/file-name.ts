import * as z from 'zod';
import { nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable } from '../detector.js';
import { byAgent } from '../options.js';
import { forFault } from '../by-agent.js';

export const fileName = defineDetector({
  id: 'file-name',
  options: z.strictObject({ byAgent }),
  detect(skill, { byAgent }, context) {
    const { path, hasFolder } = skill;
    if (!hasFolder) return notApplicable('The skill was not read from a file.');
    const name = nameOf(path);
    if (name === 'SKILL.md') return [];
    const message = `The file is named ${quote(name)}, so it is not found where case matters, as on Linux. Rename it with ${quote(`git mv ${name} SKILL.md`)}.`;
    const observation = { message, line: 1, identity: 'file name', values: { name } };
    return forFault('file-name', observation, skill, context, byAgent);
  },
});
