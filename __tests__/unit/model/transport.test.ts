import { proxyFor } from '../../../src/model/transport.js';

const PROXY = 'http://127.0.0.1:3128';

test.each([
  ['', PROXY],
  ['*', undefined],
  ['other.example, Models.Example', undefined],
  ['.models.example', undefined],
  ['*.models.example', undefined],
  ['api.models.example:8443', undefined],
  ['api.models.example:443', PROXY],
  ['els.example', PROXY],
])('with no_proxy "%s", the proxy is %s', (no_proxy, expected) => {
  const env = { HTTPS_PROXY: PROXY, no_proxy };
  expect(proxyFor('https://api.models.example:8443/v1', env)).toBe(expected);
});

test('a proxy that cannot be used is named, without its password', () => {
  const failure = proxyFor('https://models.example', { https_proxy: 'socks5://me:pw@127.0.0.1' });
  expect(failure).toMatchObject({ message: '`https_proxy` is not an http or https address' });
});
