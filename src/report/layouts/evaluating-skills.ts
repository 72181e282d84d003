import * as z from 'zod';
import { groupBy } from '../../util/collections.js';
import type { Rubric } from '../../rubric/rubric.js';
import { SEVERITIES } from '../../rubric/schema.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import * as md from '../markdown/nodes.js';
import type { SkillResult } from '../../review/report.js';
import { reportSettings, type ReportLayout } from './layout.js';
import { cappingFinding, findingsIn } from './parts.js';
import { hasError, ofSeverity } from '../../review/queries.js';
import { bundledFileOf } from '../phrases.js';
import { fill } from '../../util/text.js';

const text = z.string();

/** Every word of the report, in one language. */
const labelsSchema = z.strictObject({
  title: text,
  separator: text,
  target: text,
  score: text,
  scoredAt: text,
  dimensions: text,
  columns: z.array(text).length(6),
  violations: z.record(z.enum(SEVERITIES), text),
  dimension: text,
  evidence: text,
  reason: text,
  rewrite: text,
  guidance: text,
  line: text,
  none: text,
  absent: text,
  deleted: text,
  estimated: text,
  estimate: text,
  notAssessed: text,
  provisional: text,
  waived: text,
  credit: text,
  /** In place of the grade's meaning, while a critical violation stands. */
  blocked: text.optional(),
  /** Under the table, for dimensions that one violation holds down. May name `{dimensions}` and `{rule}`. */
  held: text.optional(),
});

type Labels = z.infer<typeof labelsSchema>;

const labelsOf = reportSettings(z.object({ en: labelsSchema }).catchall(labelsSchema));

export const evaluatingSkillsLayout: ReportLayout = (skill, card, rubric, language) => {
  const labels = labelsOf(rubric)[language] ?? labelsOf(rubric).en;
  const nameOf = ({ dimension }: Finding) =>
    card.dimensions.find(({ id }) => id === dimension)?.name ?? dimension;
  const placeOf = (finding: Finding): md.Inline => {
    if (finding.line === undefined) return false;
    const file = bundledFileOf(skill, finding);
    return [' (', file && [md.code(file), ' '], fill(labels.line, { line: finding.line }), ')'];
  };
  const sections = SEVERITIES.map((severity): md.Blocks => {
    const findings = ofSeverity(card.findings, severity);
    const brief = (each: Finding) =>
      md.paragraph(`[${nameOf(each)}] `, md.message(each.message), placeOf(each));
    const full = (each: Finding) => violation(each, nameOf(each), placeOf(each), labels);
    return [
      md.heading(2, labels.violations[severity]),
      findings.length === 0 && md.paragraph(labels.none),
      severity === 'info' ? md.list(findings.map(brief)) : findings.map(full),
    ];
  });
  const waived = card.waived.map((each) =>
    md.paragraph(md.message(each.title), placeOf(each), labels.separator, each.reason),
  );

  return md.blocks(
    md.heading(1, labels.title),
    header(skill, card, rubric, language, labels),
    md.heading(2, labels.dimensions),
    dimensionTable(card, labels),
    cappedDimensions(card, rubric, labels),
    sections,
    waived.length > 0 && [md.heading(2, labels.waived), md.list(waived)],
    unassessed(card, rubric, language, labels),
    md.paragraph(md.emphasis(md.message(labels.credit))),
  );
};

function header(
  { path }: SkillResult,
  card: Scorecard,
  { grades }: Rubric,
  language: string,
  labels: Labels,
): md.Blocks {
  const grade = grades.find(({ name }) => name === card.grade);
  const { name = card.grade, meaning: usual } = grade?.translations?.[language] ?? grade ?? {};
  // One critical violation costs only 5 points of the mean. The lowest grade already asks for more.
  const isBlocked = grade !== grades.at(-1) && hasError(card);
  const meaning = isBlocked ? labels.blocked : usual;
  const field = (label: string, ...value: md.Inline[]) =>
    md.paragraph(md.strong(label), labels.separator, value);
  return md.list([
    field(labels.target, md.code(path)),
    field(labels.score, `${card.score}/${card.max} (${name})`, meaning && [' — ', meaning]),
    field(labels.scoredAt, localTime(new Date())),
  ]);
}

/** As in 2026-04-15 09:30. */
function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function dimensionTable(card: Scorecard, labels: Labels): md.Blocks {
  const { dimensions } = card;
  const rows = dimensions.map((each, index) => [
    index + 1,
    each.name,
    [each.score ?? labels.notAssessed, each.estimated && ` (${labels.estimated})`],
    ...SEVERITIES.map((severity) => ofSeverity(findingsIn(each, card), severity).length),
  ]);
  return [
    md.table(labels.columns, rows),
    dimensions.some(({ estimated }) => estimated) && md.paragraph(labels.estimate),
  ];
}

function cappedDimensions(card: Scorecard, rubric: Rubric, { held }: Labels): md.Blocks {
  const byFinding = groupBy(card.dimensions, (each) => cappingFinding(each, card, rubric));
  return [...byFinding].map(([finding, dimensions]) => {
    if (!finding || !held) return false;
    const names = dimensions.map(({ name }) => name).join(' / ');
    return md.paragraph(md.message(fill(held, { dimensions: names, rule: finding.title })));
  });
}

function unassessed(card: Scorecard, rubric: Rubric, language: string, labels: Labels): md.Blocks {
  const titles = rubric.criteria
    .filter(({ id }) => Object.hasOwn(card.notAssessed, id))
    .map((criterion) => (criterion.translations?.[language] ?? criterion).title);
  if (titles.length === 0) return [];
  const summary = fill(labels.provisional, { assessed: card.assessed, criteria: card.criteria });
  return [md.heading(2, labels.notAssessed), md.paragraph(summary), md.messageList(titles)];
}

/** A critical or warn violation: its evidence, its reason, and before and after. */
function violation(
  finding: Finding,
  dimension: string,
  place: md.Inline,
  labels: Labels,
): md.Blocks {
  const { title, message, why, advice, fix, evidence } = finding;
  const before = quotedLines(finding);
  const after = fix
    ? fix.text || labels.deleted
    : `${labels.guidance}${labels.separator}${advice ?? title}`;
  // Where the evidence is only the start of the quoted lines, the lines say more.
  const quoted = evidence && !before?.trimStart().startsWith(evidence) ? evidence : before;
  return [
    md.heading(3, md.message(title), ' ', md.code(`[${labels.dimension}: ${dimension}]`)),
    md.paragraph(md.strong(labels.evidence), place, labels.separator.trim()),
    md.blockquote(quoted ? md.codeBlock(quoted) : md.paragraph(labels.absent)),
    md.paragraph(
      md.strong(labels.reason),
      labels.separator,
      md.message(`${why}${why.endsWith('。') ? '' : ' '}${message}`),
    ),
    md.paragraph(md.strong(labels.rewrite), labels.separator.trim()),
    md.codeBlock([before ?? labels.absent, '---', after].join('\n')),
  ];
}

function quotedLines({ excerpt, line = 0, endLine = line }: Finding): string | undefined {
  if (!excerpt?.some((each) => each.trim())) return undefined;
  return [...excerpt, ...(endLine - line >= excerpt.length ? ['…'] : [])].join('\n');
}
