import { generateText, jsonSchema, Output, tool, type ModelMessage } from 'ai';
import { estimateTokens } from '../analysis/language/token-count.js';
import { maskCredentials } from '../rubric/redact.js';
import { formatNumber, quote } from '../util/text.js';
import type { Endpoint } from './access.js';
import { diagnose } from './diagnose.js';
import type { Reply, Request } from './exchange.js';
import { ModelFailure, type Quirk } from './failure.js';
import { sdkModelFor } from './providers.js';
import type { Settings } from '../config/settings.js';
import type { Budget } from './budget.js';

// The SDK would print its warnings into the report, on standard output.
globalThis.AI_SDK_LOG_WARNINGS ??= false;

/** Ollama's smallest context window, give or take. A lower count is not a sign of cut input. */
const SMALLEST_WINDOW = 2000;
/** Shorter keys are placeholders, such as `ollama`, and masking them would garble answers. */
const SHORTEST_KEY = 8;

interface SendOptions {
  endpoint: Endpoint;
  quirks: ReadonlySet<Quirk>;
  settings: Pick<Settings, 'model-max-output-tokens' | 'model-timeout'>;
  budget: Budget;
}

/** Makes exactly one request. Anything but a complete answer is a `ModelFailure`. */
export async function send(request: Request, options: SendOptions): Promise<Reply> {
  const { endpoint, quirks, settings, budget } = options;
  const { 'model-max-output-tokens': maxOutputTokens, 'model-timeout': timeoutSeconds } = settings;
  const { apiKey = '' } = endpoint;
  const mask = (text: string) =>
    maskCredentials(apiKey.length < SHORTEST_KEY ? text : text.replaceAll(apiKey, '***'));
  const abortSignal = AbortSignal.timeout(timeoutSeconds * 1000);
  const started = performance.now();
  const result = await generateText({
    ...sdkModelFor(endpoint, quirks, maxOutputTokens),
    ...sdkOptionsOf(request, options),
    maxRetries: 0,
    abortSignal,
  }).catch((error: unknown) => {
    if (!abortSignal.aborted) throw diagnose(error, mask);
    const problem = `no answer came within ${timeoutSeconds} s (\`model-timeout\`)`;
    throw new ModelFailure(problem, { kind: 'timeout' });
  });
  const milliseconds = Math.round(performance.now() - started);
  const inputTokens = result.usage.inputTokens ?? estimateRequestTokens(request);
  const outputTokens = result.usage.outputTokens ?? estimateTokens(result.text);
  // An answer that turns out to be unusable has still been paid for.
  budget.record(inputTokens, outputTokens);
  checkEnding(result, maxOutputTokens);
  if (endpoint.provider === 'openai-compatible') checkInputRead(inputTokens, request);
  return {
    text: mask(result.text),
    reasoning: mask(result.reasoningText ?? ''),
    toolCalls: result.toolCalls.map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      input,
    })),
    messages: result.toolCalls.length > 0 ? result.response.messages.filter(isFromAssistant) : [],
    modelVersion: versionOf(result.response),
    ownTemperature:
      quirks.has('no-temperature') ||
      (result.warnings ?? []).some((each) => 'feature' in each && each.feature === 'temperature'),
    inputTokens,
    outputTokens,
    milliseconds,
  };
}

/** About how many tokens a request's text holds. */
export function estimateRequestTokens({ system, preamble = '', prompt, history }: Request): number {
  return estimateTokens([system, preamble, prompt, JSON.stringify(history ?? '')].join('\n'));
}

function sdkOptionsOf(request: Request, { endpoint, quirks }: SendOptions) {
  const { schema, tools = {}, history = [] } = request;
  // A compatible server may ignore the schema and still answer 200, so it is spelt out as well.
  const putsSchemaInPrompt =
    schema && (quirks.has('no-schema') || endpoint.provider === 'openai-compatible');
  const offered = Object.entries(tools).map(
    ([name, { description, input }]) =>
      [name, tool({ description, inputSchema: jsonSchema(input) })] as const,
  );
  return {
    system: putsSchemaInPrompt
      ? `${request.system}\n\nAnswer with JSON that fits this schema: ${JSON.stringify(schema)}`
      : request.system,
    messages: [promptOf(request, endpoint), ...history],
    tools: offered.length > 0 ? Object.fromEntries(offered) : undefined,
    temperature: quirks.has('no-temperature') ? undefined : request.temperature,
    // The SDK's object output would throw on bad JSON before the stop reason could be read.
    output: {
      ...Output.text(),
      ...(schema &&
        !quirks.has('no-schema') && {
          responseFormat: Promise.resolve({ type: 'json' as const, name: 'answer', schema }),
        }),
    },
  };
}

function promptOf({ preamble, prompt }: Request, { provider }: Endpoint): ModelMessage {
  if (!preamble) return { role: 'user', content: prompt };
  if (provider !== 'anthropic') return { role: 'user', content: `${preamble}\n\n${prompt}` };
  const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
  return {
    role: 'user',
    content: [
      { type: 'text', text: preamble, providerOptions },
      { type: 'text', text: prompt },
    ],
  };
}

function checkEnding(
  { finishReason, rawFinishReason }: { finishReason: string; rawFinishReason?: string },
  maxOutputTokens: number,
): void {
  if (finishReason === 'stop' || finishReason === 'tool-calls') return;
  if (finishReason === 'content-filter') throw new ModelFailure('the model refused to answer');
  if (finishReason !== 'length')
    throw new ModelFailure(`the model stopped with ${quote(rawFinishReason ?? finishReason)}`);
  throw new ModelFailure(
    `the answer was cut off, by the context window or at ${formatNumber(maxOutputTokens)} tokens (\`model-max-output-tokens\`)`,
  );
}

/** Ollama drops the input that does not fit, and says nothing. */
function checkInputRead(read: number, request: Request): void {
  const sent = estimateRequestTokens(request);
  if (read < SMALLEST_WINDOW || read >= sent * 0.6) return;
  throw new ModelFailure(
    `the server read only ${formatNumber(read)} of about ${formatNumber(sent)} tokens; give it a larger context window`,
  );
}

/** The SDK passes on every provider's version but Gemini's. */
function versionOf({ modelId, body }: { modelId: string; body?: unknown }): string {
  const { modelVersion } = Object(body) as { modelVersion?: unknown };
  return typeof modelVersion === 'string' ? modelVersion : modelId;
}

// The SDK adds a result of its own for a call to a tool that does not exist.
function isFromAssistant({ role }: ModelMessage): boolean {
  return role === 'assistant';
}
