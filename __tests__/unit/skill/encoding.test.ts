import { decodeBundledFile } from '../../../src/skill/decode.js';
import { readDocument } from '../../../src/skill/document.js';
import { applyEdits } from '../../../src/skill/edits.js';
import { skillText } from '../../support/skills.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-16LE', 1, utf16(`\uFEFF${skillText()}`)],
  ['UTF-16BE', 1, utf16(`\uFEFF${skillText()}`).swap16()],
  ['UTF-16', 1, utf16(skillText())],
  [
    'not valid UTF-8',
    3,
    Buffer.from(skillText({ description: 'Totals the caf\xe9\x92s bills.' }), 'latin1'),
  ],
  ['NUL byte', 6, Buffer.from(skillText({ body: 'a\0b' }))],
  [
    'This line is not valid UTF-8',
    8,
    Buffer.concat([Buffer.from(skillText({ body: 'é\né\n' })), Buffer.from([0x63, 0xe9])]),
  ],
])('a file that is not UTF-8 says %s, on line %d', (words, line, bytes) => {
  const { refusal } = readDocument('a/SKILL.md', bytes);
  expect([refusal.message, refusal.line]).toEqual([expect.stringContaining(words), line]);
});

test('bundled UTF-16 is read as text, and binary files are not', () => {
  expect(decodeBundledFile(utf16('\uFEFFé\r\nb'))).toBe('é\nb');
  expect(decodeBundledFile(utf16('\uFEFF日本\n').swap16())).toBe('日本\n');
  expect(decodeBundledFile(Buffer.from('cu\0rl\n\0'))).toBe('curl\n');
  expect(decodeBundledFile(Buffer.from('ls\n\0\x01'), true)).toBe('ls\n\x01');
  expect(decodeBundledFile(Buffer.from([0x89, 0x50, 0, 1]))).toBeUndefined();
});

test.each([
  ['a\r\nb\nc\r\nd', { line: 1, endLine: 3, text: 'A\nb\nC' }, 'A\r\nb\nC\r\nd'],
  ['a\r\nb', { line: 2, endLine: 2, text: 'b\nc' }, 'a\r\nb\r\nc'],
  ['a\rb\r', { line: 1, endLine: 1, text: 'x\ny' }, 'x\ry\rb\r'],
  ['a\nb', { line: 2, endLine: 2, text: '' }, 'a'],
  ['a\nb\n', { line: 2, endLine: 2, text: '' }, 'a\n'],
])('an edit to %j keeps its line endings', (text, edit, expected) => {
  expect(applyEdits(text, [edit])).toBe(expected);
});
