// Uses the catalogue page in real Chromium: `npx tsx scripts/checks/catalogue.ts`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { report, reportSaying, RUBRIC, skill } from '../../__tests__/support/reports.js';
import { formatReport } from '../../src/report/formats.js';
import { withPage } from './browser.js';

const MARKUP = '</script><!--<img src=x onerror=alert(1)><b id="planted">';

const pageOf = (given) => formatReport('html', given, { rubrics: [RUBRIC] });
const names = (page: Page) => page.locator('.toggle').allTextContents();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

await test('the bundle, installed anywhere, shows a finding in its source line', async (context) => {
  const root = mkdtempSync(join(tmpdir(), 'skill scorecard é '));
  context.after(() => rmSync(root, { recursive: true }));
  for (const folder of ['dist', 'rules']) {
    cpSync(join(import.meta.dirname, '../..', folder), join(root, folder), { recursive: true });
  }
  mkdirSync(join(root, 'pdf'));
  writeFileSync(
    join(root, 'pdf/SKILL.md'),
    `---\nname: pdf\ndescription: Use: ${MARKUP}\n---\n\nText.\n`,
  );
  const args = ['dist/cli.js', 'score', 'pdf', '--format', 'html'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  assert.equal(stderr, '');
  await withPage(stdout, async (page) => {
    await button(page, 'pdf').click();
    const line = page.locator('.error .line[data-gutter="3"]').first();
    assert.equal(await line.textContent(), `description: Use: ${MARKUP}`);
  });
});

await test('markup stays text everywhere, and the policy stops any other script', async () => {
  const html = await pageOf(reportSaying(MARKUP));
  await withPage(html, async (page) => {
    for (const toggle of await page.locator('.toggle').all()) await toggle.click();
    assert.deepEqual(await names(page), [MARKUP, `${MARKUP}1`]);
    assert.equal(await page.locator('.detail').count(), 2);
    assert.equal(await page.locator('img, #planted').count(), 0);
  });
  const planted = html.replace('</body>', '<script>document.title = "ran"</script></body>');
  await assert.rejects(
    withPage(planted, (page) => page.title()),
    /Content Security Policy/,
  );
});

await test('5,000 skills can be sorted, filtered, paged and opened by keyboard', async () => {
  const skills = Array.from({ length: 5000 }, (_, index) =>
    skill(`skill-${index}`, 51 + (index % 50)),
  );
  skills[7].competitors = [skills[4999].path];
  await withPage(await pageOf(report(skills)), async (page) => {
    const status = () => page.getByRole('status').textContent();
    assert.deepEqual(await page.locator('.distribution .number').allTextContents(), [
      '1,100',
      '1,000',
      '1,000',
      '1,000',
      '900',
    ]);
    assert.equal(await status(), '5,000 of 5,000 skills; the first 200 are shown');
    await button(page, 'Show more').click();
    assert.equal((await names(page)).length, 400);

    await button(page, 'Skill').press('Enter');
    assert.deepEqual((await names(page)).slice(9, 11), ['skill-9', 'skill-10']);
    await button(page, 'Skill').press('Enter');
    assert.equal((await names(page))[0], 'skill-4999');
    assert.equal(await page.locator('[aria-sort]').getAttribute('aria-sort'), 'descending');

    await page.getByLabel('Grade', { exact: true }).selectOption('F');
    await page.getByLabel('Search').fill('SKILL-490');
    assert.equal(await status(), '9 of 5,000 skills');
    await page.getByLabel('Search').fill('');
    await page.getByLabel('Show').selectOption('competing');
    assert.deepEqual(await names(page), ['skill-7']);

    await button(page, 'skill-7').press('Space');
    assert.match(await page.locator('.detail').innerText(), /1,200 on trigger.+Discovery 18\/60/s);
    await button(page, skills[4999].path).press('Enter');
    assert.equal(await page.locator(':focus[aria-expanded="true"]').textContent(), 'skill-4999');
  });
});

await test('the page follows the colour scheme, and fits a phone', async () => {
  const viewport = { width: 375, height: 700 };
  const look = async (page: Page) => {
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.notEqual(await background(), light);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
  };
  await withPage(await pageOf(report()), look, { viewport, colorScheme: 'light' });
});
