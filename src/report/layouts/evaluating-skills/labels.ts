import * as z from 'zod';
import { SEVERITIES } from '../../../rubric/schema.js';

const text = z.string();

/** Every word of the report, in one language. */
export const labelsSchema = z.strictObject({
  title: text,
  separator: text,
  target: text,
  score: text,
  scoredAt: text,
  dimensions: text,
  columns: z.array(text).length(6),
  violations: z.record(z.enum(SEVERITIES), text),
  dimension: text,
  evidence: text,
  reason: text,
  rewrite: text,
  guidance: text,
  line: text,
  none: text,
  absent: text,
  deleted: text,
  estimated: text,
  estimate: text,
  notAssessed: text,
  provisional: text,
  waived: text,
  credit: text,
});

export type Labels = z.infer<typeof labelsSchema>;
