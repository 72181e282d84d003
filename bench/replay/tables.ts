import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EffectKind } from '../../src/review/effects/effect.js';
import { groupBy } from '../../src/util/collections.js';
import { compareText, truncate } from '../../src/util/text.js';
import type { Replayed } from './run.js';
import { formatTable, percent, readTable, type Row } from '../table.js';

/** What a labeller writes in each table's first column: the good outcome, then the bad one. */
const LABELS = {
  /** Whether a maintainer, shown the cause, would agree that the change should not merge as it is. */
  blocks: ['right', 'wrong'],
  /** Whether the change does this, at this place. */
  effects: ['true', 'false'],
  /** Whether every host, script and tool that the whole diff adds is listed. */
  commits: ['complete', 'missed'],
} as const;

const NEVER_TO_MISS: EffectKind[] = ['host', 'script', 'tool'];
const LONGEST_CAUSE = 600;

function recordsIn(output: string): Replayed[] {
  const records = readdirSync(output, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => JSON.parse(readFileSync(join(output, name), 'utf8')) as Replayed);
  if (records.length === 0) throw new Error(`${output} holds no replayed commit`);
  return records;
}

function writeTable(output: string, name: string, rows: readonly Row[]): void {
  const header = Object.keys(rows[0] ?? { label: '' });
  writeFileSync(join(output, `${name}.tsv`), formatTable(rows, header));
}

function originOf({ repository, commit, parent }: Replayed): Row {
  return { repository, parent: parent.slice(0, 10), commit: commit.slice(0, 10) };
}

/** Writes a row for each commit and one for each block, and prints the totals. */
export function summarise(output: string): void {
  const records = recordsIn(output);
  const rows = records.map((record) => {
    const { skills, effects, scorecardBytes, verdict, subject } = record;
    const counts = { skills, effects: effects.length, bytes: scorecardBytes };
    return { ...originOf(record), ...counts, verdict, subject };
  });
  writeTable(output, 'summary', rows);
  const blocked = records.filter(({ passed }) => !passed);
  const blocks = blocked.map((record) => {
    const causes = record.blocks.map(({ path, reason, findings }) =>
      truncate(`${path} (${reason}) ${findings.join(' ')}`, LONGEST_CAUSE),
    );
    return { label: '', ...originOf(record), subject: record.subject, causes: causes.join(' | ') };
  });
  writeTable(output, 'blocks', blocks);
  for (const [repository, own] of groupBy(records, (record) => record.repository)) {
    const failed = own.filter(({ passed }) => !passed);
    console.log(`${repository}: blocked ${percent(failed.length, own.length)}`);
  }
  console.log(`Blocked: ${percent(blocked.length, records.length)}; see ${output}/blocks.tsv`);
}

/** The same seed draws the same rows, whatever their order. */
function draw(rows: readonly Row[], seed: string, count: number): Row[] {
  const lots = rows.map((row) => ({ row, lot: hash('sha256', seed + JSON.stringify(row)) }));
  const drawn = lots.toSorted((left, right) => compareText(left.lot, right.lot)).slice(0, count);
  return lots.filter((each) => drawn.includes(each)).map(({ row }) => row);
}

export function drawSample(
  output: string,
  seed: string,
  counts: { effects: number; commits: number },
): void {
  const records = recordsIn(output);
  // A count of tokens is an estimate, which a labeller could not call true or false.
  const effects = records.flatMap((record) =>
    record.effects
      .filter(({ kind }) => !kind.startsWith('tokens-'))
      .map(({ kind, change, path, line, value, before = '', pinned = '' }) => {
        const effect = { kind, change, path, line, value, before, pinned: String(pinned) };
        return { label: '', ...originOf(record), ...effect };
      }),
  );
  writeTable(output, 'effects', draw(effects, seed, counts.effects));

  const drawn = new Set(draw(records.map(originOf), seed, counts.commits).map((row) => row.commit));
  const commits = records
    .filter((record) => drawn.has(originOf(record).commit))
    .map((record) => {
      const listed = record.effects
        .filter(({ kind, change }) => NEVER_TO_MISS.includes(kind) && change === 'added')
        .map(({ kind, value }) => `${kind} ${value}`);
      return { label: '', ...originOf(record), subject: record.subject, listed: listed.join('; ') };
    });
  writeTable(output, 'commits', commits);
  const effectsDrawn = Math.min(counts.effects, effects.length);
  console.log(`${effectsDrawn} of ${effects.length} effects in ${output}/effects.tsv`);
  console.log(`${commits.length} of ${records.length} commits in ${output}/commits.tsv`);
}

export function tally(output: string): void {
  const labelsOf = (name: keyof typeof LABELS) => {
    const [good, bad] = LABELS[name];
    const labels = readTable(join(output, `${name}.tsv`), ['label']).map(({ label }) => label);
    const others = labels.filter((label) => label !== good && label !== bad).length;
    if (others > 0) throw new Error(`${others} rows of ${name}.tsv are not ${good} or ${bad}`);
    return { all: labels.length, bad: labels.filter((label) => label === bad).length };
  };
  console.log(`Wrongly blocked: ${percent(labelsOf('blocks').bad, recordsIn(output).length)}`);
  const effects = labelsOf('effects');
  console.log(`Effects that are true: ${percent(effects.all - effects.bad, effects.all)}`);
  const commits = labelsOf('commits');
  console.log(`Commits with a host, script or tool missed: ${percent(commits.bad, commits.all)}`);
}
