import { APICallError } from 'ai';
import * as z from 'zod';
import { attempt, messageOf } from '../util/errors.js';
import { quote } from '../util/text.js';
import { ModelFailure, type Quirk } from './failure.js';

const OUT_OF_CREDIT = /insufficient_quota|enforced_spend_limit_reached|PerDay/;
const QUIRKS: [Quirk, RegExp][] = [
  ['no-max-tokens', /max_completion_tokens/],
  ['no-temperature', /temperature/i],
  ['no-tools-in-chat', /reasoning_effort|\/v1\/responses/],
  ['no-schema', /schema|response_format|output_config|output format|grammar/i],
];

const errorBody = z.object({
  error: z.union([
    z.string().transform((message) => ({ message, code: undefined })),
    z.object({ message: z.string(), code: z.unknown().optional() }),
  ]),
});

/** What a failed request means, and what to do about it. `mask` hides the key in quoted text. */
export function diagnose(error: unknown, mask: (text: string) => string): ModelFailure {
  const quoted = (text: string) => quote(mask(text), 200);
  if (!APICallError.isInstance(error))
    return new ModelFailure(`the request failed: ${quoted(messageOf(error))}`);
  if (error.statusCode === undefined) {
    const problem = `the server could not be reached: ${quoted(error.message)}`;
    return new ModelFailure(problem, { kind: 'retry' });
  }
  const body = error.responseBody ?? '';
  const inner = attempt(() => errorBody.parse(JSON.parse(body)).error);
  // OpenRouter sends errors inside a 200.
  const status =
    error.statusCode === 200 && typeof inner?.code === 'number' ? inner.code : error.statusCode;
  const failure = (problem: string, remedy?: ModelFailure['remedy']) =>
    new ModelFailure(
      `${problem} (HTTP ${status}, ${quoted(inner?.message ?? error.message)})`,
      remedy,
    );

  if (status === 402 || (status === 429 && OUT_OF_CREDIT.test(body)))
    return failure("the account's quota is used up", { kind: 'give-up' });
  if (status === 401 || status === 403 || body.includes('API_KEY_INVALID'))
    return failure('the key was refused', { kind: 'give-up' });
  if (status === 404 || (status >= 300 && status < 400))
    return failure('there is no such model at that address', { kind: 'give-up' });

  const quirk = QUIRKS.find(([, sign]) => sign.test(inner?.message ?? body))?.[0];
  if (quirk && [400, 422, 500].includes(status))
    return failure('the request was rejected', { kind: 'adapt', quirk });
  if (status < 300) return failure("the server's reply was not in the provider's format");
  const isTemporary = [408, 409, 429].includes(status) || status >= 500;
  if (!isTemporary) return failure('the request was rejected');

  const problem = status === 429 ? 'the rate limit was reached' : 'the server failed';
  const headers = error.responseHeaders ?? {};
  if (headers['x-should-retry'] === 'false') return failure(problem);
  return failure(problem, { kind: 'retry', afterMilliseconds: delayOf(headers, body) });
}

function delayOf(headers: Record<string, string>, body: string): number | undefined {
  const after = headers['retry-after'] ?? 'absent';
  return [
    Number(headers['retry-after-ms']),
    Number(after) * 1000,
    Math.max(0, Date.parse(after) - Date.now()),
    // Gemini gives its delay only in the body.
    Number(/"retryDelay": ?"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ].find((delay) => delay >= 0);
}
