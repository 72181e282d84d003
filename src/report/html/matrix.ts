import { formatNumber, plural } from '../../util/text.js';
import { html, renderPage, withCode, type Markup } from './page.js';
import type {
  Behaviour,
  BehaviourReport,
  Cell,
  Row,
  ScenarioRun,
  RunOutcome,
  TraceStep,
  Trial,
} from '../../model/behaviour/behaviour.js';
import {
  categoryText,
  caveatsOf,
  describeMethod,
  LEGEND,
  notesAndUsage,
  outcomeText,
  passRateSummary,
  summaryRowsOf,
} from '../behaviour-phrases.js';

const TONES: Record<RunOutcome, string> = {
  pass: 'good',
  partial: 'fair',
  fail: 'bad',
  error: 'muted',
};
const STEPS: Record<TraceStep['kind'], string> = {
  reasoning: 'Reasoning',
  'tool-call': 'Tool call',
  'tool-result': 'Tool result',
  answer: 'Response',
};
const WORST_FIRST: RunOutcome[] = ['fail', 'partial', 'pass', 'error'];
const GRADERS = { model: 'model-graded', activation: 'observed', override: 'overridden' };

/** Every matrix of a report, with all its traces, as one page that loads nothing. */
export function renderBehaviourPage(report: BehaviourReport): string {
  const tested = report.skills.filter(({ behaviour }) => behaviour);
  const title = `Behaviour of ${tested.length === 1 ? (tested[0]?.name ?? '') : plural(tested.length, 'skill')}`;
  const sections = tested.map(
    ({ path, behaviour }, index) => behaviour && sectionOf(`s${index}`, path, behaviour),
  );
  return renderPage({
    title,
    body: html`<h1>${title}</h1>
      ${sections} ${notesAndUsage(report).map(mutedNote)}`,
    styles: new URL('./matrix.css', import.meta.url),
    scripts: [new URL('./matrix.browser.js', import.meta.url)],
  });
}

function sectionOf(prefix: string, path: string, behaviour: Behaviour): Markup {
  const { rows, agents, method } = behaviour;
  const idOf = (row: number, column: number) => `${prefix}-${row}-${column}`;
  const body = rows.map(
    (row, index) =>
      html`<tr>
        <th scope="row">
          ${row.scenario.id} ${row.change && html`<span class="fair">${row.change}</span>`}
          <small>${categoryText(row)}</small>
        </th>
        ${row.cells.map((cell, column) => html`<td>${buttonOf(idOf(index, column), cell)}</td>`)}
      </tr>`,
  );
  const figures = summaryRowsOf(behaviour).map(
    ({ label, values }) =>
      html`<tr>
        <th scope="row">${label}</th>
        ${values.map((value) => html`<td>${value}</td>`)}
      </tr>`,
  );
  const traces = rows.map((row, index) =>
    row.cells.map((cell, column) => tracesOf(idOf(index, column), row, cell)),
  );
  return html`<section>
    <h2><code>${path}</code>: ${passRateSummary(behaviour)}</h2>
    ${caveatsOf(behaviour).map((caveat) => html`<p class="fair">${withCode(caveat)}</p>`)}
    <p class="legend muted">${LEGEND} Choose a cell to see its traces.</p>
    <div class="board">
      <div class="matrix">
        <table>
          <thead>
            <tr>
              <th scope="col">Scenario</th>
              ${agents.map(({ agent }) => html`<th scope="col">${agent}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${body}
          </tbody>
          <tfoot>
            ${figures}
          </tfoot>
        </table>
      </div>
      <div class="traces" role="region" aria-label="Traces" tabindex="0">
        <p class="hint muted">
          Hover over a cell or focus it to see its traces. Click to hold them.
        </p>
        ${traces}
      </div>
    </div>
    <footer>
      ${describeMethod(method).map(mutedNote)}
      <details>
        <summary>The agents’ system prompt</summary>
        ${block(method.prompt)}
      </details>
    </footer>
  </section>`;
}

function buttonOf(id: string, cell: Cell): Markup {
  const { outcome, withoutSkill } = cell;
  return html`<button class="${TONES[outcome]}" aria-controls="${id}" aria-pressed="false">
    ${outcomeText(cell)} ${withoutSkill && html`<small>(${outcomeText(withoutSkill)})</small>`}
  </button>`;
}

function tracesOf(id: string, { scenario }: Row, cell: Cell): Markup {
  const { prompt, expect, files, redFlag } = scenario;
  const expected = [...(redFlag ? [`Red flag: ${redFlag}`] : []), ...expect];
  return html`<article id="${id}" hidden>
    <button type="button" class="close">Close</button>
    <h3>${scenario.id} on ${cell.agent}</h3>
    <p class="outcome">
      <b class="${TONES[cell.outcome]}">${cell.outcome}</b>:
      ${withCode(decisiveFirst(cell)[0]?.run.reason ?? '')}
    </p>
    ${labelled('Request', prompt)} ${files.length > 0 && mutedNote(`Attached: ${files.join(', ')}`)}
    ${expected.length > 0 && labelled('Expected', expected.join('\n'))}
    ${cell.split && mutedNote('No outcome had a majority, so the cell is partial.')}
    ${runsOf(cell, '')} ${cell.withoutSkill && runsOf(cell.withoutSkill, ' without the skill')}
  </article>`;
}

/** The runs that gave a cell its outcome come first or, where none had a majority, the worst. */
function decisiveFirst({ outcome, split, runs }: Trial): { run: ScenarioRun; number: number }[] {
  const rankOf = (run: ScenarioRun) =>
    !split && run.outcome === outcome ? -1 : WORST_FIRST.indexOf(run.outcome);
  return runs
    .map((run, index) => ({ run, number: index + 1 }))
    .sort((left, right) => rankOf(left.run) - rankOf(right.run));
}

function runsOf(trial: Trial, suffix: string): Markup[] {
  return decisiveFirst(trial).map(({ run, number }) => runOf(`Run ${number}${suffix}`, run));
}

function runOf(title: string, run: ScenarioRun): Markup {
  const { outcome, gradedBy, reason, original, activated, trace } = run;
  const facts = [
    activated !== undefined && (activated ? 'loaded the skill' : 'did not load the skill'),
    plural(run.tokens, 'token'),
    `${formatNumber(run.milliseconds)} ms`,
    `trace \`${run.digest}\``,
  ];
  return html`<h4>
      ${title}: <span class="${TONES[outcome]}">${outcome}</span>
      ${gradedBy && html`<small>${GRADERS[gradedBy]}</small>`}
    </h4>
    <p>${withCode(reason)}</p>
    ${original && mutedNote(`Before the override, ${original.outcome}: ${original.reason}`)}
    ${mutedNote(facts.filter(Boolean).join(' · '))} ${trace.map(stepOf)}`;
}

function stepOf({ kind, text }: TraceStep): Markup {
  if (kind !== 'tool-result') return labelled(STEPS[kind], text);
  return html`<details>
    <summary>${STEPS[kind]}</summary>
    ${block(text)}
  </details>`;
}

function labelled(label: string, text: string): Markup {
  return html`<p class="label">${label}</p>
    ${block(text)}`;
}

function block(text: string): Markup {
  return html`<pre>${text}</pre>`;
}

function mutedNote(text: string): Markup {
  return html`<p class="muted">${withCode(text)}</p>`;
}
