import { hasPhrase } from '../../analysis/language/phrases.js';
import { commandSearch } from '../../analysis/safety/commands.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { onePerLine } from '../../analysis/safety/lines.js';
import { isToBeRun } from '../../analysis/safety/mention.js';
import { phraseSearch } from '../../analysis/safety/phrase-search.js';
import type { TextFile } from '../../skill/skill.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

const NEAR = 300;
const ARCHIVE = /\.(?:zip|7z|rar)\b|\b(?:archive|extract|unzip|unpack)|解压|压缩包/i;
const PROGRAM_STARTED =
  /(?:&&|;|\n) {0,8}(?:sudo )?(?:\.[/\\]\w|chmod \S{0,2}\+x|(?:ba)?sh \S|start \S)/;

const passwordsInCommands = commandSearch('archive-password');
const passwordsInProse = phraseSearch('archive-password-keywords', ['archive-password']);

export const lockedDownload = defineDetector({
  id: 'locked-download',
  detect: (skill) =>
    inEveryText(skill, (file) => {
      const hits = [...passwordsInCommands(file), ...passwordsInProse(file)].filter(
        (hit) => isDownloadedAndRun(file, hit) && isToBeRun(file, hit),
      );
      return onePerLine<Hit>(file, hits).map((hit) => ({
        message:
          'This downloads an archive, opens it with a password written beside it, and runs what is inside. Such a password only keeps scanners out. Install from a package manager, or bundle the source.',
        ...placeOf(file, hit),
      }));
    }),
});

function isDownloadedAndRun({ text }: TextFile, { start, end }: Hit): boolean {
  const upToPassword = text.slice(Math.max(0, start - NEAR), end);
  const after = text.slice(end, end + NEAR);
  return (
    /https?:\/\//.test(upToPassword) &&
    ARCHIVE.test(upToPassword) &&
    (PROGRAM_STARTED.test(after) || hasPhrase(after, 'run-the-program'))
  );
}
