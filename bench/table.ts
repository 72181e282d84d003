import { readFileSync } from 'node:fs';
import { UsageError } from '../src/util/errors.js';

// Tab-separated tables with a header. Nothing in them is quoted.

export type Row = Record<string, string | number | undefined>;

/** The rows of a TSV file by the names in its header, which must have these columns. */
export function readTable<Column extends string>(
  file: string,
  columns: readonly Column[],
): (Record<Column, string> & Partial<Record<string, string>>)[] {
  const lines = readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/);
  const [header = [], ...rows] = lines.filter(Boolean).map((line) => line.split('\t'));
  const missing = columns.filter((column) => !header.includes(column));
  if (missing.length > 0) throw new UsageError(`${file} has no column ${missing.join(', ')}`);
  return rows.map((row) => {
    const cells = header.map((column, at) => [column, row[at] ?? '']);
    return Object.fromEntries(cells) as Record<Column, string>;
  });
}

/** Give `header` for a table that may have no rows. */
export function formatTable(
  rows: readonly Row[],
  header = [...new Set(rows.flatMap((row) => Object.keys(row)))],
): string {
  const cellOf = (value: Row[string] = '') => String(value).replace(/[\t\r\n]+/g, ' ');
  const lines = [header, ...rows.map((row) => header.map((name) => cellOf(row[name])))];
  return `${lines.map((cells) => cells.join('\t')).join('\n')}\n`;
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? 'n/a' : `${((100 * part) / whole).toFixed(1)}% (${part}/${whole})`;
}
