import * as z from 'zod';
import { loadRules } from '../../rules.js';
import { once } from '../../util/collections.js';
import { patternList, wordSet } from '../../util/schemas.js';

const scriptsSchema = z.strictObject({
  version: z.literal(1),
  samples: patternList(),
  templates: patternList(),
  lenientJson: patternList(),
  wrongOnPurpose: patternList(),
  predefinedNames: wordSet,
});

export const scriptRules = once(() => loadRules('scripts', scriptsSchema).data);

const packagesSchema = z.strictObject({
  version: z.literal(1),
  pythonStandard: wordSet,
  mostlyImportedFrom: wordSet,
  installedAs: z
    .record(z.string(), z.string())
    .transform((names) => new Map(Object.entries(names))),
});

export const packageRules = once(() => loadRules('packages', packagesSchema).data);
