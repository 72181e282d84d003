import { formatNumber, plural, truncate } from '../../util/text.js';
import { usageMessage } from '../behaviour-phrases.js';
import {
  blockquote,
  code,
  details,
  heading,
  joined,
  link,
  list,
  message,
  paragraph,
  small,
  type Blocks,
} from '../markdown/nodes.js';
import { verdictMessage } from '../verdict.js';
import { listUpTo } from './findings.js';
import { partOf, type Part } from './fit.js';
import type { RenderContext } from './context.js';
import type { Report } from '../../review/report.js';
import { describeListing, LISTING_ADVICE, LISTING_TITLE, listingsShown } from '../listings.js';
import type { Skipped } from '../../skill/discover.js';

const MOST_NOTE_CHARACTERS = 1000;
const MOST_REMOVED_UNFOLDED = 3;

export function verdictHeading(
  context: RenderContext,
  verdict = verdictMessage(context.report, context),
): Blocks {
  return heading(3, iconOf(context), ' ', message(verdict));
}

function iconOf({ report, overriddenBy }: RenderContext): string {
  if (!report.passed) return overriddenBy ? '⚠️' : '❌';
  return report.gate === 'off' ? 'ℹ️' : '✅';
}

/** What a reader must know about the run. */
export function notesPart({ report: { notes } }: RenderContext): Part {
  const noteOf = (note: string) => paragraph(message(truncate(note, MOST_NOTE_CHARACTERS)));
  return partOf('notes', notes, (shown) => blockquote(shown.map(noteOf)));
}

export function removedPart({ report: { removed } }: RenderContext): Part {
  const item = (path: string) => paragraph(code(path));
  return partOf('removed skills', removed, ({ length }) =>
    removed.length <= Math.min(length, MOST_REMOVED_UNFOLDED)
      ? paragraph('Removed: ', joined(removed.map(code)))
      : details(`${plural(removed.length, 'skill')} removed`, listUpTo(length, removed, item)),
  );
}

export function skippedPart({ report: { skipped } }: RenderContext): Part {
  const item = ({ path, reason }: Skipped) => paragraph(code(path), ': ', message(reason));
  return partOf('skipped skills', skipped, ({ length }) =>
    details(`${plural(skipped.length, 'skill')} skipped`, listUpTo(length, skipped, item)),
  );
}

/** The totals of descriptions against the agents' budgets. Nothing when the report has none. */
export function listingBlocks(report: Report): Blocks {
  const { shown, more, isOver } = listingsShown(report);
  if (shown.length === 0) return [];
  const items = shown.map((listing) => paragraph(message(describeListing(listing))));
  return [
    heading(4, LISTING_TITLE),
    list([...items, more > 0 && paragraph(`… and ${formatNumber(more)} smaller`)]),
    isOver && paragraph(LISTING_ADVICE),
  ];
}

export function footerOf({ report, commit, detailsUrl }: RenderContext): Blocks {
  const { gate, threshold, rubrics } = report;
  const rules = {
    threshold: `threshold ${threshold}`,
    regressions: `fails a regression, or a new skill below ${threshold}`,
    off: 'gate off',
  };
  const parts = [
    'skill-scorecard',
    ['rubric ', code(rubrics[0] ?? '')],
    rules[gate],
    commit && ['commit ', code(commit.slice(0, 7))],
    detailsUrl && link(detailsUrl, 'full report'),
  ];
  return [
    report.usage && paragraph(small(usageMessage(report.usage))),
    paragraph(small(joined(parts, ' · '))),
  ];
}
