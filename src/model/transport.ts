import { memoised } from '../util/collections.js';
import { ModelFailure } from './failure.js';

/** A proxy on another machine could not reach a model that runs on this one. */
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/**
 * The proxy that the environment names for an address, if any. undici's `EnvHttpProxyAgent` would
 * choose it too, but prints a warning that it is experimental.
 */
export function proxyFor(
  baseUrl: string,
  env: Record<string, string | undefined>,
): string | ModelFailure | undefined {
  if (!URL.canParse(baseUrl)) return new ModelFailure("the model's address is not a URL");
  const { protocol, hostname, host } = new URL(baseUrl);
  const read = (name: string) => (env[name] || env[name.toUpperCase()] || '').trim();
  const variable = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const given = read(variable);
  const isExempt = (entry: string) =>
    entry === '*' ||
    [hostname, host].some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, '')}`));
  const named = read('no_proxy').toLowerCase();
  const exempt = [...LOCAL_HOSTS, ...named.split(/[\s,]+/)];
  if (!given || exempt.some(isExempt)) return undefined;
  const address = given.includes('://') ? given : `http://${given}`;
  // The value is not quoted, because it may hold a password.
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    return new ModelFailure(`\`${variable}\` is not an http or https address`);
  return address;
}

export function fetchThrough(proxy: string | undefined): typeof fetch {
  return async (url, options) => {
    const send = proxy ? await proxiedFetch(proxy) : fetch;
    // A redirect would carry a key in `x-api-key` along to wherever it led.
    return send(url, { ...options, redirect: 'manual' });
  };
}

const proxiedFetch = memoised(async (proxy: string) => {
  const undici = await import('undici');
  const dispatcher = new undici.ProxyAgent(proxy);
  // Node's own fetch accepts a dispatcher only from the version of undici that it was built with.
  const send = undici.fetch as (url: unknown, options: object) => Promise<unknown>;
  return ((url, options) => send(url, { ...options, dispatcher })) as typeof fetch;
});
