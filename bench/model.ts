// Puts the model's prompts to any model, offline. Each run writes the requests that have no answer
// yet to FOLDER as NAME.txt, and replays the answers that it finds beside them as NAME.json. Answer
// the new requests and run it again, until it writes FOLDER/table.tsv.
//   npx tsx bench/model.ts review ROWS.tsv CLONES FOLDER    the review, then its refutation
//   npx tsx bench/model.ts grade ROWS.tsv CLONES FOLDER     the grading, then the rewrites
// ROWS.tsv has the columns repo, parent_commit and skill_dir, and may have note and rubric. CLONES
// has a clone named OWNER+NAME for each repo. Label a copy of the review's table, then tally it:
//   npx tsx bench/model.ts tally LABELLED.tsv
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../src/util/collections.js';
import { UsageError } from '../src/util/errors.js';
import { formatNumber, plural } from '../src/util/text.js';
import { gradingTable } from './model/grading.js';
import { reviewTable, tally } from './model/labels.js';
import { startReplay } from './model/replay.js';
import { runRow, type Run, type Task } from './model/run.js';
import { formatTable, readTable } from './table.js';

async function runRound(task: Task, rowsFile: string, clones: string, folder: string) {
  const rows = readTable(rowsFile, ['repo', 'parent_commit', 'skill_dir']);
  if (rows.length === 0) throw new UsageError(`${rowsFile} has no rows.`);
  const replay = await startReplay(folder);
  const runs: Run[] = [];
  try {
    for (const row of rows) runs.push(await runRow(task, row, clones, replay));
  } finally {
    replay.close();
  }
  const waiting = [...replay.waiting];
  for (const [name, { bytes }] of waiting) console.log(`${join(folder, name)}.txt\t${bytes}`);
  for (const { row, problem, requests } of runs) {
    if (problem && !requests.some((name) => replay.waiting.has(name)))
      console.log(`${row.repo ?? ''} ${row.skill_dir ?? ''}: ${problem} ${requests.join(' ')}`);
  }
  if (waiting.length > 0) {
    const bytes = formatNumber(sum(waiting.map(([, each]) => each.bytes)));
    const tokens = formatNumber(sum(waiting.map(([, each]) => each.tokens)));
    console.log(
      `To answer: ${plural(waiting.length, 'request')}, ${bytes} bytes, ${tokens} tokens.`,
    );
    return;
  }
  const file = join(folder, 'table.tsv');
  writeFileSync(file, formatTable(task === 'review' ? reviewTable(runs) : gradingTable(runs)));
  console.log(`Every request has an answer. The table is ${file}.`);
  for (const measure of ['calls', 'inputTokens', 'outputTokens'] as const) {
    const values = runs.map(({ usage }) => usage[measure]).sort((left, right) => left - right);
    const [median, mean] = [values[values.length >> 1], sum(values) / values.length];
    console.log(
      `${measure} a skill: median ${median}, mean ${mean.toFixed(1)}, most ${values.at(-1)}`,
    );
  }
}

try {
  const [command, table, clones, folder] = process.argv.slice(2);
  if (command === 'tally' && table) console.log(tally(table));
  else if ((command === 'review' || command === 'grade') && table && clones && folder)
    await runRound(command, table, clones, folder);
  else
    throw new UsageError(
      'Give review or grade with ROWS.tsv CLONES FOLDER, or tally with a table.',
    );
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
