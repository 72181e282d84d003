import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../support/cli.js';
import { repositoryWith } from '../../support/git-repository.js';
import { claim } from '../../support/models/defects.js';
import { skillText } from '../../support/skills.js';

function bench(...args) {
  const command = ['--import', 'tsx', 'bench/model.ts', ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return stdout + stderr;
}

test('records and replays a review round by round, and tallies its labels', () => {
  const rows =
    'repo\tparent_commit\tskill_dir\tnote\nacme/skills\tmain\tinvoice-totals\tcents drift\n';
  const work = folderWith({ 'rows.tsv': rows });
  renameSync(repositoryWith({ 'invoice-totals/SKILL.md': skillText() }), join(work, 'acme+skills'));
  const folder = join(work, 'requests');
  const round = () => bench('review', join(work, 'rows.tsv'), work, folder);
  const answer = (prefix, json) => {
    const request = join(
      folder,
      readdirSync(folder).find((name) => name.startsWith(prefix)),
    );
    const text = readFileSync(request, 'utf8');
    expect(text).toMatch(/SYSTEM[\s\S]*USER[\s\S]*Never edit the export[\s\S]*"properties"/);
    expect(text).not.toMatch(/acme|cents drift/);
    writeFileSync(request.replace(/txt$/, 'json'), JSON.stringify(json));
  };

  expect(round()).toContain('To answer: 1 request');
  answer('review', { defects: [claim(['SKILL.md', 'rounding to 2 decimals'])] });
  expect(round()).toContain('To answer: 1 request');
  const verdict = { claim: 1, reason: '', verdict: 'stands', isReplacementRight: false };
  answer('refute', { verdicts: [verdict] });
  expect(round()).toContain('calls a skill: median 2');

  const table = join(folder, 'table.tsv');
  const text = readFileSync(table, 'utf8');
  expect(text).toMatch(/cents drift.*SKILL\.md:9\trounding to 2 decimals/);
  expect(bench('tally', table)).toContain('table.tsv:2: "real" must be');
  writeFileSync(table, text.replace('\n\t\t', '\nminor\tyes\t'));
  expect(bench('tally', table)).toMatch(/is found: 1 of 1 .*\n.*worth fixing: 0 of 1/);
}, 180_000);

test('tallies the published labels, which quote no skill', () => {
  const figures = bench('tally', 'bench/labels/defects.tsv');
  const docs = readFileSync('docs/models.md', 'utf8');
  for (const measure of ['is found', 'worth fixing']) {
    const [, count, percent] = new RegExp(`${measure}: (.+) \\((\\d+%)`).exec(figures);
    expect(docs).toContain(`${percent} (${count})`);
  }
}, 60_000);
