import { identifyLanguage } from '../../../../src/analysis/language/identify.js';

test.each([
  ['Run the tests, and read the log when one fails.', 'en'],
  ['Jest, Vitest and Mocha all work.', 'en'],
  ['DA list, DA copy, DA move, DA delete: use the token for each.', 'en'],
  ['用 pytest 运行测试，失败时查看 log。', 'zh'],
  ['生成器 pdf excel python docker cloud email chart report deploy', 'zh'],
  ['生成器 ♻️ refactor ⚠️ warning perf docs chore feat pdf excel python docker', 'zh'],
  ['漢字 테스트를 실행하고 로그를 읽으세요', undefined],
  ['pytest でテストを実行し、失敗したらログを読む。', 'ja'],
  ['Führe die Tests aus und lies das Protokoll, wenn einer fehlschlägt.', undefined],
  ['Lance les tests et lis le journal.', undefined],
  ['테스트를 실행하고 로그를 읽으세요.', undefined],
])('%s is in %s', (text, id) => {
  expect(identifyLanguage(text)?.id).toBe(id);
});
