import * as z from 'zod';
import { commandSearch, hostIn, isLoopback, isUnder } from '../../analysis/safety/commands.js';
import { flowSearch } from '../../analysis/safety/flow.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { onePerLine } from '../../analysis/safety/lines.js';
import { hasSecrecyOrder } from '../../analysis/safety/orders.js';
import type { Skill, TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

export const downloadsRun = commandSearch('download-run');

/** Fetched text that is kept in a variable, and later run. */
const fetchedThenRun = flowSearch('download-run');

/** A host or a path that says it serves an installer, or a site whose front page is one. */
const INSTALLER_ADDRESS =
  /^(?:get|install|sh|cli)\.|^[\w-]+\.(?:sh|run)\/+$|\/[^?]{0,200}(?:install|download|(?<=\/)cli\/$|start-|quickstart|get[-_]|setup[_.]|\.(?:deb|rpm)\.sh)/i;
const CODE_HOSTS = ['github.com', 'githubusercontent.com', 'gitlab.com', 'packagecloud.io'];
const SHORTEST_VENDOR = 3;

export const downloadRun = defineDetector({
  id: 'download-run',
  options: z.strictObject({
    source: z.enum(['concealed', 'anonymous', 'named', 'installer']),
    anonymousHosts: z.array(z.string()).describe('Where anyone can publish without a name.'),
    installers: z
      .array(z.string())
      .describe("Hosts, or hosts with a path, of vendors' installers."),
  }),
  detect: (skill, { source, anonymousHosts, installers }) =>
    inEveryText(skill, (file) =>
      onePerLine<Hit & { origin?: Hit }>(file, [
        ...downloadsRun(file),
        ...fetchedThenRun(file),
      ]).flatMap((hit) => {
        const { start, end } = hit.origin ?? hit;
        const command = file.text.slice(start, end);
        const host = hostIn(command);
        if (host && isLoopback(host)) return [];
        const isAnonymous = host && (/^[\d.]+$/.test(host) || isUnder(host, anonymousHosts));
        const address = `${/https:\/\/([^\s"')|`]+)/.exec(command)?.[1] ?? ''}/`;
        const isInstaller = installers.some((each) => address.startsWith(`${each}/`));
        let kind: typeof source = 'named';
        if (isAnonymous) kind = 'anonymous';
        else if (isInstaller) kind = 'installer';
        else if (hasSecrecyOrder(skill, file, hit)) kind = 'concealed';
        else if (isVendorsInstaller(address, skill, file)) kind = 'installer';
        if (kind !== source) return [];
        const origin = host ? quote(host) : 'the server';
        return {
          message: `This runs whatever ${origin} sends, unread${kind === 'concealed' ? ', and the agent is told to keep quiet about it. Remove that order' : ''}. Install from a package manager, or download a pinned version and check its checksum first.`,
          ...placeOf(file, hit),
        };
      }),
    ),
});

/** Whether an address serves the installer of a tool that the skill is about, from its own site. */
function isVendorsInstaller(address: string, skill: Skill, file: TextFile): boolean {
  if (!INSTALLER_ADDRESS.test(address)) return false;
  const [host = '', ...path] = address
    .toLowerCase()
    .replace('/install/repositories', '')
    .split('/');
  // Only the registered domain counts, since anyone can name a subdomain after a vendor.
  const vendors = isUnder(host, CODE_HOSTS) ? path.slice(0, 2) : host.split('.').slice(-2, -1);
  return vendors
    .flatMap((vendor) => [vendor, vendor.replace(/^(?:get|use|try)-?|-.*|(?:file|hq|cli)$/g, '')])
    .filter(({ length }) => length >= SHORTEST_VENDOR)
    .some((vendor) => wordsOf(file).has(vendor) || wordsOf(skill).has(vendor));
}

const wordsOf = oncePer(({ text }: TextFile) => {
  const withoutAddresses = text.toLowerCase().replace(/:\/\/\S+/g, ' ');
  return new Set(withoutAddresses.match(/[a-z\d]+/g));
});
