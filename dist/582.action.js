export const id = 582;
export const ids = [582];
export const modules = {

/***/ 1582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderBehaviourPage: () => (/* binding */ renderBehaviourPage)
});

// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
// EXTERNAL MODULE: ./src/report/html/escape.ts
var html_escape = __webpack_require__(9175);
;// CONCATENATED MODULE: ./src/report/html/page.ts




/** A template whose values are text, in an element or a quoted attribute, unless they are Markup. */
function html(parts, ...values) {
    return { markup: parts.map((part, index) => part + markupOf(values[index])).join('') };
}
/** One self-contained page, whose policy lets it load nothing and send nothing. */
function renderPage({ title, body, styles, script, data }) {
    const css = read(__webpack_require__.ab + "page.css") + read(styles);
    const code = script && read(script);
    const policy = [
        "default-src 'none'",
        `style-src ${hashOf(css)}`,
        `script-src ${code ? hashOf(code) : "'none'"}`,
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
    const json = data !== undefined && (0,inert/* inertJson */.nl)(data, 0).replaceAll('<', '\\u003c');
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
        ...(code ? [`<script type="module">${code}</script>`] : []),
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
    return (0,html_escape/* escapeHtml */.Z)(content.split(/\r?\n/).map(inert/* visible */.RK).join('\n'))
        .replaceAll('::', '&#58;:')
        .replaceAll('[', '&#91;');
}
// A browser hashes the text after turning CRLF into LF, and git may have checked out either.
function read(file) {
    return (0,external_node_fs_.readFileSync)(file, 'utf8').replaceAll('\r\n', '\n');
}
function hashOf(text) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
}

// EXTERNAL MODULE: ./src/report/spans.ts
var spans = __webpack_require__(1375);
// EXTERNAL MODULE: ./src/report/behaviour/wording.ts
var wording = __webpack_require__(278);
;// CONCATENATED MODULE: ./src/report/behaviour/page.ts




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
const GRADERS = { model: 'model-graded', activation: 'observed', override: 'overridden' };
/** Every matrix of a report, with all its traces, as one page that loads nothing. */
function renderBehaviourPage({ skills, notes, usage }) {
    const tested = skills.filter(({ behaviour }) => behaviour);
    const title = `Behaviour of ${tested.length === 1 ? (tested[0]?.name ?? '') : (0,src_text/* plural */.LS)(tested.length, 'skill')}`;
    const sections = tested.map(({ path, behaviour }, index) => behaviour && sectionOf(`s${index}`, path, behaviour));
    return renderPage({
        title,
        body: html `<h1>${title}</h1>
      ${sections} ${[...notes, ...(usage ? [(0,wording/* usageMessage */.XI)(usage)] : [])].map(aside)}`,
        styles: __webpack_require__.ab + "matrix.css",
        script: __webpack_require__.ab + "matrix.browser.js",
    });
}
function sectionOf(prefix, path, behaviour) {
    const { rows, agents, method } = behaviour;
    const idOf = (row, column) => `${prefix}-${row}-${column}`;
    const body = rows.map((row, index) => html `<tr>
        <th scope="row">
          ${row.scenario.id} ${row.change && html `<span class="fair">${row.change}</span>`}
          <small>${(0,wording/* categoryOf */.Qd)(row)}</small>
        </th>
        ${row.cells.map((cell, column) => html `<td>${buttonOf(idOf(index, column), cell)}</td>`)}
      </tr>`);
    const figures = (0,wording/* figuresOf */.h5)(behaviour).map(({ label, values }) => html `<tr>
        <th scope="row">${label}</th>
        ${values.map((value) => html `<td>${value}</td>`)}
      </tr>`);
    const traces = rows.map((row, index) => row.cells.map((cell, column) => tracesOf(idOf(index, column), row, cell)));
    return html `<section>
    <h2><code>${path}</code>: ${(0,wording/* rangeOf */.be)(behaviour)}</h2>
    ${(0,wording/* caveatsOf */.Vt)(behaviour).map((caveat) => html `<p class="fair">${sentence(caveat)}</p>`)}
    <div class="board">
      <div class="matrix">
        <table>
          <thead>
            <tr>
              <th scope="col">Scenario</th>
              ${agents.map(({ agent }) => html `<th scope="col">${agent}</th>`)}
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
      ${[wording/* LEGEND */.Ix, ...(0,wording/* methodOf */.NY)(method)].map(aside)}
      <details>
        <summary>The agents’ system prompt</summary>
        ${block(method.prompt)}
      </details>
    </footer>
  </section>`;
}
function buttonOf(id, cell) {
    const { outcome, withoutSkill } = cell;
    return html `<button class="${TONES[outcome]}" aria-controls="${id}" aria-pressed="false">
    ${(0,wording/* outcomeOf */.sG)(cell)} ${withoutSkill && html `<small>(${(0,wording/* outcomeOf */.sG)(withoutSkill)})</small>`}
  </button>`;
}
function tracesOf(id, { scenario }, cell) {
    const { prompt, expect, files, redFlag } = scenario;
    const expected = [...(redFlag ? [`Red flag: ${redFlag}`] : []), ...expect];
    return html `<article id="${id}" hidden>
    <h3>${scenario.id} on ${cell.agent}</h3>
    ${labelled('Request', prompt)} ${files.length > 0 && aside(`Attached: ${files.join(', ')}`)}
    ${expected.length > 0 && labelled('Expected', expected.join('\n'))}
    ${cell.split && aside('No outcome had a majority, so the cell is partial.')}
    ${cell.runs.map((run, index) => runOf(`Run ${index + 1}`, run))}
    ${cell.withoutSkill?.runs.map((run, index) => runOf(`Run ${index + 1} without the skill`, run))}
  </article>`;
}
function runOf(title, run) {
    const { outcome, gradedBy, reason, original, activated, trace } = run;
    const facts = [
        activated !== undefined && (activated ? 'loaded the skill' : 'did not load the skill'),
        (0,src_text/* plural */.LS)(run.tokens, 'token'),
        `${(0,src_text/* formatNumber */.ZV)(run.milliseconds)} ms`,
        `trace \`${run.digest}\``,
    ];
    return html `<h4>
      ${title}: <span class="${TONES[outcome]}">${outcome}</span>
      ${gradedBy && html `<small>${GRADERS[gradedBy]}</small>`}
    </h4>
    <p>${sentence(reason)}</p>
    ${original && aside(`Before the override, ${original.outcome}: ${original.reason}`)}
    ${aside(facts.filter(Boolean).join(' · '))} ${trace.map(stepOf)}`;
}
function stepOf({ kind, text }) {
    if (kind !== 'tool-result')
        return labelled(STEPS[kind], text);
    return html `<details>
    <summary>${STEPS[kind]}</summary>
    ${block(text)}
  </details>`;
}
function labelled(label, text) {
    return html `<p class="label">${label}</p>
    ${block(text)}`;
}
function block(text) {
    return html `<pre>${text}</pre>`;
}
function aside(text) {
    return html `<p class="muted">${sentence(text)}</p>`;
}
function sentence(text) {
    return (0,spans/* spansOf */.L)(text).map(({ value, isCode }) => (isCode ? html `<code>${value}</code>` : value));
}


/***/ })

};
