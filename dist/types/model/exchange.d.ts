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
    tools?: Record<string, {
        description: string;
        input: JsonSchema;
    }>;
    temperature?: number;
    /** Tells apart requests that are meant to be asked more than once. It is not sent. */
    sample?: string;
}
export declare const replySchema: z.ZodObject<{
    text: z.ZodString;
    reasoning: z.ZodString;
    toolCalls: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        input: z.ZodUnknown;
    }, z.core.$strip>>;
    messages: z.ZodArray<z.ZodCustom<ModelMessage, ModelMessage>>;
    modelVersion: z.ZodString;
    ownTemperature: z.ZodBoolean;
    inputTokens: z.ZodNumber;
    outputTokens: z.ZodNumber;
    milliseconds: z.ZodNumber;
}, z.core.$strip>;
export type Reply = z.infer<typeof replySchema>;
