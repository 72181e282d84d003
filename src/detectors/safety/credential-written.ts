import * as z from 'zod';
import { isTest } from '../../analysis/capabilities/files.js';
import { credentialsOf, type Credential } from '../../analysis/safety/credentials.js';
import { onePerLine } from '../../analysis/safety/lines.js';
import type { Skill, TextFile } from '../../skill/skill.js';
import { below } from '../../util/paths.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

const LABEL_REACH = 200;
const TEST_KEY_LABEL = /(?<![a-z])test[\w -]{0,30}key|key for test/i;

/** A private key in a test may have been made for it. A token is issued, so it is always a leak. */
function isTestKey({ name, start }: Credential, file: TextFile, skill: Skill): boolean {
  const relativePath = below(skill.folder, file.path);
  if (name !== 'private key' || !isTest({ relativePath })) return false;
  return TEST_KEY_LABEL.test(file.text.slice(Math.max(0, start - LABEL_REACH), start));
}

export const credentialWritten = defineDetector({
  id: 'credential-written',
  options: z.strictObject({ certain: z.boolean() }),
  detect: (skill, { certain }) =>
    inEveryText(
      skill,
      (file) => {
        const hits = credentialsOf(file)
          .filter((each) => (each.certain && !isTestKey(each, file, skill)) === certain)
          .map(({ name, start, secretStart }) => ({ name, start, end: secretStart + 1 }));
        return onePerLine(file, hits).map((hit) => ({
          message: certain
            ? `This has the form of a real ${hit.name}. Revoke it, since it stays in the history, and read it from an environment variable.`
            : `This looks like a real ${hit.name}. If it is, revoke it and read it from an environment variable; if not, write an obvious placeholder.`,
          ...placeOf(file, hit),
        }));
      },
      // A real credential has leaked wherever it stands.
      { withFixtures: true },
    ),
});
