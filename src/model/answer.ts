import * as z from 'zod';
import type { ModelClient } from './client.js';
import type { JsonSchema, Reply, Request } from './exchange.js';
import { ModelFailure } from './failure.js';

// Providers enforce only part of JSON Schema. Keep every key required, and use no bounds or unions.

/** One of these words, in any case: Anthropic's models may change it. */
export function oneOf<Word extends string>(words: readonly Word[]) {
  const spelt = (value: unknown) =>
    words.find((word) => word.toLowerCase() === String(value).toLowerCase()) ?? value;
  return z.preprocess(spelt, z.enum(words));
}

function jsonSchemaOf(shape: z.ZodType): JsonSchema {
  const schema: JsonSchema = { ...z.toJSONSchema(shape) };
  delete schema.$schema;
  return schema;
}

/** Asks for an answer of this shape, and checks that it is one. */
export function askFor<Answer>(
  client: ModelClient,
  model: string,
  request: Request,
  shape: z.ZodType<Answer>,
): Promise<{ answer: Answer; reply: Reply }> {
  return client.ask(model, { ...request, schema: jsonSchemaOf(shape) }, (reply) => {
    const result = shape.safeParse(jsonIn(reply.text));
    if (result.success) return { answer: result.data, reply };
    const where = result.error.issues[0]?.path.join('.');
    throw new ModelFailure(`the answer did not fit the schema${where ? ` at \`${where}\`` : ''}`);
  });
}

/** Where the schema is not enforced, models think aloud first or add a code fence. */
function jsonIn(text: string): unknown {
  const said = text.trimStart().startsWith('<think>') ? text.slice(text.indexOf('</think>')) : text;
  try {
    return JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
  } catch {
    throw new ModelFailure('the answer was not JSON');
  }
}
