import type { ModelMessage } from 'ai';
import * as z from 'zod';

export type JsonSchema = Record<string, unknown>;

/** One request, as plain data: with the model and its address, it is the key of the cache. */
export interface Request {
  system: string;
  /** Goes before the prompt, and is the same over many requests, so that providers can cache it. */
  preamble?: string;
  prompt: string;
  /** What has followed the prompt so far. */
  history?: ModelMessage[];
  schema?: JsonSchema;
  /** Offered to the model. The SDK runs none of them. */
  tools?: Record<string, { description: string; input: JsonSchema }>;
  temperature?: number;
  /** Tells apart requests that are meant to be asked more than once. It is not sent. */
  sample?: string;
}

export const replySchema = z.object({
  text: z.string(),
  reasoning: z.string(),
  toolCalls: z.array(z.object({ id: z.string(), name: z.string(), input: z.unknown() })),
  /** The reply as it must be sent back, with the provider's signatures. */
  messages: z.array(z.custom<ModelMessage>()),
  modelVersion: z.string(),
  /** The temperature that was asked for was not used. */
  ownTemperature: z.boolean(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  milliseconds: z.number(),
});

export type Reply = z.infer<typeof replySchema>;
