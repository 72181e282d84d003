import { readFileSync } from 'node:fs';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { renderSarif } from '../../../src/report/sarif.js';
import { folderWith, runCli } from '../../support/cli.js';
import { hostileText } from '../../support/hostile-text.js';
import { card, finding, report, reportSaying, RUBRIC, skill } from '../../support/reports.js';
import { skillText } from '../../support/skills.js';

const schema = new URL('../../fixtures/sarif/sarif-2.1.0-rtm.5.json', import.meta.url);
// One of the schema's patterns is not valid as a Unicode expression.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(JSON.parse(readFileSync(schema, 'utf8')));

function valid(text) {
  const log = JSON.parse(text);
  validate(log);
  expect(validate.errors).toBeNull();
  for (const { results, tool } of log.runs) {
    for (const { ruleId, ruleIndex } of results)
      expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
  }
  return log;
}

const resultsOf = (...skills) => valid(renderSarif(report(skills), [RUBRIC])).runs[0].results;
const having = (...findings) => skill('pdf', 80, { scorecards: [card(80, { findings })] });

test('the schema refuses a log that is wrong', () => {
  expect(validate({ version: '2.1.0', runs: [{ results: [] }] })).toBe(false);
});

test('the command line writes a valid log for a broken skill', async () => {
  const cwd = folderWith({ 'my skills/pdf/SKILL.md': skillText({ name: 'Pdf' }) });
  const { stdout } = await runCli(['score', '--format', 'sarif'], { cwd });
  const [first] = valid(stdout).runs[0].results;
  expect(first.level).toBe('error');
  expect(first.locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'my%20skills/pdf/SKILL.md' },
    region: { startLine: 2, endLine: 2 },
  });
});

test('is valid whatever a skill says, and with no skills', () => {
  const property = fc.property(hostileText, (text) => {
    valid(renderSarif(reportSaying(text), [RUBRIC]));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  expect(resultsOf()).toEqual([]);
});

test('a replacement keeps its line ending, and a deletion takes it', () => {
  const fixes = ['name: pdf', ''].map((text) => finding({ fix: { line: 3, endLine: 4, text } }));
  expect(
    resultsOf(having(...fixes)).map(({ fixes }) => fixes[0].artifactChanges[0].replacements),
  ).toEqual([
    [{ deletedRegion: { startLine: 3, endLine: 4 }, insertedContent: { text: 'name: pdf' } }],
    [{ deletedRegion: { startLine: 3, startColumn: 1, endLine: 5, endColumn: 1 } }],
  ]);
});

test('a fingerprint survives a move, and differs between skills', () => {
  const at = (line) => having(finding({ line, endLine: line, fingerprint: 'same' }));
  const prints = resultsOf(at(3), at(9), { ...at(3), path: 'b/SKILL.md' }).map(
    (result) => result.partialFingerprints,
  );
  expect(prints[1]).toEqual(prints[0]);
  expect(prints[2]).not.toEqual(prints[0]);
});

test('a whole-skill note takes line 1, and its text makes no link or placeholder', () => {
  const note = { severity: 'info', line: undefined, endLine: undefined, message: '[a](b) {0}' };
  expect(resultsOf(having(finding(note)))).toMatchObject([
    {
      level: 'note',
      message: { text: '\\[a\\](b) {{0}}' },
      locations: [{ physicalLocation: { region: { startLine: 1 } } }],
    },
  ]);
});

test('each rubric has a run of its own, and load errors join the first', () => {
  const scorecards = [card(), card(50, { findings: [finding()] })];
  const given = report([skill('pdf', 86, { scorecards, loadErrors: [finding({ rule: 'yaml' })] })]);
  const { runs } = valid(renderSarif(given, [RUBRIC, { ...RUBRIC, id: 'other' }]));
  expect(
    runs.map((run) => [run.automationDetails.id, ...run.results.map(({ ruleId }) => ruleId)]),
  ).toEqual([
    ['skill-scorecard/house/', 'yaml'],
    ['skill-scorecard/other/', 'trigger'],
  ]);
});
