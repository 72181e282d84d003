import { diagnose } from '../../src/wasm.js';

test('a late answer is not taken for the next one', () => {
  expect(diagnose('python', 'print(late)\n'.repeat(50_000), 0)).toBe('ran out of time');
  expect(diagnose('python', '\nprint(next_one)', 60_000)).toEqual([
    { code: 'F821', message: 'Undefined name `next_one`', line: 2 },
  ]);
});
