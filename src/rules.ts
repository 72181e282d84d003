import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'yaml';

// Both src/ and dist/ sit beside rules/. The working directory is the user's, so it is never used.
function locate(path: string): string {
  return join(dirname(dirname(fileURLToPath(import.meta.url))), ['rules', path].join('/'));
}

/** The names, without extension, of the YAML files in a folder of rules/. */
export function listRules(folder: string): string[] {
  return readdirSync(locate(folder))
    .filter((name) => /^[^.]+\.yml$/.test(name))
    .map((name) => name.slice(0, -'.yml'.length))
    .sort();
}

/** The text of a YAML file in rules/, named without its extension. */
export function readRules(path: string): string {
  const text = readFileSync(locate(`${path}.yml`), 'utf8');
  const base = `${path.slice(path.lastIndexOf('/') + 1)}.`;
  const folder = dirname(locate(path));
  const drafts = readdirSync(folder).filter(
    (name) => name.startsWith(base) && name !== `${base}yml`,
  );
  if (drafts.length === 0) return text;
  const texts = [text, ...drafts.sort().map((name) => readFileSync(join(folder, name), 'utf8'))];
  return stringify(texts.map((each): unknown => parse(each)).reduce(mergeDraft), {
    aliasDuplicateObjects: false,
  });
}

// A file `x.part.yml` is a draft of a part of `x.yml`.
function mergeDraft(whole: unknown, part: unknown): unknown {
  if (Array.isArray(whole) && Array.isArray(part)) return (whole as unknown[]).concat(part);
  if (!whole || !part || typeof whole !== 'object' || typeof part !== 'object')
    return part ?? whole;
  const merged: Record<string, unknown> = { ...whole };
  for (const [key, value] of Object.entries(part)) merged[key] = mergeDraft(merged[key], value);
  return merged;
}
