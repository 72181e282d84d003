import { formatNumber, listOf, plural } from '../../text.js';
import { details, link, paragraph, strong, table, type Blocks } from '../markdown.js';
import type { SkillResult } from '../report.js';
import { worstFirst } from '../standing.js';
import { footerOf, notesOf, unscoredOf } from './asides.js';
import { assemble, firstThatFit, fitSections, pieceOf, sizeOf } from './fit.js';
import type { Piece, Section } from './fit.js';
import type { Scene } from './options.js';
import { legendOf, type Column } from './table.js';

export interface Outline {
  verdict: Blocks;
  /** Comes before the table. */
  overview?: Blocks;
  columns: readonly Column[];
  /** Rows past this many are folded. */
  unfoldedRows: number;
}

/** Notes and lists of unscored skills give way first, to ever fewer items. */
const ASIDE_ITEMS = [Infinity, 10, 2, 0];
const ASIDE_SHARE = 0.2;
const TABLE_SHARE = 2 / 3;

/** A verdict, a row a skill and a section a skill, failures first, within the scene's bytes. */
export function compose(scene: Scene, outline: Outline): string {
  const { report, maxBytes } = scene;
  const skills = worstFirst(report.skills);
  const verdict = pieceOf(outline.verdict);
  const [notes, unscored] = asidesOf(scene);
  const opening = [verdict, notes, pieceOf(outline.overview)];
  const closing = [unscored, pieceOf(footerOf(scene))];
  const tableOf = (rows: readonly SkillResult[]) => tables(scene, outline, rows);
  const { length } = skills;
  const longestNotice = pieceOf(noticeOf(scene, length, length, length));
  const frame = [...opening, ...closing, longestNotice];

  const room = maxBytes - sizeOf(frame);
  const rows = skills.slice(0, rowsThatFit(outline, skills, room * TABLE_SHARE, tableOf));
  const overview = pieceOf(tableOf(rows));
  const sections = fitSections(scene, rows, room - overview.bytes);
  const notice = pieceOf(noticeOf(scene, ...omissions(length, rows.length, sections)));
  const pieces = [...opening, overview, notice, ...sections, ...closing];
  const choices = [pieces, [verdict, notice], [verdict]];
  return assemble(choices.find((choice) => sizeOf(choice) <= maxBytes + 1) ?? []);
}

function asidesOf(scene: Scene): [Piece, Piece] {
  const upTo = (most: number): [Piece, Piece] => [
    pieceOf(notesOf(scene, most)),
    pieceOf(unscoredOf(scene, most)),
  ];
  const share = scene.maxBytes * ASIDE_SHARE;
  return upTo(ASIDE_ITEMS.find((most) => sizeOf(upTo(most)) <= share) ?? 0);
}

function tables(
  scene: Scene,
  { columns, unfoldedRows }: Outline,
  skills: readonly SkillResult[],
): Blocks {
  const [open, folded] = [skills.slice(0, unfoldedRows), skills.slice(unfoldedRows)];
  const failing = folded.filter(({ passed }) => !passed).length;
  const summary = `${plural(folded.length, 'more skill')}, ${formatNumber(failing)} failing`;
  return [
    open.length > 0 && tableWith(columns, open),
    folded.length > 0 && details(summary, tableWith(columns, folded)),
    open.length > 0 && legendOf(scene.report),
  ];
}

function tableWith(columns: readonly Column[], skills: readonly SkillResult[]): Blocks {
  return table(
    columns.map(({ header }) => header),
    skills.map((skill) => columns.map(({ cell }) => cell(skill))),
    columns.map(({ align }) => align ?? null),
  );
}

/** Cells are not padded, so a row costs the same in any table. */
function rowsThatFit(
  { columns }: Outline,
  skills: readonly SkillResult[],
  room: number,
  tableOf: (rows: readonly SkillResult[]) => Blocks,
): number {
  if (room === Infinity) return skills.length;
  const header = pieceOf(tableWith(columns, [])).bytes;
  const rowOf = (skill: SkillResult) => {
    const { text, bytes } = pieceOf(tableWith(columns, [skill]));
    return { text, bytes: bytes - header };
  };
  let count = firstThatFit(skills, room - header, rowOf).length;
  // The legend and the fold are small beside the sections' share, unless there is hardly any room.
  while (count > 0 && pieceOf(tableOf(skills.slice(0, count))).bytes > room / TABLE_SHARE)
    count >>= 1;
  return count;
}

function omissions(skills: number, rows: number, sections: readonly Section[]) {
  const shortened = sections.filter(({ depth }) => depth !== 'whole').length;
  return [skills - rows, rows - sections.length, shortened] as const;
}

function noticeOf(
  { detailsUrl }: Scene,
  absent: number,
  rowOnly: number,
  shortened: number,
): Blocks {
  const parts = [
    absent > 0 && plural(absent, 'skill'),
    rowOnly > 0 && `the details of ${plural(rowOnly, 'skill')}`,
    shortened > 0 && `some details of ${plural(shortened, 'skill')}`,
  ].filter((part) => part !== false);
  if (parts.length === 0) return [];
  const rest = detailsUrl ? ['the ', link(detailsUrl, 'job summary'), ' and the'] : 'the';
  return paragraph(
    strong('Shortened to fit, with failures first.'),
    ` Left out: ${listOf(parts)}. See `,
    rest,
    ' JSON report.',
  );
}
