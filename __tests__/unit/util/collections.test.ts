import { oncePer } from '../../../src/util/collections.js';

test('a fact is computed once, even when it is undefined, and leaves no trace on its subject', () => {
  const seen = [];
  const nothingOf = oncePer((subject) => void seen.push(subject.text));
  const lengthOf = oncePer(({ text }) => text.length);
  const subject = { text: 'abc' };
  expect([nothingOf(subject), lengthOf(subject), nothingOf(subject)]).toEqual([
    undefined,
    3,
    undefined,
  ]);
  expect(seen).toEqual(['abc']);
  expect(Reflect.ownKeys(subject)).toEqual(['text']);
  expect(lengthOf({ ...subject, text: 'a' })).toBe(1);
});
