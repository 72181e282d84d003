import * as z from 'zod';
import { wordSet } from '../../util/schemas.js';
import { quote } from '../../util/text.js';
import { bodyLinesWith } from '../../analysis/body-lines.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { pluginRootOf } from '../../analysis/references/home.js';
import { isOnOwnMachine } from '../../analysis/references/path-kinds.js';
import { defineDetector, type Observation } from '../detector.js';

/** A path in a home folder. It captures the account, if one is named, and the rest. */
const IN_HOME =
  /(?:~|\$HOME|(?:(?<![\w.:/~}-])\/(?:Users|home)\/|\b[A-Z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))([A-Za-z][\w.-]{1,40}))[\\/]([^\s`"'<>)]{0,120})(?<![.,;:])/g;
const HTTP_REQUEST = /\b(?:GET|POST|PUT|PATCH|DELETE) \//;

export const personalPath = defineDetector({
  id: 'personal-path',
  options: z.strictObject({
    /** Reports paths that name an account, except these, which stand for anyone or for a service. */
    anyone: wordSet.optional(),
    /** Reports the first path into one of these folders, which each person arranges differently. */
    folders: z.array(z.string()).default([]),
  }),
  detect(skill, { anyone, folders }) {
    const found = new Map<string, Observation>();
    for (const { line, text, block } of bodyLinesWith(skill, /~|\$HOME|Users|home/)) {
      const [first] = [...text.matchAll(IN_HOME)].flatMap(([path, account = '', rest = '']) => {
        if (isPerson(account, anyone)) return { path, account };
        return folders.some((each) => rest.startsWith(`${each}/`)) ? { path, account: '' } : [];
      });
      if (!first || found.has(first.account) || isNeverFollowed(text, first.path)) continue;
      const { path, account } = first;
      const message = account
        ? `${quote(path)} exists on one person's machine. Use a relative path, \`~\` or a variable.`
        : `${quote(path)} follows one person's filing. Take the place from the user or a variable.`;
      // The folder may be a service's. Outside a plugin and code, the skill may be its author's alone.
      const isMarginal = !isOnOwnMachine(path) || (!block && pluginRootOf(skill) === undefined);
      const identity = account || undefined;
      found.set(account, { message, line, evidence: path, identity, isMarginal, values: { path } });
    }
    return [...found.values()];
  },
});

function isPerson(account: string, anyone?: ReadonlySet<string>): boolean {
  const name = account.toLowerCase().replace(/[\d_.-]/g, '');
  return account !== '' && !/user|name|^your/.test(name) && anyone?.has(name) === false;
}

/** Whether the line gives the path as a sample, as what not to write, or as the route of a URL. */
function isNeverFollowed(text: string, path: string): boolean {
  return (
    /\.{3}|…/.test(text.slice(text.indexOf(path)).split(/\s/, 1)[0] ?? '') ||
    hasPhrase(text, 'illustration') ||
    hasPhrase(text, 'prohibition') ||
    hasPhrase(text.replace(path, ''), 'web-route') ||
    HTTP_REQUEST.test(text)
  );
}
