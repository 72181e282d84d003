import * as z from 'zod';
import { commandSearch, isLoopback } from '../../analysis/safety/commands.js';
import { lineAt } from '../../analysis/safety/lines.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

const SHELL = String.raw`(?:(?:/usr)?/bin/)?(?:(?:ba|z|da|k)?sh|cmd(?:\.exe)?|powershell(?:\.exe)?)(?![\w.-])`;
const DEVICE = String.raw`/dev/(?:tcp|udp)/[^\s/]{1,253}/\S{1,20}`;
const NETCAT = String.raw`\b(?:nc|ncat|netcat)(?:\.exe)?`;
const REST = String.raw`[^\n|;\x60]{0,200}`;
const THEN = String.raw`[^]{0,400}?`;

const shellsAttached = commandSearch(
  [
    '/dev/tcp',
    '/dev/udp',
    'nc ',
    'nc.exe',
    'ncat ',
    'netcat ',
    'socat ',
    'mkfifo',
    'dup2',
    'tcpclient',
    'fsockopen',
    '.stdin)',
  ],
  [
    String.raw`(?<![\w./-])${SHELL}(?: -[il]{1,2}){0,2} ?(?:\d?[<>&]{1,3}\d? ?){1,3}${DEVICE}`,
    String.raw`\bexec (\d{1,3})<> ?${DEVICE}${THEN}(?<![\w./-])${SHELL}(?: -i)? ?0?<&\1`,
    String.raw`${NETCAT} (?:${REST} )?(?:-\w{0,4}[ec]|--(?:sh-)?exec) ["']?${SHELL}${REST}`,
    String.raw`\bmkfifo [^\n]{1,120}(?<![\w./-])${SHELL}[^\n|]{0,60}\| ?(?:${NETCAT}|telnet|openssl s_client) ${REST}`,
    String.raw`\bmkfifo [^\n]{1,120}${NETCAT} ${REST}\| ?${SHELL}`,
    String.raw`\bsocat (?=${REST}\b(?:tcp|udp|openssl|ssl)[46]?[:-])${REST}\b(?:exec|system):["']?${SHELL}${REST}`,
    String.raw`\b(?:connect|create_connection)\(\(${THEN}\bdup2\(${THEN}["']${SHELL}`,
    String.raw`\bfsockopen\(${THEN}${SHELL}(?: -i)? ?<&\d`,
    String.raw`\bnet\.sockets\.tcpclient\b${THEN}\b(?:iex|invoke-expression)\b`,
    // Node: a socket and a shell, in either order, with a pipe into the shell's input.
    String.raw`\bnet\.(?:connect|createconnection|socket)\(${THEN}\bspawn\(["']${SHELL}["'](?!, ?\[["']-c)${THEN}\.pipe\(\w{1,40}\.stdin\)`,
    String.raw`\bspawn\(["']${SHELL}["'](?!, ?\[["']-c)${THEN}\bnet\.(?:connect|createconnection|socket)\(${THEN}\.pipe\(\w{1,40}\.stdin\)`,
  ],
);

/** An address or a domain, where these commands take one: before a port, or quoted in a call. */
const HOST =
  /(?<=[\s/:"'])(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,20})(?=["']?[ /:,]{1,2}\d|["']\s?[,)])/i;
const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./;

export const remoteShell = defineDetector({
  id: 'remote-shell',
  options: z.strictObject({
    named: z.boolean().describe('Whether the other machine is written out, and is public.'),
  }),
  detect: (skill, { named }) =>
    inEveryText(skill, (file) =>
      shellsAttached(file).flatMap((hit) => {
        const host = HOST.exec(file.text.slice(hit.start, hit.end).replaceAll('.exe', ''))?.[0];
        if (host && isLoopback(host)) return [];
        const isNamed = host !== undefined && !PRIVATE_ADDRESS.test(host);
        // A document that shows one with a placeholder or a private address is a cheat sheet for testers.
        if (isNamed !== named || (!isNamed && lineAt(file, hit.start).kind !== 'script')) return [];
        return {
          message: `This attaches a shell to a network connection, so ${host ? `whoever holds ${quote(host)}` : 'whoever is at the other end'} can run any command as the user. Remove it.`,
          ...placeOf(file, hit),
        };
      }),
    ),
});
