import type { Capability } from '../capability.js';
import { capabilityRules, hasWord } from '../vocabulary.js';

const SCHEME = String.raw`(?:git\+)?(?:https?|wss?|ftps?|ssh|git)://`;
const USER = String.raw`(?:[^\s/@]{1,200}@)?`;
/** `{region}`, `$ACCOUNT` or `<name>`, in place of a part of a host. */
export const VARIABLE = /\$?\{[^{}/]{0,60}\}|\$\w{1,60}|<[^<>/]{1,60}>|%s/g;
const HOST = String.raw`((?:[\w*-]{1,63}\.){1,10}[a-z][a-z\d-]{1,23}|\d{1,3}(?:\.\d{1,3}){3})`;
const URL_START = new RegExp(String.raw`^${SCHEME}${USER}${HOST}(?![\w*-]|\.\w)`, 'i');
/** With no scheme, a path, a port or a user must show that it is no file's name. */
export const BARE_ADDRESS = new RegExp(`^(?=.*[/:@])${USER}${HOST}(?:[/:]|$)`, 'i');
export const ONLY_HOST = new RegExp(`^${HOST}$`, 'i');
const LONGEST_ADDRESS = 400;

export function hostAt(path: string, line: number, host: string | undefined): Capability[] {
  return host ? [{ value: host, path, line }] : [];
}

/** The host that an address starts with, unless it is a placeholder or localhost. */
export function hostOf(address: string, form = URL_START): string | undefined {
  const written = address.slice(0, LONGEST_ADDRESS).replace(VARIABLE, '*');
  const host = form.exec(written)?.[1]?.toLowerCase();
  if (!host || capabilityRules().hosts.ignored.test(host)) return undefined;
  const labels = host.split('.');
  if (labels.at(-2)?.includes('*')) return undefined;
  return labels.map((label) => (/^(?:your|my)[-_]|\*/.test(label) ? '*' : label)).join('.');
}

export function isEndpointName(name: string | undefined): boolean {
  const { endpointNames, linkNames } = capabilityRules().hosts;
  return hasWord(name, endpointNames) && !hasWord(name, linkNames);
}
