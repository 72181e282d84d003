import * as z from 'zod';
import type { ModelClient } from './client.js';
import type { Reply, Request } from './exchange.js';
/** One of these words, in any case: Anthropic's models may change it. */
export declare function oneOf<Word extends string>(words: readonly Word[]): z.ZodPreprocess<z.ZodEnum<{ [k_1 in Word]: k_1; } extends infer T ? { [k in keyof T]: T[k]; } : never>, unknown>;
/** Asks for an answer of this shape, and checks that it is one. */
export declare function askFor<Answer>(client: ModelClient, model: string, request: Request, shape: z.ZodType<Answer>): Promise<{
    answer: Answer;
    reply: Reply;
}>;
