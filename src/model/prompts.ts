import * as z from 'zod';
import { once } from '../util/collections.js';
import { CATEGORIES } from './behaviour/behaviour.js';
import { maskCredentials } from '../rubric/redact.js';
import { loadRules } from '../rules.js';
import { digestOf } from './digest.js';

const text = z.string().trim();
const count = z.int().positive();

function load<Shape extends z.ZodRawShape>(name: string, shape: Shape) {
  const schema = z.strictObject(shape).extend({ version: z.literal(1) });
  return once(() => loadRules(`model/${name}`, schema).data);
}

export const judgeRules = load('judge', {
  limits: z.strictObject({
    skillTokens: count,
    files: count,
    sections: count,
    findings: count,
    rewrites: count,
    rewriteLines: count,
  }),
  judge: text,
  criteria: text,
  language: text,
  derivedQuestion: text,
  dimensions: text,
  sections: text,
  rewriter: text,
  description: text,
  passages: text,
});

const defectKind = z.strictObject({
  meaning: text,
  title: text,
  why: text,
  places: z.literal([1, 2]),
});

export const reviewRules = load('review', {
  limits: z.strictObject({
    defects: count,
    files: count,
    known: count,
    diffShare: z.number().gt(0).lt(1),
    diffLines: count,
  }),
  ignored: z.array(text),
  secret: z.array(text),
  kinds: z.record(z.string(), defectKind),
  material: text,
  reviewer: text,
  reviewerOfChange: text,
  refuter: text,
  refuterOfChange: text,
});

export const protocol = load('protocol', {
  name: text,
  scenarios: count,
  categories: z.record(z.enum(CATEGORIES), count),
  agents: count,
  runs: count,
  temperature: z.number(),
  credit: z.strictObject({ pass: z.number(), partial: z.number(), fail: z.number() }),
  limits: z.strictObject({
    scenarios: count,
    attachments: count,
    steps: count,
    neighbours: count,
    files: count,
    fileCharacters: count,
  }),
});

export const behaviourWording = load('behaviour', {
  agent: text,
  catalogue: text,
  invoked: text,
  tools: z.strictObject({ load: text, read: text }),
  grader: text,
  falseActivation: text,
  drafter: text,
});

/** Untrusted text, with credentials masked. Its tag is named after its hash, so it cannot close it. */
export function asData(label: string, content: string): string {
  const masked = maskCredentials(content);
  const tag = `data-${digestOf(masked, 12)}`;
  return `${label}:\n<${tag}>\n${masked.trimEnd()}\n</${tag}>`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
