import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { rubricPage } from '../../../scripts/generate/rubric-page.js';
import { jsonSchemas } from '../../../scripts/generate/schemas.js';
import { staleAmong, writeAll } from '../../../scripts/generate/sync.js';
import { loadConfiguration } from '../../../src/config/configuration.js';
import { modelSettings } from '../../../src/config/model-settings.js';
import { DEFAULT_CONFIG_PATH, settingsSchema } from '../../../src/config/settings.js';
import { profiles } from '../../../src/analysis/agents.js';
import { examplesOf } from '../../../src/rubric/examples.js';
import { builtInRubric, builtInRubricIds } from '../../../src/rubric/load.js';
import { folderWith } from '../../support/cli.js';

const ajv = new Ajv({ strict: false, validateFormats: false });
const validator = (name) => ajv.compile(JSON.parse(jsonSchemas()[`${name}.schema.json`]));
const manual = readFileSync(new URL('../../../docs/configuration.md', import.meta.url), 'utf8');

test("the manual's examples load, and the config schema accepts them and refuses a slip", async () => {
  const isValid = validator('config');
  const examples = [...manual.matchAll(/```yaml\r?\n([^`]+)```/g)].map((match) => match[1]);
  expect(examples.length).toBeGreaterThan(3);
  for (const text of examples) {
    await loadConfiguration({
      read: async (path) => (path === DEFAULT_CONFIG_PATH ? text : undefined),
    });
    expect([text, isValid(parse(text))]).toEqual([text, true]);
  }
  expect([{ treshold: 'B' }, { rules: { a: 'warn' } }].map((each) => isValid(each))).toEqual([
    false,
    false,
  ]);
});

test('the manual names every agent, and every setting but those of models', () => {
  const names = [
    ...Object.keys(settingsSchema.shape).filter((key) => !(key in modelSettings)),
    ...Object.keys(profiles().agents),
  ];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test.each(builtInRubricIds())('%s fits the rubric schema, and its page has every rule', (id) => {
  expect(validator('rubric')(parse(readFileSync(`rules/rubrics/${id}.yml`, 'utf8')))).toBe(true);
  const rubric = builtInRubric(id);
  const page = rubricPage(rubric, examplesOf(id));
  const headings = [...page.matchAll(/^### `(.+)`\n\n\*\*/gm)].map((match) => match[1]);
  expect(headings.sort()).toEqual(rubric.criteria.map((each) => each.id).sort());
});

test('changed, missing and left-over files are stale until they are written', () => {
  const root = pathToFileURL(
    `${folderWith({ 'out/same': 'a', 'out/changed': 'a', 'out/old': '' })}/`,
  );
  const folders = { out: { same: 'a', changed: 'b', missing: 'c' } };
  expect(staleAmong(root, folders)).toEqual(['out/changed', 'out/missing', 'out/old']);
  writeAll(root, folders);
  expect(staleAmong(root, folders)).toEqual([]);
});
