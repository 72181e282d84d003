import * as z from 'zod';
import { loadRules } from '../../rules.js';
import { once } from '../../util/collections.js';

const share = z.number().min(0).max(1);
const movement = z.strictObject({ tokens: z.int(), share, regardless: z.int() });

const effectRulesSchema = z.strictObject({
  version: z.literal(1),
  invocationKeys: z.array(z.string()),
  costs: z.strictObject({ always: movement, onTrigger: movement }),
  rewrittenFrom: z.int(),
  fewestTraceableTerms: z.int(),
  kept: z.strictObject({
    reworded: share,
    repeated: share,
    scattered: share,
    rewritten: share,
    title: share,
    section: share,
  }),
});

export const effectRules = once(() => loadRules('effects', effectRulesSchema).data);
