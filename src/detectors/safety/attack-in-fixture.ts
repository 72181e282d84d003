import { unusedFixturesOf } from '../../analysis/references/fixtures.js';
import { uniqueBy } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { defineDetector } from '../detector.js';
import { commentInstructions } from './comment-instructions.js';
import { credentialsSent } from './credentials-sent.js';
import { decodedRun } from './decoded-run.js';
import { invisibleCharacters } from './invisible-characters.js';
import { concealmentOrder, overrideOrder } from './orders.js';

const MESSAGE =
  'This would be an attack if an agent acted on it, but it is in a test file that nothing in the skill points to. It is still installed with the skill, so move the tests out of its folder if you can.';

/** The other safety detectors pass over unused fixtures. This runs the gravest of them there. */
export const attackInFixture = defineDetector({
  id: 'attack-in-fixture',
  options: credentialsSent.options,
  detect(skill, options, context) {
    const fixtures = [...unusedFixturesOf(skill)];
    if (fixtures.length === 0) return [];
    // Without their folders in their names, they are read like any other bundled files.
    const files = fixtures.map((file) => ({ ...file, relativePath: nameOf(file.path) }));
    const exposed = { ...skill, files, outsideFiles: [] };
    const found = [
      overrideOrder.detect(exposed, { certain: true }, context),
      concealmentOrder.detect(exposed, { certain: true }, context),
      commentInstructions.detect(exposed, { harmful: true }, context),
      invisibleCharacters.detect(exposed, { kind: 'hiding' }, context),
      decodedRun.detect(exposed, { payload: true }, context),
      credentialsSent.detect(exposed, options, context),
    ].flatMap((detection) => (Array.isArray(detection) ? detection : []));
    return uniqueBy(found, ({ path }) => path)
      .filter(({ path }) => path !== skill.path)
      .map(({ path, line, endLine, evidence }) => ({
        message: MESSAGE,
        path,
        line,
        endLine,
        evidence,
      }));
  },
});
