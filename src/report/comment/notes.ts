import type { Report } from '../../review/report.js';
import type { Skipped } from '../../skill/discover.js';
import { formatNumber, plural, truncate } from '../../util/text.js';
import { usageMessage } from '../behaviour-phrases.js';
import { describeListing, LISTING_ADVICE, LISTING_TITLE, listingsShown } from '../listings.js';
import * as md from '../markdown/nodes.js';
import { verdictMessage } from '../verdict.js';
import type { RenderContext } from './context.js';
import { listUpTo } from './findings.js';
import { partOf, type Part } from './fit.js';

const MOST_NOTE_CHARACTERS = 1000;
const MOST_REMOVED_UNFOLDED = 3;

export function verdictHeading(
  context: RenderContext,
  verdict = verdictMessage(context.report, context),
): md.Blocks {
  return md.heading(3, iconOf(context), ' ', md.message(verdict));
}

function iconOf({ report, overriddenBy }: RenderContext): string {
  if (!report.passed) return overriddenBy ? '⚠️' : '❌';
  return report.gate === 'off' ? 'ℹ️' : '✅';
}

/** What a reader must know about the run. */
export function notesPart({ report: { notes } }: RenderContext): Part {
  const noteOf = (note: string) => md.paragraph(md.message(truncate(note, MOST_NOTE_CHARACTERS)));
  return partOf('notes', notes, (shown) => md.blockquote(shown.map(noteOf)));
}

export function removedPart({ report: { removed } }: RenderContext): Part {
  const item = (path: string) => md.paragraph(md.code(path));
  return partOf('removed skills', removed, ({ length }) =>
    removed.length <= Math.min(length, MOST_REMOVED_UNFOLDED)
      ? md.paragraph('Removed: ', md.joined(removed.map(md.code)))
      : md.details(`${plural(removed.length, 'skill')} removed`, listUpTo(length, removed, item)),
  );
}

export function skippedPart({ report: { skipped } }: RenderContext): Part {
  const item = ({ path, reason }: Skipped) => md.paragraph(md.code(path), ': ', md.message(reason));
  return partOf('skipped skills', skipped, ({ length }) =>
    md.details(`${plural(skipped.length, 'skill')} skipped`, listUpTo(length, skipped, item)),
  );
}

/** The totals of descriptions against the agents' budgets. Nothing when the report has none. */
export function listingBlocks(report: Report): md.Blocks {
  const { shown, more, isOver } = listingsShown(report);
  if (shown.length === 0) return [];
  const items = shown.map((listing) => md.paragraph(md.message(describeListing(listing))));
  return [
    md.heading(4, LISTING_TITLE),
    md.list([...items, more > 0 && md.paragraph(`… and ${formatNumber(more)} smaller`)]),
    isOver && md.paragraph(LISTING_ADVICE),
  ];
}

export function footerOf({ report, commit, detailsUrl }: RenderContext): md.Blocks {
  const { gate, threshold, rubrics } = report;
  const rules = {
    threshold: `threshold ${threshold}`,
    regressions: `fails a regression, or a new skill below ${threshold}`,
    off: 'gate off',
  };
  const parts = [
    'skill-scorecard',
    ['rubric ', md.code(rubrics[0] ?? '')],
    rules[gate],
    commit && ['commit ', md.code(commit.slice(0, 7))],
    detailsUrl && md.link(detailsUrl, 'full report'),
  ];
  return [
    report.usage && md.paragraph(md.small(usageMessage(report.usage))),
    md.paragraph(md.small(md.joined(parts, ' · '))),
  ];
}
