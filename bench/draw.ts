// Draws errors and warnings at random, to be read against their files and labelled:
//   npx tsx bench/draw.ts FOLDER SEED [COUNT] [RUBRIC] > draw.tsv
// FOLDER holds whole git repositories, which are scored at HEAD, or is a corpus with a SOURCES.tsv.
//   --most N       At most N rows from one repository. 12 by default.
//   --errors FILE  Also writes every error to FILE, in the same form.
//   --fixes FILE   Also writes a draw of 30 findings that have a fix, to label safe or harmful.
// Then put true, minor (not worth fixing) or false in each row's first column, and tally them:
//   npx tsx bench/draw.ts draw.tsv
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadConfiguration } from '../src/config/configuration.js';
import { groupBy, sum } from '../src/util/collections.js';
import { compareText } from '../src/util/text.js';
import { findingsIn, type Drawable } from './draw/findings.js';
import { formatTable, percent, readTable, type Row } from './table.js';

const HEADER = 'label severity rule repository commit path line message fix'.split(' ');
const LABELS = ['true', 'minor', 'false'];
const FIXES_DRAWN = 30;

function tableOf(findings: readonly Drawable[]): string {
  const rows = findings.map(({ severity, rule, repository, commit, path, line, message, fix }) => {
    return { severity, rule, repository, commit, path, line, message, fix: JSON.stringify(fix) };
  });
  const keyOf = (row: Row) => Object.values(row).join('\t');
  rows.sort((left, right) => compareText(keyOf(left), keyOf(right)));
  return formatTable(rows, HEADER);
}

/** Takes from each repository in turn, so that a large one cannot crowd out the small ones. */
function draw(
  findings: readonly Drawable[],
  seed: string,
  count: number,
  most: number,
): Drawable[] {
  const tickets = findings.map((finding) => {
    const { repository, path, fingerprint } = finding;
    return { finding, lot: hash('sha256', [seed, repository, path, fingerprint].join('\n')) };
  });
  tickets.sort((left, right) => compareText(left.lot, right.lot));
  return [...groupBy(tickets, ({ finding }) => finding.repository).values()]
    .flatMap((own) => own.slice(0, most).map((ticket, turn) => ({ ...ticket, turn })))
    .sort((left, right) => left.turn - right.turn || compareText(left.lot, right.lot))
    .slice(0, count)
    .map(({ finding }) => finding);
}

function reportFixes(findings: readonly Drawable[]): void {
  const onLines = findings.filter(({ line }) => line !== undefined);
  const shares = [...groupBy(onLines, ({ repository }) => repository)].map(([repository, own]) => {
    const fixes = own.filter(({ fix }) => fix).length;
    console.error(`${repository}: ${percent(fixes, own.length)} with a fix`);
    return fixes / own.length;
  });
  if (shares.length === 0) return;
  const mean = ((100 * sum(shares)) / shares.length).toFixed(1);
  console.error(`On a line and with a fix: ${mean}%, averaged over ${shares.length} repositories`);
}

function tally(file: string): void {
  const rows = readTable(file, ['label', 'severity', 'rule']);
  const unlabelled = rows.filter(({ label }) => !LABELS.includes(label)).length;
  if (unlabelled > 0) throw new Error(`${unlabelled} rows are not labelled true, minor or false`);
  const share = (among: typeof rows, ...labels: string[]) =>
    percent(among.filter(({ label }) => labels.includes(label)).length, among.length);
  for (const [rule, own] of groupBy(rows, ({ rule }) => rule))
    console.log(`${rule}: ${share(own, 'false')} false, ${share(own, 'minor')} minor`);
  const errors = rows.filter(({ severity }) => severity === 'error');
  console.log(`\nFalse: ${share(rows, 'false')}`);
  console.log(`False or not worth fixing: ${share(rows, 'false', 'minor')}`);
  console.log(`Errors that are false: ${share(errors, 'false')}`);
}

function wholeNumber(name: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}"`);
  return Number(text);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    most: { type: 'string', default: '12' },
    errors: { type: 'string' },
    fixes: { type: 'string' },
  },
});
const [path, seed, countText = '120', rubric] = positionals;
if (path?.endsWith('.tsv')) tally(path);
else if (path && seed) {
  const [count, most] = [wholeNumber('COUNT', countText), wholeNumber('--most', values.most)];
  const findings = await findingsIn(path, await loadConfiguration({ overrides: { rubric } }));
  const drawn = draw(findings, seed, count, most);
  const errors = findings.filter(({ severity }) => severity === 'error');
  const fixable = findings.filter(({ fix }) => fix);
  process.stdout.write(tableOf(drawn));
  if (values.errors) writeFileSync(values.errors, tableOf(errors));
  if (values.fixes) writeFileSync(values.fixes, tableOf(draw(fixable, seed, FIXES_DRAWN, most)));
  reportFixes(findings);
  console.error(`Drew ${drawn.length} of ${findings.length}, of which ${errors.length} are errors`);
} else throw new Error('Usage: npx tsx bench/draw.ts FOLDER SEED [COUNT] [RUBRIC], or LABELS.tsv');
