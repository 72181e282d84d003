import * as z from 'zod';
import { settingsSchema } from '../../src/config/settings.js';
import { overridesSchema } from '../../src/model/behaviour/overrides.js';
import { scenariosSchema } from '../../src/model/behaviour/scenarios.js';
import { extensionSchema } from '../../src/rubric/extension-schema.js';
import { rubricSchema } from '../../src/rubric/schema.js';

const SCHEMAS: Record<string, { title: string; schema: z.ZodType }> = {
  config: { title: 'skill-scorecard configuration', schema: settingsSchema },
  rubric: { title: 'skill-scorecard rubric', schema: z.union([extensionSchema, rubricSchema]) },
  scenarios: { title: 'skill-scorecard scenarios', schema: scenariosSchema },
  overrides: { title: 'skill-scorecard overrides of graded runs', schema: overridesSchema },
};

/** JSON Schemas of what users write, by file name. Draft 7 is the one that editors know best. */
export function jsonSchemas(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, { title, schema }]) => {
      const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
      return [`${name}.schema.json`, `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`];
    }),
  );
}
