import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { builtInRubricIds } from '../../../src/rubric/load.js';
import { judged } from '../../support/models/actors.js';
import { isReviewing } from '../../support/models/defects.js';
import { KEY, MODELS, project, serve } from '../../support/models/harness.js';

const [ANTHROPIC, OPENAI, , LOCAL] = MODELS;
const opinionsIn = ({ skill }) => skill.opinion.scorecards.length;

test.each(['openai/our-deployment', LOCAL])(
  '%s moves to max_completion_tokens, once',
  async (model) => {
    const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    const { api, score } = await project({
      respond: (request) =>
        'max_tokens' in request.body ? { status: 400, message } : judged(request),
      settings: { rules: {}, 'model-concurrency': 1 },
    });
    const result = await score(['--rubric', 'small.yml', '--model', model]);
    expect([opinionsIn(result), result.skill.review.outcome]).toEqual([1, 'reviewed']);
    expect(api.requests.map(({ body }) => body.max_completion_tokens)).toEqual([
      undefined,
      8192,
      8192,
    ]);
  },
);

test.each([
  ['', '/v1/messages'],
  ['/', '/v1/messages'],
  ['/v1', '/v1/messages'],
  ['/v1/', '/v1/messages'],
  ['/gateway/anthropic', '/gateway/anthropic/v1/messages'],
])('an ANTHROPIC_BASE_URL that ends in "%s" is asked at %s', async (ending, path) => {
  const { api, judge } = await project();
  const env = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: new URL(api.url).origin + ending };
  await judge(ANTHROPIC, { env });
  expect(api.requests.map((request) => request.path)).toEqual([path]);
});

describe('a proxy', () => {
  const closers = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));

  /** It tunnels to this model's server, whatever it is asked for. */
  async function proxyTo(api) {
    const { hostname, port } = new URL(api.url);
    const tunnels = [];
    const server = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      const upstream = connect(Number(port), hostname, () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client.pipe(upstream).pipe(client);
      });
      for (const socket of [client, upstream]) closers.push(() => socket.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    closers.push(() => server.close());
    return { tunnels, host: `127.0.0.1:${server.address().port}` };
  }

  async function judgedWith(variables, host) {
    const api = await serve(undefined, host);
    const proxy = await proxyTo(api);
    const env = { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: api.url, ...variables(proxy.host) };
    return { ...(await (await project()).judge(OPENAI, { env })), ...proxy };
  }

  // 127.0.0.1 is never proxied, and only Linux has a second loopback address without being told.
  (process.platform === 'linux' ? test : test.skip).each([
    ['http_proxy', (host) => ({ http_proxy: `http://${host}` }), 1],
    ['HTTP_PROXY with no scheme', (host) => ({ HTTP_PROXY: host }), 1],
    ['no_proxy for another host', (host) => ({ http_proxy: host, no_proxy: 'localhost' }), 1],
    ['NO_PROXY for this host', (host) => ({ http_proxy: host, NO_PROXY: '127.0.0.2' }), 0],
    ['https_proxy, for plain HTTP', (host) => ({ https_proxy: host }), 0],
  ])('follows %s', async (_, variables, count) => {
    const result = await judgedWith(variables, '127.0.0.2');
    expect([opinionsIn(result), result.tunnels.length]).toEqual([1, count]);
  });

  test('is not used for a model on this machine', async () => {
    const result = await judgedWith((host) => ({ http_proxy: host }), '127.0.0.1');
    expect([opinionsIn(result), result.tunnels]).toEqual([1, []]);
  });
});

test('a refused schema is dropped for its own requests alone', async () => {
  const message = 'The compiled grammar is too large.';
  const answer = { json: { criteria: [], dimensions: [] } };
  const { api, score } = await project({
    respond(request) {
      if (!request.schema) return answer;
      return isReviewing(request) ? judged(request) : { status: 400, message };
    },
    settings: { rules: {}, 'model-concurrency': 1 },
  });
  const result = await score(['--rubric', 'small.yml', '--model', ANTHROPIC]);
  expect([opinionsIn(result), result.skill.review.outcome]).toEqual([1, 'reviewed']);
  expect(api.requests.map(({ schema }) => schema && Object.keys(schema.properties)[0])).toEqual([
    'criteria',
    undefined,
    'defects',
  ]);
});

test('schemas stay small under every rubric, with many sections and no phrase lists', async () => {
  const section = (number) =>
    `## Раздел ${number}\n\nСложите суммы счёта номер ${number} и проверьте итог.\n`;
  const body = Array.from({ length: 79 }, (_, index) => section(index)).join('\n');
  const { api, score } = await project({
    skill: { description: 'Складывает строки счетов поставщиков и проверяет итог.', body },
    settings: { rules: {} },
  });
  await score(['--rubric', builtInRubricIds().join(), '--model', ANTHROPIC]);
  const schemas = api.requests.map(({ schema }) => JSON.stringify(schema));
  expect(schemas.some((text) => text.includes('"sections"'))).toBe(true);
  for (const text of schemas) {
    expect(text.match(/"type":/g).length).toBeLessThan(30);
    expect(text.length).toBeLessThan(3500);
  }
});
