import { skill } from '../../support/repository.js';
import { reviewFiles } from '../../support/skills.js';

const RULE = 'personal-path';
const reading = (...users) =>
  users.map((user) => `Read /Users/${user}/ledger.csv first.`).join('\n\n');
const files = { ...skill('totals', { body: reading('mira', 'tomas') }), ...skill('tax') };
const waiver = (fields) => ({ path: 'skills', rule: RULE, reason: 'Known.', ...fields });

describe('match', () => {
  const standing = async (body, match) => {
    const report = await reviewFiles(skill('totals', { body }), { waivers: [waiver({ match })] });
    return report.skills[0].scorecards[0].findings.filter(({ rule }) => rule === RULE);
  };

  test('waives only the findings that contain it', async () => {
    expect(await standing(reading('mira', 'tomas'), 'mira')).toMatchObject([{ line: 7 }]);
    expect(await standing(reading('mira', 'tomas'), undefined)).toEqual([]);
  });

  test('a hundred waived findings hide no other', async () => {
    const many = Array.from({ length: 120 }, (_, index) => `mira${index}`);
    expect(await standing(reading(...many, 'tomas'), 'mira')).toHaveLength(1);
  });

  test('may not be empty', async () => {
    await expect(standing('', ' ')).rejects.toThrow('must not be empty');
  });
});

describe('a waiver that matches nothing', () => {
  const onlyTax = { select: (path) => path.startsWith('skills/tax/') };

  test.each([
    ['in use', {}, {}, false],
    ['with another match', { match: 'ines' }, {}, true],
    ['for a clean skill', { path: 'skills/tax' }, {}, true],
    ['for a path that is gone', { path: 'skills/gone' }, {}, true],
    ["for the repository's rule", { rule: 'manifest-path' }, {}, true],
    ['for a rule about changes', { rule: 'version-bump' }, {}, false],
    ['for the one skill scored', { path: 'skills/tax' }, onlyTax, true],
    ['that also covers an unscored skill', {}, onlyTax, false],
    ['whose glob may cover one', { path: '**/tax/**' }, onlyTax, false],
    ['for an unscored skill', { path: 'skills/totals' }, onlyTax, false],
  ])('%s', async (_, fields, request, isReported) => {
    const { notes } = await reviewFiles(files, { waivers: [waiver(fields)] }, request);
    expect(notes).toEqual(isReported ? [expect.stringContaining('matches no finding')] : []);
  });

  test('is not judged when its rule does not run', async () => {
    const settings = { waivers: [waiver({})], rules: { [RULE]: 'off' } };
    expect((await reviewFiles(files, settings)).notes).toEqual([]);
  });
});
