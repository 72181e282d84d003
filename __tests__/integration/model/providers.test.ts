import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judged } from '../../support/models/actors.js';
import { KEY, MODELS, project, serve } from '../../support/models/harness.js';
import { skillText } from '../../support/skills.js';

const NOW = { 'retry-after-ms': '0' };

/** Whatever went wrong, the skill stands as it does without a model, and a note says why. */
async function expectNoOpinion(where, model, why, options?) {
  const { code, skill } = await where.judge(model, options);
  const plain = await where.score(['--rubric', 'small.yml']);
  expect(skill.opinion).toEqual({ model, scorecards: [], notes: [expect.stringMatching(why)] });
  expect({ ...skill, opinion: undefined }).toEqual(plain.skill);
  expect(code).toBe(plain.code);
}

describe.each(MODELS)('%s', (model) => {
  test('answers by schema, with no tools and no temperature, and its usage is reported', async () => {
    const { api, judge } = await project({
      respond: (request) => ({ ...judged(request), reasoning: 'Let me see.' }),
    });
    const { skill, report } = await judge(model);
    expect(skill.opinion).toMatchObject({ model, notes: [], scorecards: [{ score: 15 }] });
    expect(report.usage).toEqual({ calls: 1, cached: 0, inputTokens: 100, outputTokens: 20 });
    const [request] = api.requests;
    expect(request.model).toBe(model.split('/')[1]);
    expect(request.key).toBe(model.startsWith('openai-compatible') ? undefined : KEY);
    expect([request.tools, request.temperature]).toEqual([undefined, undefined]);
  });

  test.each([
    ['a refusal', () => ({ stop: 'refusal' }), /refused/, 1],
    ['a cut answer that parses', (asked) => ({ ...judged(asked), stop: 'length' }), /cut off/, 1],
    ['a cut answer with no text', () => ({ stop: 'length' }), /cut off/, 1],
    ['prose', () => ({ text: 'It is a fine skill.' }), /not JSON/, 1],
    ['another shape', () => ({ json: { criteria: {} } }), /schema at `criteria`/, 1],
    ['a page of HTML', () => ({ body: '<h1>Sign in</h1>' }), /provider's format/, 1],
    ['a wrong key', () => ({ status: 401 }), /key was refused \(HTTP 401/, 1],
    ['a wrong model', () => ({ status: 404 }), /no such model/, 1],
    ['a rate limit', () => ({ status: 429, headers: NOW }), /rate limit/, 4],
    ['a long wait', () => ({ status: 429, headers: { 'retry-after': '3600' } }), /rate limit/, 1],
    ['an overload', () => ({ status: 529, headers: NOW }), /server failed \(HTTP 529/, 4],
  ])('%s is not a score', async (_, respond, why, requests) => {
    const where = await project({ respond });
    await expectNoOpinion(where, model, why);
    expect(where.api.requests).toHaveLength(requests);
    where.api.respond = (request) => judged(request);
    expect((await where.judge(model)).skill.opinion.scorecards).toHaveLength(1);
  });

  test('is asked again after a passing fault', async () => {
    const { judge } = await project({
      respond: (request, number) =>
        number === 1 ? { status: 429, headers: { 'retry-after': '0' } } : judged(request),
    });
    const { skill, report } = await judge(model);
    expect(skill.opinion.scorecards).toHaveLength(1);
    expect(report.usage.calls).toBe(2);
  });
});

const [ANTHROPIC, OPENAI, GOOGLE, LOCAL] = MODELS;

test.each([
  [ANTHROPIC, { status: 429, extra: { details: { error_code: 'enforced_spend_limit_reached' } } }],
  [OPENAI, { status: 429, extra: { type: 'insufficient_quota' } }],
  [GOOGLE, { status: 429, extra: { details: [{ violations: [{ quotaId: 'RequestsPerDay' }] }] } }],
  [LOCAL, { body: '{"error":{"code":402,"message":"No credit."}}' }],
])('%s is not asked again when its quota is used up', async (model, reply) => {
  const where = await project({ respond: () => reply });
  await expectNoOpinion(where, model, /quota is used up/);
  expect(where.api.requests).toHaveLength(1);
});

test("Gemini's delay is read from the body", async () => {
  const reply = { status: 429, extra: { details: [{ retryDelay: '340.4s' }] } };
  const where = await project({ respond: () => reply });
  await expectNoOpinion(where, GOOGLE, /rate limit/);
  expect(where.api.requests).toHaveLength(1);
});

test('an unknown stop reason is a failure, though the text parses', async () => {
  const respond = (request) => ({ ...judged(request), stop: 'schema_enforcement_failed' });
  await expectNoOpinion(await project({ respond }), ANTHROPIC, /schema_enforcement_failed/);
});

test('a server that never answers is given up on', async () => {
  const where = await project({
    respond: () => new Promise(() => {}),
    settings: { 'model-timeout': 1 },
  });
  await expectNoOpinion(where, LOCAL, /no answer came within 1 s/);
});

test('a server that silently drops input is caught', async () => {
  const body = [{ repeat: 'Step {n} adds the column of the invoice.\n\n', times: 900 }];
  const respond = (request) => ({ ...judged(request), usage: [4096, 20] });
  await expectNoOpinion(await project({ respond, skill: { body } }), LOCAL, /read only 4,096/);
});

test('a server that cannot enforce a schema is told it in words', async () => {
  const { api, judge } = await project({
    respond(request) {
      if (request.schema) return { status: 500, message: 'Failed to parse grammar' };
      const schema = JSON.parse(request.system.slice(request.system.indexOf('{"type"')));
      const answer = JSON.stringify(judged({ schema }).json).replace('"pass"', '"Pass"');
      return { text: `<think>{ hm }</think>\n\`\`\`json\n${answer}\n\`\`\`` };
    },
  });
  expect((await judge()).skill.opinion.scorecards[0].outcomes.plain).toBe('passed');
  expect(api.requests).toHaveLength(2);
});

describe('keys', () => {
  test.each([ANTHROPIC, OPENAI, GOOGLE])('without one, %s is sent nothing', async (model) => {
    const where = await project();
    await expectNoOpinion(where, model, /no API key; set `\w+_API_KEY`/, { env: {} });
    expect(where.api.requests).toEqual([]);
  });

  test("one from the environment goes to a config file's address only if a flag repeats it", async () => {
    const named = await serve();
    const where = await project({ settings: { model: OPENAI, 'model-base-url': named.url } });
    const { skill } = await where.score(['--rubric', 'small.yml']);
    expect(skill.opinion.notes[0]).toMatch(/only the config file names/);
    expect([...named.requests, ...where.api.requests]).toEqual([]);
    await where.score(['--rubric', 'small.yml', '--model-base-url', named.url]);
    expect(named.requests.map(({ key }) => key)).toEqual([KEY]);
  });

  test("a self-hosted server gets no vendor's key, and the vendor not its address", async () => {
    const own = await serve();
    const where = await project();
    const args = ['--model', LOCAL, '--model', OPENAI, '--model-base-url', own.url];
    await where.test(args, { env: { OPENAI_API_KEY: KEY, SKILL_SCORECARD_API_KEY: 'own-key' } });
    const seen = ({ requests }) => [
      ...new Set(requests.map(({ model, key }) => `${model} ${key}`)),
    ];
    expect(seen(own)).toEqual(['local own-key']);
    expect(seen(where.api)).toEqual([`gpt-4.1 ${KEY}`]);
  });

  test('a redirect is not followed', async () => {
    const other = await serve();
    const respond = () => ({ status: 307, headers: { location: `${other.url}/messages` } });
    await expectNoOpinion(await project({ respond }), ANTHROPIC, /HTTP 307/);
    expect(other.requests).toEqual([]);
  });

  test('one that a server echoes is in no report and no cache', async () => {
    const where = await project({
      respond: ({ key }) => ({ status: 401, message: `Bad: ${key}` }),
    });
    expect((await where.judge(OPENAI)).stdout).toMatch(/Bad: \*\*\*/);
    where.api.respond = (request) => judged(request, { dimensions: { depth: { reason: KEY } } });
    expect((await where.judge(OPENAI)).stdout).not.toContain(KEY);
    const [entry] = readdirSync(where.cache);
    expect(readFileSync(join(where.cache, entry), 'utf8')).not.toContain(KEY);
  });

  test.each([
    [{ 'model-api-key': 'x' }, /model-api-key: unknown key/],
    [{ model: 'gpt-5' }, /model: write provider\/model-id/],
    [{ 'model-base-url': 'file:///etc' }, /http or https/],
    [{ 'model-base-url': 'http://me:secret@127.0.0.1/v1' }, /leave credentials out/],
    [{ 'min-pass-rate': 0.8 }, /such as 80%/],
  ])('the settings %j are refused', async (settings, why) => {
    const { code, stderr } = await (await project({ settings })).run(['score']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(why)]);
  });
});

describe('caps', () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const files = Object.fromEntries(
    names.map((name) => [`skills/${name}/SKILL.md`, skillText({ name })]),
  );
  const notesOf = ({ skills }) => skills.flatMap(({ opinion }) => opinion.notes);

  test('on calls', async () => {
    const { api, judge } = await project({ files, settings: { 'model-max-calls': 2 } });
    const { report } = await judge();
    expect(api.requests).toHaveLength(2);
    expect(notesOf(report)).toEqual(Array(5).fill(expect.stringMatching(/cap of 2 calls/)));
  });

  test('on tokens', async () => {
    const { api, judge } = await project({
      files,
      respond: (request) => ({ ...judged(request), usage: [1900, 600] }),
      settings: { 'model-max-tokens': 5000, 'model-concurrency': 1 },
    });
    expect(notesOf((await judge()).report)[0]).toMatch(/cap of 5,000 tokens/);
    expect(api.requests).toHaveLength(2);
  });

  test('on requests at once', async () => {
    const respond = (request) =>
      new Promise((resolve) => setTimeout(() => resolve(judged(request)), 30));
    const { api, judge } = await project({ files, respond, settings: { 'model-concurrency': 2 } });
    await judge();
    expect(api.requests).toHaveLength(7);
    expect(api.mostAtOnce).toBeLessThanOrEqual(2);
  });

  test.each([
    ['a refused key', { status: 401 }, 1],
    ['three outages in a row', { status: 503, headers: NOW }, 12],
  ])('after %s, the other skills are not sent', async (_, reply, requests) => {
    const settings = { 'model-concurrency': 1 };
    const { api, judge } = await project({ files, respond: () => reply, settings });
    expect(notesOf((await judge()).report)).toHaveLength(7);
    expect(api.requests).toHaveLength(requests);
  });
});
