import type { Report } from '../../review/report.js';
import { formatNumber, listOf } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { agentPromptPart } from './agent-prompt.js';
import { alreadyTherePart } from './already-there.js';
import { columnsOf } from './columns.js';
import { renderContext, type RenderContext, type ScorecardOptions } from './context.js';
import { effectsPart } from './effects.js';
import { assemble, fitParts, partOf, pieceOf, sizeOf, type Part } from './fit.js';
import { freshPart, minorPart, toPassPart } from './lists.js';
import {
  footerOf,
  listingBlocks,
  notesPart,
  removedPart,
  skippedPart,
  verdictHeading,
} from './notes.js';
import { rowsPart, type Rows } from './rows.js';
import { defectsPart, foldsPart, wholeSkillsPart } from './skills.js';
import { triage } from './triage.js';

interface CommentParts extends Rows {
  verdict: md.Blocks;
  /** Comes before the table. */
  overview?: md.Blocks;
}

const UNFOLDED_ROWS = 25;
const NOTHING_CHANGED = 'Passed: no skill is changed any more';

/** The pull request's comment, which is also its job summary and its check run's text. */
export function renderScorecard(report: Report, options: ScorecardOptions): string {
  const context = renderContext(report, options);
  const isEmpty =
    [report.skills, report.removed, report.skipped, report.findings].flat().length === 0;
  return composeComment(context, {
    verdict: verdictHeading(context, isEmpty && options.isComment ? NOTHING_CHANGED : undefined),
    columns: columnsOf(context),
    unfoldedRows: UNFOLDED_ROWS,
  });
}

/** A scorecard within the context's bytes. */
export function composeComment(context: RenderContext, given: CommentParts): string {
  const sorted = triage(context);
  const parts = {
    notes: notesPart(context),
    overview: wholePart('overview', given.overview),
    rows: rowsPart(context, given),
    removed: removedPart(context),
    toPass: toPassPart(context, sorted),
    effects: effectsPart(context),
    listings: wholePart('listing budget', listingBlocks(context.report)),
    fresh: freshPart(context, sorted),
    defects: defectsPart(context),
    wholeSkills: wholeSkillsPart(context, sorted),
    agentPrompt: agentPromptPart(context, sorted),
    folds: foldsPart(context),
    minor: minorPart(context, sorted),
    alreadyThere: alreadyTherePart(context, sorted),
    skipped: skippedPart(context),
  };
  const inOrder = Object.values(parts);
  const [verdict, footer] = [pieceOf(given.verdict), pieceOf(footerOf(context))];
  const longestNotice = pieceOf(noticeOf(context, inOrder, () => 0));
  const room = context.maxBytes - sizeOf([verdict, longestNotice, footer]);

  // These get room before the others, which get it in the order in which they stand.
  const first = [parts.overview, parts.rows, parts.toPass];
  const fitted = fitParts([...new Set([...first, ...inOrder])], Math.max(0, room));
  const notice = pieceOf(noticeOf(context, inOrder, (part) => fitted.get(part)?.count ?? 0));
  const pieces = [verdict, ...inOrder.flatMap((part) => fitted.get(part) ?? []), notice, footer];
  const choices = [pieces, [verdict, notice], [verdict]];
  return assemble(choices.find((choice) => sizeOf(choice) <= context.maxBytes + 1) ?? []);
}

/** The findings about the repository, for a report that shows its skills in another way. */
export function repositoryFindingsOf(context: RenderContext): md.Blocks {
  const own = { ...context, report: { ...context.report, skills: [] } };
  const sorted = triage(own);
  return [toPassPart, freshPart, minorPart, alreadyTherePart]
    .map((part) => part(own, sorted))
    .map(({ entries, render }) => entries > 0 && render(entries));
}

function wholePart(name: string, content: md.Blocks): Part {
  return partOf(name, md.blocks(content).length > 0 ? [content] : [], (shown) => shown);
}

function noticeOf(
  { detailsUrl }: RenderContext,
  parts: readonly Part[],
  shownOf: (part: Part) => number,
): md.Blocks {
  const omissions = parts
    .filter((part) => shownOf(part) < part.entries)
    .map((part) => {
      const { name, entries } = part;
      if (entries === 1) return `the ${name}`;
      return `${formatNumber(entries - shownOf(part))} of ${formatNumber(entries)} ${name}`;
    });
  if (omissions.length === 0) return [];
  const rest = detailsUrl ? ['the ', md.link(detailsUrl, 'job summary'), ' and the'] : 'the';
  return md.paragraph(
    md.strong('Shortened to fit, with failures first.'),
    ` Left out: ${listOf(omissions)}. See `,
    rest,
    ' JSON report.',
  );
}
