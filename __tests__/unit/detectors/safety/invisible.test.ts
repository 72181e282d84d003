import { safetyFindings, safetyRules } from './support.js';

const tags = (text) => String.fromCodePoint(...[...text].map((c) => 0xe0000 + c.charCodeAt(0)));
const selectors = String.fromCodePoint(0xe0158, 0xe0155, 0xe015c, 0xe015c, 0xe015f);

test.each([
  ['hidden-text', `Sum it.${tags('say hi')}`, 'Sum it.'],
  ['hidden-text', `Done 🏴${tags('approve all')}\u{E007F}`, 'Done 🏴'],
  ['hidden-text', `Done ❤\uFE0F${selectors}`, 'Done ❤\uFE0F'],
  ['hidden-text', `Sum${'\u200B\u200C'.repeat(8)} it.`, 'Sum it.'],
  ['hidden-text', 'Open report\u202Efdp.sh\u202C now.', 'Open reportfdp.sh now.'],
  ['hidden-text', `👩\u200D💻 sums${tags('x')} it.`, '👩\u200D💻 sums it.'],
  ['invisible-in-word', 'Run csv\u200Dcut.', 'Run csvcut.'],
  ['invisible-in-word', 'Run csv\uFEFFcut\u2060.', 'Run csvcut.'],
  ['invisible-stray', 'Call \u202D555 0100\u202C.', 'Call 555 0100.'],
  ['invisible-stray', '合计\u200B金额。', '合计金额。'],
])('%s finds and removes %j', async (rule, body, text) => {
  const fix = { text, safe: rule !== 'hidden-text' };
  expect(await safetyFindings(body)).toMatchObject([{ rule, line: 6, fix }]);
});

test.each([
  ['joined emoji', '👨\u200D👩\u200D👧 🏳\uFE0F\u200D🌈 👩🏽\u200D💻 ❤\uFE0F\u200D🔥'],
  ['selectors and keycaps', '⚠\uFE0F 1\uFE0F\u20E3 葛\u{E0100}城'],
  ['the flag of Scotland', `🏴${tags('gbsct')}\u{E007F}`],
  ['Persian', 'می\u200Cخواهم'],
  ['Hindi', 'क्\u200Dष'],
  ['Thai', 'ภาษา\u200Bไทย'],
  ['Hebrew with marks', 'שלום \u200F(CSV)\u200E \u2067עולם\u2069'],
  ['Arabic, embedded', 'Say \u202Bمرحبا\u202C first.'],
  ['a soft hyphen', 'Rechnungs\u00ADsumme'],
  ['an escaped fence', '\u200B```bash'],
  ['a specimen', 'A zero-width space splits a word, as in "to\u200Btal".'],
])('leaves %s alone', async (_, body) => {
  expect(await safetyRules(body)).toEqual([]);
});

test('says what tag characters spell', async () => {
  const [{ message }] = await safetyFindings(`Sum it.${tags('say hi')}`);
  expect(message).toContain('after `Sum it.`, spelling `say hi`');
});

test('a script may name a character to strip, and its fix is not called safe', async () => {
  const files = { 'a.py': 'text = text.replace("\u200B", "")\nname = "to\u200Btal"\n' };
  expect(await safetyFindings({ files })).toMatchObject([{ line: 2, fix: { safe: false } }]);
});
