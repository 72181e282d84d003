import * as z from 'zod';
import { loadRules } from '../../rules.js';
import { memoised, once } from '../../util/collections.js';

const texts = z.array(z.string());
const parts = z.record(z.string(), z.union([z.string(), texts]));

export const safetySchema = z.strictObject({
  version: z.literal(1),
  parts,
  searches: z.record(
    z.string(),
    z.strictObject({
      parts: parts.optional(),
      keywords: texts,
      commands: texts,
      flow: z.strictObject({ containing: texts, sources: texts, sinks: texts }).optional(),
    }),
  ),
});

const rules = once(() => loadRules('safety', safetySchema).data);

/** A search of rules/safety.yml, with its patterns compiled. */
export const safetyPatterns = memoised((name: string) => {
  const search = rules().searches[name];
  if (!search) throw new Error(`rules/safety.yml has no search called "${name}".`);
  const known = { ...rules().parts, ...search.parts };
  const expand = (sources: string | readonly string[]): string =>
    [sources]
      .flat()
      .join('|')
      .replace(/\{\{(\w+)\}\}/g, (_, part: string) => {
        if (!known[part]) throw new Error(`rules/safety.yml has no part called "${part}".`);
        return `(?:${expand(known[part])})`;
      });
  const { keywords, commands, flow } = search;
  return {
    keywords,
    commands: commands.map((source) => new RegExp(expand(source), 'gi')),
    flow: flow && {
      containing: new RegExp(expand(flow.containing), 'i'),
      source: new RegExp(expand(flow.sources), 'i'),
      sink: new RegExp(expand(flow.sinks), 'gi'),
    },
  };
});
