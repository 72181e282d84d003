export const id = 197;
export const ids = [197];
export const modules = {

/***/ 50197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBehaviourPage: () => (/* binding */ renderBehaviourPage)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63159);
/* harmony import */ var _behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50102);



const TONES = {
    pass: 'good',
    partial: 'fair',
    fail: 'bad',
    error: 'muted',
};
const STEPS = {
    reasoning: 'Reasoning',
    'tool-call': 'Tool call',
    'tool-result': 'Tool result',
    answer: 'Response',
};
const WORST_FIRST = ['fail', 'partial', 'pass', 'error'];
const GRADERS = { model: 'model-graded', activation: 'observed', override: 'overridden' };
/** Every matrix of a report, with all its traces, as one page that loads nothing. */
function renderBehaviourPage(report) {
    const tested = report.skills.filter(({ behaviour }) => behaviour);
    const title = `Behaviour of ${tested.length === 1 ? (tested[0]?.name ?? '') : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tested.length, 'skill')}`;
    const sections = tested.map(({ path, behaviour }, index) => behaviour && sectionOf(`s${index}`, path, behaviour));
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPage */ .Cf)({
        title,
        body: (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<h1>${title}</h1>
      ${sections} ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .notesAndUsage */ .mB)(report).map(mutedNote)}`,
        styles: __webpack_require__.ab + "matrix.css",
        scripts: [__webpack_require__.ab + "matrix.browser.js"],
    });
}
function sectionOf(prefix, path, behaviour) {
    const { rows, agents, method } = behaviour;
    const idOf = (row, column) => `${prefix}-${row}-${column}`;
    const body = rows.map((row, index) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<tr>
        <th scope="row">
          ${row.scenario.id} ${row.change && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<span class="fair">${row.change}</span>`}
          <small>${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .categoryText */ .O1)(row)}</small>
        </th>
        ${row.cells.map((cell, column) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<td>${buttonOf(idOf(index, column), cell)}</td>`)}
      </tr>`);
    const figures = (0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryRowsOf */ .VL)(behaviour).map(({ label, values }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<tr>
        <th scope="row">${label}</th>
        ${values.map((value) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<td>${value}</td>`)}
      </tr>`);
    const traces = rows.map((row, index) => row.cells.map((cell, column) => tracesOf(idOf(index, column), row, cell)));
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<section>
    <h2><code>${path}</code>: ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .passRateSummary */ .aZ)(behaviour)}</h2>
    ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .caveatsOf */ .Vt)(behaviour).map((caveat) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="fair">${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(caveat)}</p>`)}
    <p class="legend muted">${_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .LEGEND */ .Ix} Choose a cell to see its traces.</p>
    <div class="board">
      <div class="matrix">
        <table>
          <thead>
            <tr>
              <th scope="col">Scenario</th>
              ${agents.map(({ agent }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<th scope="col">${agent}</th>`)}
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
      ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMethod */ .tK)(method).map(mutedNote)}
      <details>
        <summary>The agents’ system prompt</summary>
        ${block(method.prompt)}
      </details>
    </footer>
  </section>`;
}
function buttonOf(id, cell) {
    const { outcome, withoutSkill } = cell;
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<button class="${TONES[outcome]}" aria-controls="${id}" aria-pressed="false">
    ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeText */ .EL)(cell)} ${withoutSkill && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<small>(${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeText */ .EL)(withoutSkill)})</small>`}
  </button>`;
}
function tracesOf(id, { scenario }, cell) {
    const { prompt, expect, files, redFlag } = scenario;
    const expected = [...(redFlag ? [`Red flag: ${redFlag}`] : []), ...expect];
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<article id="${id}" hidden>
    <button type="button" class="close">Close</button>
    <h3>${scenario.id} on ${cell.agent}</h3>
    <p class="outcome">
      <b class="${TONES[cell.outcome]}">${cell.outcome}</b>:
      ${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(decisiveFirst(cell)[0]?.run.reason ?? '')}
    </p>
    ${labelled('Request', prompt)} ${files.length > 0 && mutedNote(`Attached: ${files.join(', ')}`)}
    ${expected.length > 0 && labelled('Expected', expected.join('\n'))}
    ${cell.split && mutedNote('No outcome had a majority, so the cell is partial.')}
    ${runsOf(cell, '')} ${cell.withoutSkill && runsOf(cell.withoutSkill, ' without the skill')}
  </article>`;
}
/** The runs that gave a cell its outcome come first or, where none had a majority, the worst. */
function decisiveFirst({ outcome, split, runs }) {
    const rankOf = (run) => !split && run.outcome === outcome ? -1 : WORST_FIRST.indexOf(run.outcome);
    return runs
        .map((run, index) => ({ run, number: index + 1 }))
        .sort((left, right) => rankOf(left.run) - rankOf(right.run));
}
function runsOf(trial, suffix) {
    return decisiveFirst(trial).map(({ run, number }) => runOf(`Run ${number}${suffix}`, run));
}
function runOf(title, run) {
    const { outcome, gradedBy, reason, original, activated, trace } = run;
    const facts = [
        activated !== undefined && (activated ? 'loaded the skill' : 'did not load the skill'),
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(run.tokens, 'token'),
        `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(run.milliseconds)} ms`,
        `trace \`${run.digest}\``,
    ];
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<h4>
      ${title}: <span class="${TONES[outcome]}">${outcome}</span>
      ${gradedBy && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<small>${GRADERS[gradedBy]}</small>`}
    </h4>
    <p>${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(reason)}</p>
    ${original && mutedNote(`Before the override, ${original.outcome}: ${original.reason}`)}
    ${mutedNote(facts.filter(Boolean).join(' · '))} ${trace.map(stepOf)}`;
}
function stepOf({ kind, text }) {
    if (kind !== 'tool-result')
        return labelled(STEPS[kind], text);
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<details>
    <summary>${STEPS[kind]}</summary>
    ${block(text)}
  </details>`;
}
function labelled(label, text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="label">${label}</p>
    ${block(text)}`;
}
function block(text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<pre>${text}</pre>`;
}
function mutedNote(text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="muted">${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(text)}</p>`;
}


/***/ }),

/***/ 63159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ renderPage),
/* harmony export */   SM: () => (/* binding */ withCode),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51822);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64792);




/** A template whose values are text, in an element or a quoted attribute, unless they are Markup. */
function html(parts, ...values) {
    return { markup: parts.map((part, index) => part + markupOf(values[index])).join('') };
}
/** Text in which backticks mark code, such as a finding's message. */
function withCode(text) {
    return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .spansOf */ .Ly)(text).map(({ value, isCode }) => (isCode ? html `<code>${value}</code>` : value));
}
const IMPORTS = /^import \{[\w\s,]+\} from '[^']+';$/gm;
/** One self-contained page, whose policy lets it load nothing and send nothing. */
function renderPage({ title, body, styles, scripts, data }) {
    const css = read(__webpack_require__.ab + "page.css") + read(styles);
    const code = scripts.map(read).join('\n').replace(IMPORTS, '');
    const policy = [
        "default-src 'none'",
        `style-src ${hashOf(css)}`,
        `script-src ${hashOf(code)}`,
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
    const json = data !== undefined && (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertJson */ .nl)(data, 0).replaceAll('<', '\\u003c');
    return [
        '<!doctype html>',
        '<html lang="en">',
        '<head>',
        '<meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        `<title>${markupOf(title)}</title>`,
        `<style>${css}</style>`,
        '</head>',
        '<body>',
        body.markup,
        ...(json ? [`<script type="application/json" id="data">${json}</script>`] : []),
        `<script type="module">${code}</script>`,
        '</body>',
        '</html>\n',
    ].join('\n');
}
function markupOf(content) {
    if (typeof content === 'number')
        return String(content);
    if (!content)
        return '';
    if (typeof content !== 'string') {
        return 'markup' in content ? content.markup : content.map(markupOf).join('');
    }
    // The page may be printed to a runner's log, where `::` and `##[` are commands.
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeHtml */ .ZD)(content.split(/\r?\n/).map(_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK).join('\n'))
        .replaceAll('::', '&#58;:')
        .replaceAll('[', '&#91;');
}
// A browser hashes the text after turning CRLF into LF, and git may have checked out either.
function read(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8').replaceAll('\r\n', '\n');
}
function hashOf(text) {
    return `'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', text, 'base64')}'`;
}


/***/ })

};
