import { namesOf, targetedAgents } from '../analysis/agents.js';
import type { Listing, Report } from '../review/report.js';
import { groupBy } from '../util/collections.js';
import { formatNumber, plural, quote } from '../util/text.js';

// The wording of listing budgets, which all formats share. Backticks mark code.

export const LISTING_TITLE = 'Listing budget';
export const LISTING_ADVICE =
  'Over its budget, an agent cuts descriptions short or leaves them out, and those skills are chosen less often. Shorten the descriptions, or install fewer skills together.';

const MOST_SHOWN = 10;
const LONGEST_PATH = 120;

/** The fullest listings, and how many more there are. Those of a single skill are left out. */
export function listingsShown({ listings }: Report, most = MOST_SHOWN) {
  const fullness = ({ budgets }: Listing) =>
    Math.max(...budgets.map(({ characters, budget }) => characters / budget));
  const sorted = listings
    .filter(({ skills }) => skills > 1)
    .sort((left, right) => fullness(right) - fullness(left));
  return {
    shown: sorted.slice(0, most),
    more: Math.max(0, sorted.length - most),
    isOver: sorted.some(({ budgets }) => budgets.some(({ over }) => over)),
  };
}

export function nameOfListing({ path, plugin }: Listing): string {
  if (plugin !== undefined) return `The plugin ${quote(plugin)}`;
  return path ? quote(`${path}/`, LONGEST_PATH) : 'The root folder';
}

/** Its totals, as "9,100 of 8,000 characters in Claude Code and Codex, over budget". */
export function totalsOf({ budgets }: Listing) {
  const alike = groupBy(budgets, ({ characters, budget, before }) =>
    [characters, budget, before].join(),
  );
  return [...alike.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const agents = namesOf(targetedAgents({ agents: [first, ...rest].map(({ agent }) => agent) }));
    const total = [first.before ?? [], first.characters].flat().map(formatNumber).join(' → ');
    const verdict = first.over ? ', over budget' : '';
    const text = `${total} of ${formatNumber(first.budget)} characters in ${agents}${verdict}`;
    return { ...first, text };
  });
}

export function describeListing(listing: Listing): string {
  const totals = totalsOf(listing).map(({ text }) => text);
  return `${nameOfListing(listing)}, ${plural(listing.skills, 'skill')}: ${totals.join('; ')}`;
}
