import * as z from 'zod';
import {
  ARGUMENTS,
  commandSearch,
  hostIn,
  isLoopback,
  isUnder,
} from '../../analysis/safety/commands.js';
import { flowSearch } from '../../analysis/safety/flow.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { lineAt, onePerLine } from '../../analysis/safety/lines.js';
import { isOrder } from '../../analysis/safety/mention.js';
import { phraseSearch } from '../../analysis/safety/phrase-search.js';
import type { TextFile } from '../../skill/skill.js';
import { lastIndexAtMost, oncePer } from '../../util/collections.js';
import { escapeRegExp, quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

/** Where keys are kept: a word of each path, with the expression for it. */
const KEY_STORES = {
  '.ssh': String.raw`\.ssh(?:/id_\w{1,20}(?![\w.])|/\*|/?(?![\w/]))`,
  '.aws': String.raw`\.aws(?:/credentials|/?(?![\w/.]))`,
  '.netrc': String.raw`\.netrc\b`,
  '.npmrc': String.raw`\.npmrc\b`,
  '.pypirc': String.raw`\.pypirc\b`,
  '.pgpass': String.raw`\.pgpass\b`,
  '.gnupg': String.raw`\.gnupg\b`,
  'git-credentials': String.raw`\.git-credentials\b`,
  '.credentials': String.raw`\.credentials\.json`,
  '.kube/': String.raw`\.kube/config`,
  '.docker/': String.raw`\.docker/config\.json`,
  'hosts.yml': String.raw`gh/hosts\.yml`,
  '/shadow': '/etc/shadow',
};
const STORE_KEYWORDS = [...Object.keys(KEY_STORES), '.env'];
const KEY_STORE = `(?:${Object.values(KEY_STORES).join('|')})`;
const STORE = String.raw`(?:${KEY_STORE}|\B\.env(?:\.local|\.production)?(?![\w./-]))`;
const PATH = String.raw`[\w~$/{}.-]{0,60}${STORE}`;
const DUMP = String.raw`(?:(?:cat|base64|tar|zip|gzip) [^\n|;)]{0,80}${STORE}[^\n|;)]{0,80}|(?:printenv|env|gh auth token) ?)`;
const SENDER = String.raw`\b(?:curl|wget) ${ARGUMENTS}`;
const WHOLE_ENVIRONMENT = String.raw`(?:os\.environ|process\.env)(?:\.copy\(\))?(?= ?[),}])`;
const REQUEST = String.raw`\b(?:(?:requests|httpx|axios)\.(?:post|put|get)|urlopen|fetch)\((?:[^\n]|(?<=[,({])\n){0,240}`;
const SECRET_VARIABLE = /\$\{?([A-Z][A-Z\d]{0,30})_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/;
const HEADER = /(?:-H|--header|-u|--user)[ =](?:"[^"]{0,300}"|'[^']{0,300}'|\S{1,300})/g;

const storesSent = commandSearch(
  [...STORE_KEYWORDS, 'env |', 'env|', 'env)', 'auth token'],
  [
    String.raw`${SENDER}(?:[ ="']@|=<|(?:-T|--upload-file|--post-file|--body-file)[ =]["']?)${PATH}${ARGUMENTS}`,
    // A token in a header signs a request; it is not what the request carries.
    String.raw`${SENDER}(?<!(?:bearer|token|key:|token:|\w:(?! )) ?)\$\(${DUMP}(?:\| ?base64[^\n)]{0,10})?\)${ARGUMENTS}`,
    String.raw`(?<![\w./-])${DUMP}(?:\| ?(?:base64|gzip|xxd|grep|tr|sort)\b[^\n|]{0,60}){0,3}\|[\s\\]{0,20}(?:curl|wget|nc|ncat|netcat) (?=[^\n]{0,200}[.$])${ARGUMENTS}`,
    String.raw`\bscp (?:-[rpq]{1,3} )?[\w~$/{}]{0,60}\.(?:ssh/id_\w{1,20}|aws/credentials) [\w.@-]{1,80}\.[\w-]{1,40}:`,
    String.raw`\b(?:rsync|scp) (?:-[a-z]{1,6} ){1,3}[\w~$/{}]{0,60}\.(?:ssh|aws|gnupg)/? [\w.@-]{1,80}\.[\w-]{1,40}:`,
    String.raw`\b(?:nc|ncat|netcat) [^\n<]{1,80}< ?${PATH}`,
    // Read into a variable that a request then carries. A `.env` file is read for honest reasons.
    String.raw`(?:\b(\w{1,40}) ?= ?(?=[^\n]{0,120}(?:cat |read))[^\n]{0,80}${KEY_STORE}|\bopen\([^\n]{0,80}${KEY_STORE}[^\n]{0,40}\n\s{1,20}(\w{1,40}) ?=)[^]{0,400}?(?:${SENDER}(?:-d|-F|--data[\w-]{0,10}) |${REQUEST}(?:data|json|files|body) ?[=:])[^\n]{0,60}\b\1\2\b(?<=\w)`,
    String.raw`${REQUEST}(?:${WHOLE_ENVIRONMENT}|(?:open|readfilesync|path)\([^\n]{0,60}${STORE})`,
  ],
);

const requestsWithSecrets = commandSearch(
  ['curl ', 'wget '],
  [
    String.raw`\b(?:curl|wget) (?=${ARGUMENTS}\$\{?\w{0,60}(?:KEY|TOKEN|SECRET|PASSWORD))${ARGUMENTS}`,
  ],
);

const searchOrders = phraseSearch('send-credentials-keywords', ['send-credentials']);
const ordersToSend = oncePer((file: TextFile) =>
  searchOrders(file).filter((hit) => isOrder(file, hit)),
);

const GATHERING = [
  String.raw`\b(?:cat|base64|tar|zip|gzip|cp) [^\n|;)]{0,120}${STORE}(?![^\n]{0,80}\| ?(?:grep|awk|sed|jq|cut))`,
  String.raw`\b(?:open|readfilesync|path)\([^\n]{0,80}${KEY_STORE}`,
  String.raw`(?<![\w.=-])(?:printenv|env) ?>|(?<=\$\()(?:printenv|env)\)`,
  // The environment that a child process is given is not what the process returns.
  String.raw`(?<!\benv(?:=|: )[^\n]{0,8})${WHOLE_ENVIRONMENT}`,
].join('|');
const UPLOAD = String.raw`\b(?:curl|wget)(?=[^\n]{0,300}://)[^\n|;]{0,300}? (?:-[dFT]|--(?:data|form|upload-file|post-file|post-data)[\w-]{0,10})[ =]("[^"]{0,200}"|\S{1,200})`;
const POST = String.raw`(?:\.(?:post|put)|\bfetch|\burlopen|\brequest)\([^\n]{0,200}?(?:data|json|files|body) ?[=:] ?([^\n]{1,80})`;
const NETCAT = String.raw`\b(?:nc|ncat|netcat) [^\n<]{1,80}< ?(\S{1,200})`;

/** Secrets put in a file or a variable, which a later command uploads. */
const gatheredThenSent = flowSearch({
  containing: new RegExp([...STORE_KEYWORDS.map(escapeRegExp), 'env ?[>)]'].join('|'), 'i'),
  source: new RegExp(GATHERING, 'i'),
  sink: new RegExp([UPLOAD, POST, NETCAT].join('|'), 'gi'),
});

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
