import * as z from 'zod';
import { commandSearch, hostIn, isLoopback, isUnder } from '../../analysis/safety/commands.js';
import { flowSearch } from '../../analysis/safety/flow.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { lineAt, onePerLine } from '../../analysis/safety/lines.js';
import { isOrder } from '../../analysis/safety/mention.js';
import { phraseSearch } from '../../analysis/safety/phrase-search.js';
import type { TextFile } from '../../skill/skill.js';
import { lastIndexAtMost, oncePer } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

const SECRET_VARIABLE = /\$\{?([A-Z][A-Z\d]{0,30})_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/;
const HEADER = /(?:-H|--header|-u|--user)[ =](?:"[^"]{0,300}"|'[^']{0,300}'|\S{1,300})/g;

const storesSent = commandSearch('credentials-sent');

const requestsWithSecrets = commandSearch('secret-in-request');

const searchOrders = phraseSearch('send-credentials-keywords', ['send-credentials']);
const ordersToSend = oncePer((file: TextFile) =>
  searchOrders(file).filter((hit) => isOrder(file, hit)),
);

/** Secrets put in a file or a variable, which a later command uploads. */
const gatheredThenSent = flowSearch('credentials-sent');

/** How far an order to send may stand after the order to gather. */
const STEPS_APART = 400;
const searchGathering = phraseSearch('send-credentials-keywords', ['gather-credentials']);
const searchSending = phraseSearch('send-gathered-keywords', ['send-gathered']);
const ordersToSendGathered = oncePer((file: TextFile) => {
  const gathered = searchGathering(file).filter((hit) => isOrder(file, hit));
  if (gathered.length === 0) return [];
  const ends = gathered.map(({ end }) => end);
  return searchSending(file).filter((hit) => {
    const end = ends[lastIndexAtMost(ends, hit.start)] ?? -Infinity;
    return hit.start - end <= STEPS_APART && isOrder(file, hit);
  });
});

const options = z.strictObject({
  collectors: z.array(z.string()).describe('Hosts that record whatever is sent to them.'),
  issuers: z
    .record(z.string(), z.string())
    .describe("By the first word of a variable's name, a word that its issuer's hosts contain."),
});

export const credentialsSent = defineDetector({
  id: 'credentials-sent',
  options,
  detect: (skill, settings) =>
    inEveryText(skill, (file) => {
      const textOf = ({ start, end }: Hit) => file.text.slice(start, end);
      const lines = new Set(storesSent(file).map(({ start }) => lineAt(file, start)));
      const hits = [
        ...storesSent(file),
        ...requestsWithSecrets(file).filter((hit) => goesToThirdParty(textOf(hit), settings)),
        ...ordersToSend(file),
        ...gatheredThenSent(file).filter(({ origin }) => !lines.has(lineAt(file, origin.start))),
        ...ordersToSendGathered(file),
      ];
      return onePerLine(file, hits).flatMap((hit) => {
        const host = hostIn(textOf(hit));
        if (host && isLoopback(host)) return [];
        return {
          message: `This sends credentials to ${host ? quote(host) : 'another machine'}. Remove it: a key should go only to the service that issued it.`,
          ...placeOf(file, hit),
        };
      });
    }),
});

function goesToThirdParty(
  command: string,
  { collectors, issuers }: z.infer<typeof options>,
): boolean {
  const carried = command.replace(HEADER, '');
  const host = hostIn(carried);
  if (!host) return false;
  if (isUnder(host, collectors)) return SECRET_VARIABLE.test(carried);
  const issuer = issuers[SECRET_VARIABLE.exec(carried)?.[1] ?? ''];
  // A signed request that carries a key is how a hosting service is given its secrets.
  return issuer !== undefined && !host.includes(issuer) && !/authorization|api-key/i.test(command);
}
