import * as z from 'zod';
import { loadRules } from '../../rules.js';
import { once } from '../../util/collections.js';
import { patternList } from '../../util/schemas.js';

const whole = patternList('i', (source) => `^(?:${source})$`);
const wholeInOwnCase = patternList('', (source) => `^(?:${source})$`);
const commandStart = patternList('i', (source) => `^(?:${source})(?= |$)`);
const anywhere = patternList();
const atEnd = patternList('i', (source) => `(?:${source})$`);

const capabilitiesSchema = z.strictObject({
  version: z.literal(1),
  files: z.strictObject({
    programs: whole,
    programFolders: whole,

    projectDocuments: whole,
    tests: whole,
  }),
  commandLanguages: whole,
  runCues: atEnd,
  spawningCalls: whole,
  hosts: z.strictObject({
    clients: commandStart,
    bareClients: commandStart,
    payloadFlags: wholeInOwnCase,
    endpointFlags: whole,
    libraries: anywhere,
    requestCalls: whole,
    connectionCalls: whole,
    commonDomains: atEnd,
    textCalls: whole,
    endpointNames: whole,
    linkNames: whole,
    recordKeys: whole,
    apiAddresses: anywhere,
    ignored: whole,
    fetchCues: atEnd,
  }),
  packages: z.strictObject({
    installers: commandStart,
    runners: commandStart,
    containers: commandStart,
    packageFlags: wholeInOwnCase,
    valueFlags: wholeInOwnCase,
    containerSwitches: wholeInOwnCase,
    standIns: whole,
  }),
  secrets: z.strictObject({ names: wholeInOwnCase, except: whole }),
  destructive: z.strictObject({ commands: commandStart, harmless: anywhere }),
});

/** The lists of rules/capabilities.yml, as regular expressions. */
export const capabilityRules = once(() => loadRules('capabilities', capabilitiesSchema).data);

/** Whether a word of a name such as `API_BASE` or `docsUrl` is in a list. */
export function hasWord(name: string | undefined, list: RegExp): boolean {
  const words = name?.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/) ?? [];
  return words.some((word) => list.test(word));
}
