import { isTimeout, withinTime } from '../../../src/util/time-limit.js';

test('work that never ends is stopped', async () => {
  const endless = async () =>
    withinTime(20, () => {
      for (;;);
    });
  expect(isTimeout(await endless().catch((error) => error))).toBe(true);
  expect(withinTime(60_000, () => 'done')).toBe('done');
});
