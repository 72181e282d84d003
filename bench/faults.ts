// Replays faults that maintainers later fixed, and says which of them `recommended` catches:
//   npx tsx bench/faults.ts FAULTS.tsv CLONES [KIND...]
// CLONES holds a git repository named OWNER+NAME for each row. It needs no working tree.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { loadConfiguration, type Configuration } from '../src/config/configuration.js';
import { review } from '../src/review/review.js';
import type { Finding } from '../src/rubric/scorecard.js';
import { commitSource } from '../src/source/git.js';
import { groupBy } from '../src/util/collections.js';
import { folderOf } from '../src/util/paths.js';
import { percent, readTable } from './table.js';

const COLUMNS = [
  'repo',
  'parent_commit',
  'skill_dir',
  'path',
  'line',
  'end_line',
  'kind',
  'static',
  'note',
] as const;
type Fault = Record<(typeof COLUMNS)[number], string>;

const rulesByKind = parse(
  readFileSync(new URL('fault-kinds.yml', import.meta.url), 'utf8'),
) as Partial<Record<string, string[]>>;

/** The errors and warnings of the fault's skill, just before the fix. */
async function findingsBeforeFix(fault: Fault, clones: string, configuration: Configuration) {
  const clone = join(clones, fault.repo.replace('/', '+'));
  if (!existsSync(clone)) throw new Error(`There is no clone of ${fault.repo} at ${clone}`);
  const source = await commitSource(clone, fault.parent_commit);
  const select = (path: string) => folderOf(path) === fault.skill_dir;
  const { skills } = await review({ source, configuration, select });
  return skills
    .flatMap(({ scorecards }) => scorecards[0].findings)
    .filter(({ severity }) => severity !== 'info');
}

/** A fault without a line is about its whole file. */
function isAtPlace({ path, line, endLine = line }: Finding, fault: Fault): boolean {
  if (path !== fault.path) return false;
  if (!fault.line) return true;
  if (line === undefined || endLine === undefined) return false;
  return line <= Number(fault.end_line || fault.line) && endLine >= Number(fault.line);
}

function describe(fault: Fault, found: Finding | undefined, findings: Finding[]): string {
  const place = `${fault.repo}@${fault.parent_commit.slice(0, 7)} ${fault.path}:${fault.line}`;
  if (found) return ['caught', fault.kind, place, found.rule].join('\t');
  const others = findings
    .filter(({ path }) => path === fault.path)
    .map(({ rule, line = '' }) => `${rule}:${line}`);
  const inFile = `in that file: ${others.slice(0, 6).join(' ') || 'nothing'}`;
  return ['missed', fault.kind, place, fault.note, inFile].join('\t');
}

const [table, clones, ...kinds] = process.argv.slice(2);
if (!table || !clones)
  throw new Error('Usage: npx tsx bench/faults.ts FAULTS.tsv CLONES [KIND...]');
const faults = readTable(table, COLUMNS).filter(
  (fault) => fault.static === 'yes' && (kinds.length === 0 || kinds.includes(fault.kind)),
);
if (faults.length === 0) throw new Error(`${table} has no such row with static: yes`);
const unknown = new Set(faults.map(({ kind }) => kind).filter((kind) => !rulesByKind[kind]));
if (unknown.size > 0) throw new Error(`bench/fault-kinds.yml lacks ${[...unknown].join(', ')}`);

const configuration = await loadConfiguration({});
const caught = new Set<Fault>();
for (const fault of faults) {
  const findings = await findingsBeforeFix(fault, clones, configuration);
  const found = findings.find(
    (finding) => rulesByKind[fault.kind]?.includes(finding.rule) && isAtPlace(finding, fault),
  );
  if (found) caught.add(fault);
  console.log(describe(fault, found, findings));
}
console.log();
for (const [kind, rows] of groupBy(faults, (fault) => fault.kind))
  console.log(`${kind}: ${percent(rows.filter((row) => caught.has(row)).length, rows.length)}`);
console.log(`Caught: ${percent(caught.size, faults.length)}`);
