import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import jsYaml from 'js-yaml';
import type * as z from 'zod';
import { checkYamlFile, type YamlFile } from './yaml-file.js';

// Both src/ and dist/ sit beside rules/. The working directory is the user's, so it is never used.
function locate(path: string): string {
  return join(dirname(dirname(fileURLToPath(import.meta.url))), ['rules', path].join('/'));
}

/** The names, without extension, of the YAML files in a folder of rules/. */
export function listRules(folder: string): string[] {
  return readdirSync(locate(folder))
    .filter((name) => name.endsWith('.yml'))
    .map((name) => name.slice(0, -'.yml'.length))
    .sort();
}

/** Reads and checks a YAML file in rules/, named without its extension. */
export function loadRules<Data>(path: string, schema: z.ZodType<Data>): YamlFile<Data> {
  const filename = `rules/${path}.yml`;
  const text = readFileSync(locate(`${path}.yml`), 'utf8');
  // These files are read at every start. js-yaml, which gray-matter loads anyway, does it several
  // times faster than `yaml`, whose positions are needed only once something is wrong.
  const value = jsYaml.safeLoad(text, { filename, schema: jsYaml.CORE_SCHEMA });
  return checkYamlFile(filename, text, value, schema);
}
