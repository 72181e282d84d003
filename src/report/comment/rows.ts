import { worstFirst } from '../../review/queries.js';
import type { SkillResult } from '../../review/report.js';
import { formatNumber, plural } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { legendOf, type Column } from './columns.js';
import type { RenderContext } from './context.js';
import { foldedAfter, partOf, type Part } from './fit.js';

export interface Rows {
  columns: readonly Column[];
  /** Rows past this many are folded. */
  unfoldedRows: number;
}

/** A row a skill, failures first. */
export function rowsPart(context: RenderContext, { columns, unfoldedRows }: Rows): Part {
  return partOf('rows', worstFirst(context.report.skills), (shown) => [
    foldedAfter(unfoldedRows, shown, (some) => tableOf(columns, some), summaryOf),
    legendOf(context),
  ]);
}

function summaryOf(skills: readonly SkillResult[]): string {
  const failing = skills.filter(({ passed }) => !passed).length;
  return `${plural(skills.length, 'more skill')}, ${formatNumber(failing)} failing`;
}

function tableOf(columns: readonly Column[], skills: readonly SkillResult[]): md.Blocks {
  return md.table(
    columns.map(({ header }) => header),
    skills.map((skill) => columns.map(({ cell }) => cell(skill))),
    columns.map(({ align }) => align ?? null),
  );
}
