import { findingsOf } from '../../support/skills.js';

test('a misnumbered list too long to renumber is reported without a fix', async () => {
  const findings = await findingsOf('step-numbers', { body: `1. a\n${'2. a\n'.repeat(150_000)}` });
  expect(findings).toMatchObject([{ message: expect.stringContaining('2 is used twice') }]);
  expect(findings[0].fix).toBeUndefined();
});
