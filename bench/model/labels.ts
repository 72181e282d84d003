import type { Defect, QuotedPlace } from '../../src/model/defects/defect.js';
import { UsageError } from '../../src/util/errors.js';
import type { Run } from './run.js';
import { readTable, type Row } from '../table.js';

/**
 * What a labeller writes for each finding. `real`: true, minor (there, but not worth fixing) or
 * false. `same`: whether it is the fault that the later fix mended.
 */
const LABELS = { real: ['true', 'minor', 'false'], same: ['yes', 'no'] };

/** A line for each finding, and one with no `place` for a row that has none. */
export function reviewTable(runs: readonly Run[]): Row[] {
  return runs.flatMap(({ row, result, requests }, index) => {
    const { repo, parent_commit, fix_commit, skill_dir, path = '', line = '', note } = row;
    const { defects = [], notes = [] } = result?.review ?? {};
    return (defects.length > 0 ? defects : [undefined]).map((defect) => ({
      real: '',
      same: '',
      row: String(index + 1),
      repo,
      parent_commit,
      fix_commit,
      skill_dir,
      fixed_place: path && `${path}:${line}`,
      note,
      ...columnsOf(defect),
      remarks: notes.join(' '),
      requests: requests.join(' '),
    }));
  });
}

function columnsOf(defect: Defect | undefined): Row {
  const placeOf = (place?: QuotedPlace) => place && `${place.path}:${place.line}`;
  return {
    kind: defect?.kind,
    place: placeOf(defect),
    quote: defect?.evidence,
    other_place: placeOf(defect?.related),
    other_quote: defect?.related?.evidence,
    problem: defect?.message,
    remedy: defect?.advice,
    suggestion: defect?.fix?.text,
  };
}

/** It needs none of the columns that quote a skill, so a published table can leave them out. */
export function tally(file: string): string {
  const lines = readTable(file, ['row', 'place', ...Object.keys(LABELS)]);
  if (lines.length === 0) throw new UsageError(`${file} has no rows.`);
  const findings = lines.filter(({ place }) => place);
  for (const [column, allowed] of Object.entries(LABELS)) {
    const wrong = findings.find((finding) => !allowed.includes(finding[column] ?? ''));
    if (!wrong) continue;
    const line = lines.indexOf(wrong) + 2;
    throw new UsageError(`${file}:${line}: "${column}" must be one of ${allowed.join(', ')}.`);
  }
  const rowsIn = (among: readonly Row[]) => new Set(among.map(({ row }) => row)).size;
  const share = (part: number, whole: number) =>
    `${part} of ${whole}${whole > 0 ? ` (${Math.round((100 * part) / whole)}%)` : ''}`;
  const labelled = (label: string) =>
    share(findings.filter(({ real }) => real === label).length, findings.length);
  const found = findings.filter(({ same }) => same === 'yes');
  return [
    `The fault that was later fixed is found: ${share(rowsIn(found), rowsIn(lines))}`,
    `Findings that are real and worth fixing: ${labelled('true')}`,
    `Findings that are real but minor: ${labelled('minor')}`,
    `Findings that are false: ${labelled('false')}`,
    `Skills with a finding: ${share(rowsIn(findings), rowsIn(lines))}`,
  ].join('\n');
}
