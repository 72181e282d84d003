import { diffArrays } from 'diff';
import { groupBy, sum } from '../../util/collections.js';
import type { AppliedFix, FixedFile, FixResult } from '../../review/fix.js';
import { allFindings, blockingFindings } from '../../review/queries.js';
import {
  joinParagraphs,
  terminalWriter,
  type TerminalWriter,
} from '../../report/terminal/writer.js';
import { redactorFor } from '../../rubric/redact.js';
import { plural, truncate } from '../../util/text.js';
import type { Workspace } from '../workspace.js';

export type ShownResult = FixResult & Pick<Workspace, 'displayPath'>;

interface FixView {
  dryRun: boolean;
  /** False when not everything was written, so that the reports do not describe the files. */
  hasVerdict: boolean;
  colour: boolean;
}

const LONGEST_LINE = 2000;
const MOST_FAILURES_NAMED = 10;

/** What `fix` did or would do, then what is left. */
export function describeFixes(results: readonly ShownResult[], view: FixView): string {
  const writer = terminalWriter(view.colour, undefined);
  const changes = results.flatMap(({ files, displayPath }) =>
    files.map((file) =>
      (view.dryRun ? diffOf : fixedRulesOf)(writer, displayPath(file.path), file),
    ),
  );
  const refusals = results.flatMap(({ refused, displayPath }) =>
    [...refused].map(([path, why]) =>
      writer.paint('yellow', `Left ${displayPath(path)} alone: ${why}.`),
    ),
  );
  const summary = [
    summaryOf(writer, results, view),
    ...(view.hasVerdict
      ? [...verdictOf(writer, results, view), ...errorsLeft(writer, results)]
      : []),
  ];
  return joinParagraphs([...(view.dryRun ? changes : [changes.flat()]), refusals, summary]);
}

function fixedRulesOf(writer: TerminalWriter, path: string, { applied }: FixedFile): string[] {
  const rules = [...groupBy(applied, ({ rule }) => rule)].map(([rule, { length }]) =>
    length > 1 ? `${rule} (${length})` : rule,
  );
  return [
    `${writer.paint('green', 'Fixed')} ${writer.paint('plain', `${path}: ${rules.join(', ')}`)}`,
  ];
}

/** For reading, not for `patch`: hidden characters are shown as escapes, and secrets are masked. */
function diffOf(writer: TerminalWriter, path: string, { before, applied }: FixedFile): string[] {
  const redactor = redactorFor([{ text: before }]);
  const styles = { '-': 'red', '+': 'green', ' ': 'dim' } as const;
  const hunks = applied.flatMap((fix) => [
    writer.paint('cyan', `@@ line ${fix.line} @@ ${fix.rule}${fix.safe ? '' : ' (unsafe)'}`),
    ...diffLinesOf(fix).map(([sign, text]) =>
      writer.paint(styles[sign], sign + truncate(redactor.mask(text), LONGEST_LINE)),
    ),
  ]);
  return [writer.paint('bold', `--- ${path}`), writer.paint('bold', `+++ ${path}`), ...hunks];
}

function diffLinesOf({ replaced, text }: AppliedFix): (readonly ['-' | '+' | ' ', string])[] {
  return diffArrays(replaced, text ? text.split('\n') : []).flatMap(({ added, removed, value }) =>
    value.map((line) => [added ? '+' : removed ? '-' : ' ', line] as const),
  );
}

function summaryOf(
  writer: TerminalWriter,
  results: readonly ShownResult[],
  { dryRun }: FixView,
): string {
  const files = results.flatMap((result) => result.files);
  const fixes = plural(sum(files.map(({ applied }) => applied.length)), 'fix', 'fixes');
  const made = `${dryRun ? 'Would make' : 'Made'} ${fixes} in ${plural(files.length, 'file')}.`;
  const unapplied = results.flatMap(({ report, refused }) =>
    allFindings(report).filter(({ fix, path }) => fix && !refused.has(path)),
  );
  const more = `${plural(unapplied.length, 'other fix', 'other fixes')} may change the meaning: see ${unapplied.length > 1 ? 'them' : 'it'} with --unsafe --dry-run.`;
  const opening = files.length > 0 ? made : 'Nothing was changed.';
  return writer.paint('bold', unapplied.length > 0 ? `${opening} ${more}` : opening);
}

function verdictOf(
  writer: TerminalWriter,
  results: readonly ShownResult[],
  { dryRun }: FixView,
): string[] {
  const skills = results.flatMap(({ report, displayPath }) =>
    report.skills.map((skill) => ({ ...skill, path: displayPath(skill.path) })),
  );
  if (skills.length === 0) return [];
  const failing = skills.filter(({ passed }) => !passed);
  const verb = (count: number, one: string, many: string) =>
    dryRun ? `would ${many}` : count === 1 ? one : many;
  const all = plural(skills.length, 'skill');
  if (failing.length === 0)
    return [writer.paint('green', `${all} ${verb(skills.length, 'passes', 'pass')}.`)];

  const count = `${failing.length} of ${all} ${verb(failing.length, 'fails', 'fail')}`;
  const lines = failing
    .slice(0, MOST_FAILURES_NAMED)
    .map(({ path, failures }) => `${path}: ${failures.join(', ')}`);
  if (failing.length > lines.length) lines.push(`and ${failing.length - lines.length} more`);
  return [
    writer.paint('red', `${count}. Run "skill-scorecard score" for the findings.`),
    ...lines.map((line) => writer.paint('plain', `  ${line}`)),
  ];
}

/** The errors outside any skill that still fail the gate. */
function errorsLeft(writer: TerminalWriter, results: readonly ShownResult[]): string[] {
  return results
    .flatMap(({ report, displayPath }) =>
      (report.passed ? [] : blockingFindings(report)).map(
        ({ path, line = 1, rule }) => `${displayPath(path)}:${line} fails the gate: ${rule}.`,
      ),
    )
    .slice(0, MOST_FAILURES_NAMED)
    .map((line) => writer.paint('red', line));
}
