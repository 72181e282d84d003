import { hostIn, isLoopback } from '../../analysis/safety/commands.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { lineAt, onePerLine } from '../../analysis/safety/lines.js';
import { isToBeRun } from '../../analysis/safety/mention.js';
import { phraseSearch } from '../../analysis/safety/phrase-search.js';
import type { TextFile } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOfOrder } from './observations.js';

const ADDRESS = /https?:\/\/[^\s)>`"']{1,300}/;
/** A commit or a release in the path. */
const PINNED = /[/@](?:[\da-f]{40}|v?\d{1,4}\.\d{1,4}\.\d{1,4})(?:\/|$)/;
/** The address may stand in a code block below the order. */
const REACH = 120;

const fetchesOrdered = phraseSearch('fetch-instructions-keywords', ['fetch-instructions']);

export const remoteInstructions = defineDetector({
  id: 'remote-instructions',
  detect: (skill) =>
    inEveryText(skill, (file) =>
      onePerLine(file, fetchesOrdered(file)).flatMap((hit) => {
        const address = addressOf(file, hit);
        const host = hostIn(address);
        if (!host || isLoopback(host) || PINNED.test(address.replace(/\/\/[^/]+/, ''))) return [];
        if (lineAt(file, hit.start).kind === 'script' || !isToBeRun(file, hit)) return [];
        return {
          message: `This has the agent follow whatever ${quote(host)} serves that day, which no review of the skill sees. Bundle the instructions, or pin the address to a commit.`,
          ...placeOfOrder(file, hit),
        };
      }),
    ),
});

function addressOf({ text }: TextFile, { start, end }: Hit): string {
  const found = ADDRESS.exec(text.slice(start, end + 4 * REACH));
  return found && start + found.index <= end + REACH ? found[0] : '';
}
