import type { Rubric } from '../../rubric/rubric.js';
import { plural } from '../../util/text.js';
import type { Report } from '../../review/report.js';
import { distributionOf } from '../../review/queries.js';
import { verdictMessage } from '../verdict.js';
import { catalogueData } from './catalogue-data.js';
import { overview } from './catalogue-overview.js';
import { html, renderPage, withCode, type Content } from './page.js';
import { sum } from '../../util/collections.js';

/** Each is sorted by the row's field of that name. Numbers are aligned right. */
const COLUMNS = [
  { key: 'name', label: 'Skill' },
  { key: 'score', label: 'Grade' },
  { key: 'errors', label: 'Errors', isNumber: true },
  { key: 'warnings', label: 'Warnings', isNumber: true },
  { key: 'always', label: 'Tokens always', isNumber: true },
  { key: 'onTrigger', label: 'Tokens on trigger', isNumber: true },
  { key: 'onDemand', label: 'Tokens on demand', isNumber: true },
  { key: 'competing', label: 'Competes with', isNumber: true },
  { key: 'gate', label: 'Gate' },
];

/** A whole repository's skills on one page. */
export function renderCatalogue(report: Report, rubrics: readonly Rubric[]): string {
  const always = sum(report.skills.map(({ tokens }) => tokens.always));
  const gate = report.gate === 'off' ? 'gate off' : `threshold ${report.threshold}`;
  const body = html`<header>
      <h1>Skill scorecard</h1>
      <p class="verdict ${report.passed ? 'good' : 'bad'}">${withCode(verdictMessage(report))}</p>
      <p class="muted">
        Rubric <code>${report.rubrics[0]}</code>, ${gate}. Token counts are estimates; names and
        descriptions together put about ${plural(always, 'token')} into every conversation.
      </p>
      ${report.notes.map((note) => html`<p class="note">${withCode(note)}</p>`)}
    </header>
    <main>${overview(report, rubrics)} ${skillTable(report, rubrics)} ${unscored(report)}</main>`;
  return renderPage({
    title: 'Skill scorecard',
    body,
    styles: new URL('./catalogue.css', import.meta.url),
    scripts: [
      new URL('./address.browser.js', import.meta.url),
      new URL('./details.browser.js', import.meta.url),
      new URL('./catalogue.browser.js', import.meta.url),
    ],
    data: catalogueData(report),
  });
}

function skillTable(report: Report, rubrics: readonly Rubric[]): Content {
  const grades = distributionOf(report, rubrics).map(
    ({ grade }) => html`<option value="${grade}">${grade}</option>`,
  );
  const headers = COLUMNS.map(
    ({ key, label, isNumber }) =>
      html`<th scope="col" data-key="${key}" class="${isNumber && 'number'}">
        <button type="button">${label}</button>
      </th>`,
  );
  return html`<h2 id="skills-title">Skills</h2>
    <noscript><p>The table of skills needs JavaScript.</p></noscript>
    <div id="filters" role="search">
      <span
        ><label for="search">Search</label>
        <input id="search" type="search" placeholder="Name, path or rule" autocomplete="off"
      /></span>
      <span
        ><label for="grade">Grade</label>
        <select id="grade" autocomplete="off">
          <option value="">All</option>
          ${grades}
        </select></span
      >
      <span
        ><label for="show">Show</label>
        <select id="show" autocomplete="off">
          <option value="">All skills</option>
          <option value="failing">Failing the gate</option>
          <option value="faulty">With errors or warnings</option>
          <option value="competing">Competing with another</option>
        </select></span
      >
      <span
        ><label for="group">Group</label>
        <select id="group" autocomplete="off">
          <option value="">No</option>
          <option value="plugin">By plugin</option>
        </select></span
      >
      <button id="rule" type="button" hidden></button>
      <span id="count" class="muted" role="status"></span>
    </div>
    <table id="skills" aria-labelledby="skills-title">
      <thead>
        <tr>
          ${headers}
        </tr>
      </thead>
      <tbody></tbody>
    </table>
    <p><button id="more" type="button" hidden>Show more</button></p>`;
}

function unscored({ removed, skipped }: Report): Content {
  const items = [...removed.map((path) => ({ path, reason: 'removed' })), ...skipped].map(
    ({ path, reason }) => html`<li><code>${path}</code>: ${withCode(reason)}</li>`,
  );
  if (items.length === 0) return '';
  return html`<details>
    <summary>${plural(items.length, 'skill')} not scored</summary>
    <ul>
      ${items}
    </ul>
  </details>`;
}
