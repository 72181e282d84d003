import { z } from 'zod';
import { once } from '../../collections.js';
import { readRules } from '../../rules.js';
import { parseYamlFile } from '../../yaml-file.js';

const schema = z.strictObject({
  version: z.literal(1),
  pythonStandard: z.string().transform((names) => new Set(names.split(/\s+/))),
  installedAs: z.record(z.string(), z.string()),
});

export const packages = once(
  () => parseYamlFile('rules/packages.yml', readRules('packages'), schema).data,
);
