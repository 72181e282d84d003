import { distributionOf } from '../../review/queries.js';
import type { Listing, Report } from '../../review/report.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { Finding } from '../../rubric/scorecard.js';
import { groupBy } from '../../util/collections.js';
import { compareText, formatNumber, plural } from '../../util/text.js';
import {
  LISTING_ADVICE,
  LISTING_TITLE,
  listingsShown,
  nameOfListing,
  totalsOf,
} from '../listings.js';
import { countsOf, locationOf } from '../phrases.js';
import { countedFindings } from './catalogue-data.js';
import { html, withCode, type Content, type Markup } from './page.js';
import { bySeverity } from '../../rubric/verify-fixes.js';

const MOST_UNFOLDED = 3;

/** What the catalogue says of the repository as a whole, above the table of skills. */
export function overview(report: Report, rubrics: readonly Rubric[]): Content {
  return html`${repositoryFindings(report)}
    <div class="overview">
      <div>${distribution(report, rubrics)} ${listings(report)}</div>
      <div>${rules(report)}</div>
    </div>`;
}

function foldedList(className: string, items: readonly Markup[]): Content {
  const rest = items.slice(MOST_UNFOLDED);
  const folded = html`<details>
    <summary>${formatNumber(rest.length)} more</summary>
    <ul class="${className}">
      ${rest}
    </ul>
  </details>`;
  return html`<ul class="${className}">
      ${items.slice(0, MOST_UNFOLDED)}
    </ul>
    ${rest.length > 0 && folded}`;
}

function repositoryFindings({ findings, waived }: Report): Content {
  if (findings.length + waived.length === 0) return '';
  const item = (finding: Finding, remark = finding.why) =>
    html`<li class="${finding.severity}">
      <p><b class="severity">${finding.severity}</b> ${withCode(finding.message)}</p>
      <p class="muted place">${locationOf(finding)} · ${finding.rule} · ${withCode(remark)}</p>
    </li>`;
  const items = [
    ...findings.map((finding) => item(finding)),
    ...waived.map((finding) => item(finding, `Waived: ${finding.reason}`)),
  ];
  const counts = [
    ...countsOf(findings),
    waived.length > 0 && `${formatNumber(waived.length)} waived`,
  ];
  return html`<section id="repository">
    <h2>The repository <small class="muted">${counts.filter(Boolean).join(', ')}</small></h2>
    ${foldedList('findings', items)}
  </section>`;
}

function distribution(report: Report, rubrics: readonly Rubric[]): Content {
  const grades = distributionOf(report, rubrics);
  const most = Math.max(1, ...grades.map(({ count }) => count));
  const rows = grades.map(
    ({ grade, count }) =>
      html`<tr>
        <th scope="row">${grade}</th>
        <td class="number">${formatNumber(count)}</td>
        <td><progress aria-hidden="true" max="${most}" value="${count}"></progress></td>
      </tr>`,
  );
  return html`<h2 id="grades">Grade distribution</h2>
    <table class="distribution" aria-labelledby="grades">
      ${rows}
    </table>`;
}

function listings(report: Report): Content {
  const { shown, isOver } = listingsShown(report, Infinity);
  if (shown.length === 0) return '';
  return html`<section id="listings">
    <h2>${LISTING_TITLE}</h2>
    ${foldedList('listings', shown.map(listingItem))}
    ${isOver && html`<p class="muted place">${LISTING_ADVICE}</p>`}
  </section>`;
}

function listingItem(listing: Listing): Markup {
  const totals = totalsOf(listing).map(
    ({ text, characters, budget, over }) =>
      html`<div class="place ${over ? 'bad' : 'muted'}">
        ${text} <progress aria-hidden="true" max="${budget}" value="${characters}"></progress>
      </div>`,
  );
  return html`<li>
    ${withCode(nameOfListing(listing))}, ${plural(listing.skills, 'skill')} ${totals}
  </li>`;
}

/** The gravest first, and then those that most skills break. */
function ruleCountsOf({ skills }: Report) {
  const found = skills.flatMap((skill) =>
    countedFindings(skill).map((finding) => ({ skill, finding })),
  );

  return [...groupBy(found, ({ finding }) => finding.rule)]
    .map(([rule, own]) => ({
      rule,
      gravest: own
        .map(({ finding }) => finding)
        .reduce((left, right) => (bySeverity(right, left) < 0 ? right : left)),
      findings: own.length,
      skills: new Set(own.map(({ skill }) => skill)).size,
    }))
    .sort(
      (left, right) =>
        bySeverity(left.gravest, right.gravest) ||
        right.skills - left.skills ||
        compareText(left.rule, right.rule),
    );
}

function rules(report: Report): Content {
  const rows = ruleCountsOf(report).map(
    ({ rule, gravest, findings, skills }) =>
      html`<tr class="${gravest.severity}">
        <th scope="row">
          <button type="button" class="link" value="${rule}" aria-pressed="false">${rule}</button>
          <div class="muted place">
            <b class="severity">${gravest.severity}</b> ${withCode(gravest.title)}
          </div>
        </th>
        <td class="number">${formatNumber(skills)}</td>
        <td class="number">${formatNumber(findings)}</td>
      </tr>`,
  );
  if (rows.length === 0) return '';
  return html`<h2 id="rules-title">
      Rules
      <small class="muted"
        >${formatNumber(rows.length)} with findings; choose one to see its skills</small
      >
    </h2>
    <div id="rules">
      <table aria-labelledby="rules-title">
        <thead>
          <tr>
            <th scope="col">Rule</th>
            <th scope="col" class="number">Skills</th>
            <th scope="col" class="number">Findings</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`;
}
