import * as z from 'zod';
import { commandSearch, isLoopback } from '../../analysis/safety/commands.js';
import { lineAt } from '../../analysis/safety/lines.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

const shellsAttached = commandSearch('remote-shell');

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
