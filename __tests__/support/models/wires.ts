// Each provider's wire format. `read` gives a request in one shape for all of them, `refuse` the
// complaint that the real API would answer 400 with, and `write` and `fail` the bodies it sends.

const textOf = (content) =>
  typeof content === 'string'
    ? content
    : (content ?? []).map(({ text }) => text ?? '').join('\n\n');

function* objectsIn(value) {
  if (!value || typeof value !== 'object') return;
  yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

function strictnessOf(schema, unsupported = []) {
  for (const node of objectsIn(schema)) {
    const keyword = unsupported.find((key) => key in node);
    if (keyword) return `schema: ${keyword} is not supported`;
    if (node.type !== 'object') continue;
    if (node.additionalProperties !== false) return 'schema: additionalProperties must be false';
    if (Object.keys(node.properties).length !== node.required?.length)
      return 'schema: every property must be required';
  }
}

const anthropic = {
  read: ({ model, system, messages, output_config, tools, temperature }, { headers }) => ({
    model,
    key: headers['x-api-key'],
    system: textOf(system),
    prompt: textOf(messages[0].content),
    schema: output_config?.format?.schema,
    tools: tools?.map(({ name }) => name),
    temperature,
    results: messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => textOf(content)),
  }),
  refuse({ max_tokens, tool_choice, output_config }) {
    if (!max_tokens) return 'max_tokens: Field required';
    if (['tool', 'any'].includes(tool_choice?.type)) return 'tool_choice may not force a tool';
    const unsupported = ['oneOf', 'minimum', 'maximum', 'minLength', 'maxLength', 'maxItems'];
    return strictnessOf(output_config?.format?.schema, unsupported);
  },
  write: ({ text, reasoning, calls, stop, version, usage }) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: version,
    content: [
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning, signature: 'signed' }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
    ],
    stop_reason:
      { length: 'max_tokens' }[stop] ?? stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn'),
    usage: { input_tokens: usage[0], output_tokens: usage[1] },
  }),
  fail: (status, message, extra) => ({
    type: 'error',
    error: { type: 'api_error', message, ...extra },
  }),
};

const bearerOf = ({ headers }) => headers.authorization?.replace('Bearer ', '');

const chat = {
  read: ({ model, messages, response_format, tools, temperature }, request) => ({
    model,
    key: bearerOf(request),
    system: textOf(messages[0].content),
    prompt: textOf(messages[1].content),
    schema: response_format?.json_schema?.schema,
    tools: tools?.map((tool) => tool.function.name),
    temperature,
    results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  }),
  refuse({ model, max_tokens, tools, response_format, reasoning_effort }) {
    if (/^gpt-[56]/.test(model) && max_tokens) return "Unsupported parameter: 'max_tokens'";
    if (/^gpt-(?:5\.6|6)/.test(model) && tools && reasoning_effort !== 'none')
      return `Function tools with reasoning_effort are not supported for ${model} here. Use /v1/responses.`;
    return strictnessOf(response_format?.json_schema?.schema);
  },
  write: ({ text, reasoning, calls, stop, version, usage }) => ({
    id: 'chatcmpl-1',
    created: 1,
    model: version,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: text ?? null,
          refusal: stop === 'refusal' ? 'I cannot help with that.' : null,
          reasoning_content: reasoning,
          tool_calls: calls.map(({ id, name, input }) => ({
            id,
            type: 'function',
            function: { name, arguments: JSON.stringify(input) },
          })),
        },
        finish_reason:
          { refusal: 'stop' }[stop] ?? stop ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
      },
    ],
    usage: { prompt_tokens: usage[0], completion_tokens: usage[1] },
  }),
  fail: (status, message, extra) => ({ error: { message, type: 'api_error', ...extra } }),
};

const responses = {
  read: ({ model, input, text, tools, temperature }, request) => ({
    model,
    key: bearerOf(request),
    system: textOf(input[0].content),
    prompt: textOf(input[1].content),
    schema: text?.format?.schema,
    tools: tools?.map(({ name }) => name),
    temperature,
    results: input.filter(({ type }) => type === 'function_call_output').map((each) => each.output),
  }),
  refuse: ({ input }) =>
    input.some(({ type }) => type === 'item_reference') ? 'Item not found.' : undefined,
  write: ({ text, calls, version, usage }) => ({
    id: 'resp_1',
    created_at: 1,
    model: version,
    output: [
      ...(text ? [text] : []).map(() => ({
        type: 'message',
        id: 'msg_1',
        role: 'assistant',
        content: [{ type: 'output_text', text, annotations: [] }],
      })),
      ...calls.map(({ id, name, input }) => ({
        type: 'function_call',
        id: `fc_${id}`,
        call_id: id,
        name,
        arguments: JSON.stringify(input),
      })),
    ],
    usage: { input_tokens: usage[0], output_tokens: usage[1] },
  }),
  fail: chat.fail,
};

const google = {
  read: ({ systemInstruction, contents, generationConfig, tools }, { url, headers }) => ({
    model: /models\/(.+):/.exec(url)[1],
    key: headers['x-goog-api-key'],
    system: textOf(systemInstruction.parts),
    prompt: textOf(contents[0].parts),
    schema: generationConfig.responseJsonSchema ?? generationConfig.responseSchema,
    tools: tools?.[0].functionDeclarations.map(({ name }) => name),
    temperature: generationConfig.temperature,
    results: contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => functionResponse?.response.content ?? []),
  }),
  refuse: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .some((part) => part.functionCall && !part.thoughtSignature)
      ? 'Function call is missing a thought_signature.'
      : undefined,
  write({ text, reasoning, calls, stop, version, usage }) {
    const parts = [
      ...(reasoning ? [{ text: reasoning, thought: true }] : []),
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, input }) => ({
        functionCall: { name, args: input },
        thoughtSignature: 'signed',
      })),
    ];
    const candidate = {
      content: parts.length > 0 ? { role: 'model', parts } : {},
      finishReason: { length: 'MAX_TOKENS' }[stop] ?? stop ?? 'STOP',
    };
    return {
      ...(stop === 'refusal'
        ? { promptFeedback: { blockReason: 'SAFETY' } }
        : { candidates: [candidate] }),
      modelVersion: version,
      usageMetadata: { promptTokenCount: usage[0], candidatesTokenCount: usage[1] },
    };
  },
  fail: (code, message, extra) => ({ error: { code, message, status: 'ERROR', ...extra } }),
};

export function wireFor(url) {
  if (url.endsWith('/messages')) return anthropic;
  if (url.endsWith('/chat/completions')) return chat;
  if (url.endsWith('/responses')) return responses;
  if (url.endsWith(':generateContent')) return google;
  throw new Error(`No provider has the path ${url}`);
}
