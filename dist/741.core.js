export const id = 741;
export const ids = [741];
export const modules = {

/***/ 75741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderCatalogue: () => (/* binding */ renderCatalogue)
});

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/review/queries.ts
var queries = __webpack_require__(48160);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(13068);
// EXTERNAL MODULE: ./src/analysis/competitors.ts
var competitors = __webpack_require__(77713);
// EXTERNAL MODULE: ./src/util/paths.ts
var paths = __webpack_require__(24964);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
;// CONCATENATED MODULE: ./src/report/html/catalogue-data.ts






/** What the catalogue's script shows, already in words. Texts that recur are stored once. */
function catalogueData(report) {
    const texts = new Map();
    const intern = (text) => {
        if (!texts.has(text))
            texts.set(text, texts.size);
        return texts.get(text) ?? 0;
    };
    const skills = (0,queries/* worstFirst */.md)(report.skills).map((skill) => rowOf(report, skill, intern));
    return { skills, texts: [...texts.keys()].map((text) => (0,inert/* visible */.RK)(text.trim())) };
}
/** The findings that the table and the list of rules count. */
function countedFindings(skill) {
    return [...(0,queries/* gatingFindings */.dh)(skill), ...(skill.review?.defects ?? [])];
}
function rowOf({ gate }, skill, intern) {
    const { scorecards, tokens, change, opinion } = skill;
    const [gating] = scorecards;
    const findings = (0,queries/* gatingFindings */.dh)(skill);
    const before = change?.before[0];
    const remarks = [gating.cappedBy?.length && 'capped', gating.provisional && 'provisional'];
    const byModel = `Opinion of ${opinion?.model ?? ''}`;
    const success = gate === 'off' ? 'not gated' : 'passes';
    return {
        name: (0,inert/* visible */.RK)(skill.name),
        path: (0,inert/* visible */.RK)(skill.path),
        groups: groupsOf(skill).map(intern),
        rules: [...new Set(countedFindings(skill).map(({ rule }) => (0,inert/* visible */.RK)(rule)))],
        passed: skill.passed,
        gate: (0,inert/* visible */.RK)(skill.passed ? success : skill.failures.join(', ')),
        grade: gating.grade,
        score: gating.score,
        points: [(0,phrases/* pointsOf */.XE)(gating), ...remarks].filter(Boolean).join(', '),
        was: before && before.score !== gating.score ? (0,phrases/* gradeAndPoints */.Yq)(before) : undefined,
        errors: (0,queries/* ofSeverity */.Z3)(countedFindings(skill), 'error').length,
        warnings: (0,queries/* ofSeverity */.Z3)(countedFindings(skill), 'warning').length,
        always: tokens.always,
        onTrigger: tokens.onTrigger,
        onDemand: tokens.onDemand,
        ...competitionOf(skill, intern),
        review: reviewOf(skill, intern),
        notes: [
            `Costs ${(0,phrases/* describeTokens */.k2)(tokens)}.`,
            ...(change?.fixed ?? []).map(({ message }) => `Fixed: ${message}`),
            ...(opinion?.notes ?? []).map((note) => `${byModel}: ${note}`),
        ].map(intern),
        cards: [
            ...scorecards.map((card) => cardOf(card.rubric, card, card === gating ? findings : card.findings, intern)),
            ...(opinion?.scorecards ?? []).map((card) => cardOf(`${byModel} under ${card.rubric}`, card, (0,queries/* findingsByModel */.dB)(card), intern)),
        ],
    };
}
function groupsOf({ path, plugins }) {
    if (plugins)
        return plugins.map((name) => `Plugin ${name}`);
    const folder = (0,competitors/* collectionOf */.iw)({ folder: (0,paths/* folderOf */.yS)(path) });
    return [folder ? `Folder ${folder}/` : 'Other folders'];
}
function competitionOf({ competitors, competition }, intern) {
    const { count = competitors.length, isComplete = true, overlaps = [] } = competition ?? {};
    const reasons = overlaps.map(({ similarity, words }) => {
        const shared = words.length > 0 ? `: ${words.join(', ')}` : '';
        return `${Math.round(100 * similarity)}% of terms in common${shared}`;
    });
    const unlisted = count - competitors.length;
    const others = `and ${isComplete ? '' : 'at least '}${(0,util_text/* formatNumber */.ZV)(unlisted)} more`;
    return {
        competing: count,
        mayHaveMore: !isComplete || undefined,
        competitors: competitors.map((path, index) => [intern(path), intern(reasons[index] ?? '')]),
        unlisted: unlisted > 0 ? others : undefined,
    };
}
function reviewOf({ review }, intern) {
    if (!review || review.outcome === 'unchanged')
        return undefined;
    const { model, outcome, defects, waived, notes } = review;
    const found = outcome === 'failed' ? 'not done' : (0,util_text/* plural */.LS)(defects.length, 'defect');
    return {
        title: intern(`Review by ${model}: ${found}`),
        findings: defects.map((defect) => findingOf(defect, intern)),
        notes: [...waived.map(waiverNote), ...notes].map(intern),
    };
}
function waiverNote({ rule, reason }) {
    return `Waived: \`${rule}\` (${reason})`;
}
function cardOf(name, card, findings, intern) {
    const provisional = card.provisional ? `, provisional (${(0,phrases/* assessedCount */.fD)(card)})` : '';
    const explanation = (0,phrases/* totalExplanation */.qm)(card);
    return {
        title: intern(`${name}: ${(0,phrases/* gradeAndPoints */.Yq)(card)}${provisional}`),
        dimensions: card.dimensions.map((each) => [
            intern(each.name),
            intern((0,phrases/* dimensionPoints */.oN)(each)),
            each.score === null ? null : Math.round((100 * each.score) / each.max),
        ]),
        explanation: explanation === undefined ? undefined : intern(explanation),
        steps: (0,phrases/* stepsOf */.B_)(card).map((step) => [(0,phrases/* gainOf */.vC)(step), intern((0,phrases/* titleOf */.Gg)(step))]),
        findings: findings.map((finding) => findingOf(finding, intern)),
        notes: [
            ...card.waived.map(waiverNote),
            ...(0,phrases/* unassessedOf */.kj)(card).map(({ reason, rules }) => `Not assessed: ${rules.join(', ')}. ${reason}`),
        ].map(intern),
    };
}
function findingOf(finding, intern) {
    const { severity, line, fix, advice } = finding;
    return {
        severity,
        rule: intern(finding.rule),
        path: intern(finding.path),
        line,
        tag: (0,inert/* visible */.RK)((0,phrases/* tagsOf */.Fg)(finding).join(', ')) || undefined,
        message: intern(finding.message),
        why: intern(fix || !advice ? finding.why : `${finding.why} Guidance: ${advice}`),
        excerpt: finding.excerpt?.map(inert/* visible */.RK),
        mark: markOf(finding),
        edit: fix && intern((0,phrases/* describeFix */.D6)(fix)),
        fix: fix?.text ? fix.text.split('\n').map(inert/* visible */.RK) : undefined,
    };
}
/** The evidence, where it picks out a part of its line. */
function markOf({ evidence, excerpt = [] }) {
    if (!evidence)
        return undefined;
    const line = excerpt.find((each) => each.includes(evidence));
    return line && !line.trim().startsWith(evidence) ? (0,inert/* visible */.RK)(evidence) : undefined;
}

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/report/listings.ts
var listings = __webpack_require__(29653);
// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
// EXTERNAL MODULE: ./src/rubric/verify-fixes.ts
var verify_fixes = __webpack_require__(57398);
;// CONCATENATED MODULE: ./src/report/html/catalogue-overview.ts








const MOST_UNFOLDED = 3;
/** What the catalogue says of the repository as a whole, above the table of skills. */
function overview(report, rubrics) {
    return (0,page/* html */.qy) `${repositoryFindings(report)}
    <div class="overview">
      <div>${distribution(report, rubrics)} ${catalogue_overview_listings(report)}</div>
      <div>${rules(report)}</div>
    </div>`;
}
function foldedList(className, items) {
    const rest = items.slice(MOST_UNFOLDED);
    const folded = (0,page/* html */.qy) `<details>
    <summary>${(0,util_text/* formatNumber */.ZV)(rest.length)} more</summary>
    <ul class="${className}">
      ${rest}
    </ul>
  </details>`;
    return (0,page/* html */.qy) `<ul class="${className}">
      ${items.slice(0, MOST_UNFOLDED)}
    </ul>
    ${rest.length > 0 && folded}`;
}
function repositoryFindings({ findings, waived }) {
    if (findings.length + waived.length === 0)
        return '';
    const item = (finding, remark = finding.why) => (0,page/* html */.qy) `<li class="${finding.severity}">
      <p><b class="severity">${finding.severity}</b> ${(0,page/* withCode */.SM)(finding.message)}</p>
      <p class="muted place">${(0,phrases/* locationOf */.hD)(finding)} · ${finding.rule} · ${(0,page/* withCode */.SM)(remark)}</p>
    </li>`;
    const items = [
        ...findings.map((finding) => item(finding)),
        ...waived.map((finding) => item(finding, `Waived: ${finding.reason}`)),
    ];
    const counts = [
        ...(0,phrases/* countsOf */.mQ)(findings),
        waived.length > 0 && `${(0,util_text/* formatNumber */.ZV)(waived.length)} waived`,
    ];
    return (0,page/* html */.qy) `<section id="repository">
    <h2>The repository <small class="muted">${counts.filter(Boolean).join(', ')}</small></h2>
    ${foldedList('findings', items)}
  </section>`;
}
function distribution(report, rubrics) {
    const grades = (0,queries/* distributionOf */.AO)(report, rubrics);
    const most = Math.max(1, ...grades.map(({ count }) => count));
    const rows = grades.map(({ grade, count }) => (0,page/* html */.qy) `<tr>
        <th scope="row">${grade}</th>
        <td class="number">${(0,util_text/* formatNumber */.ZV)(count)}</td>
        <td><progress aria-hidden="true" max="${most}" value="${count}"></progress></td>
      </tr>`);
    return (0,page/* html */.qy) `<h2 id="grades">Grade distribution</h2>
    <table class="distribution" aria-labelledby="grades">
      ${rows}
    </table>`;
}
function catalogue_overview_listings(report) {
    const { shown, isOver } = (0,listings/* listingsShown */.Z8)(report, Infinity);
    if (shown.length === 0)
        return '';
    return (0,page/* html */.qy) `<section id="listings">
    <h2>${listings/* LISTING_TITLE */.ip}</h2>
    ${foldedList('listings', shown.map(listingItem))}
    ${isOver && (0,page/* html */.qy) `<p class="muted place">${listings/* LISTING_ADVICE */.Ih}</p>`}
  </section>`;
}
function listingItem(listing) {
    const totals = (0,listings/* totalsOf */.vA)(listing).map(({ text, characters, budget, over }) => (0,page/* html */.qy) `<div class="place ${over ? 'bad' : 'muted'}">
        ${text} <progress aria-hidden="true" max="${budget}" value="${characters}"></progress>
      </div>`);
    return (0,page/* html */.qy) `<li>
    ${(0,page/* withCode */.SM)((0,listings/* nameOfListing */.Xh)(listing))}, ${(0,util_text/* plural */.LS)(listing.skills, 'skill')} ${totals}
  </li>`;
}
/** The gravest first, and then those that most skills break. */
function ruleCountsOf({ skills }) {
    const found = skills.flatMap((skill) => countedFindings(skill).map((finding) => ({ skill, finding })));
    return [...(0,collections/* groupBy */.$z)(found, ({ finding }) => finding.rule)]
        .map(([rule, own]) => ({
        rule,
        gravest: own
            .map(({ finding }) => finding)
            .reduce((left, right) => ((0,verify_fixes/* bySeverity */.Np)(right, left) < 0 ? right : left)),
        findings: own.length,
        skills: new Set(own.map(({ skill }) => skill)).size,
    }))
        .sort((left, right) => (0,verify_fixes/* bySeverity */.Np)(left.gravest, right.gravest) ||
        right.skills - left.skills ||
        (0,util_text/* compareText */.n6)(left.rule, right.rule));
}
function rules(report) {
    const rows = ruleCountsOf(report).map(({ rule, gravest, findings, skills }) => (0,page/* html */.qy) `<tr class="${gravest.severity}">
        <th scope="row">
          <button type="button" class="link" value="${rule}" aria-pressed="false">${rule}</button>
          <div class="muted place">
            <b class="severity">${gravest.severity}</b> ${(0,page/* withCode */.SM)(gravest.title)}
          </div>
        </th>
        <td class="number">${(0,util_text/* formatNumber */.ZV)(skills)}</td>
        <td class="number">${(0,util_text/* formatNumber */.ZV)(findings)}</td>
      </tr>`);
    if (rows.length === 0)
        return '';
    return (0,page/* html */.qy) `<h2 id="rules-title">
      Rules
      <small class="muted"
        >${(0,util_text/* formatNumber */.ZV)(rows.length)} with findings; choose one to see its skills</small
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

;// CONCATENATED MODULE: ./src/report/html/catalogue.ts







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
function renderCatalogue(report, rubrics) {
    const always = (0,collections/* sum */.cz)(report.skills.map(({ tokens }) => tokens.always));
    const gate = report.gate === 'off' ? 'gate off' : `threshold ${report.threshold}`;
    const body = (0,page/* html */.qy) `<header>
      <h1>Skill scorecard</h1>
      <p class="verdict ${report.passed ? 'good' : 'bad'}">${(0,page/* withCode */.SM)((0,verdict/* verdictMessage */.F)(report))}</p>
      <p class="muted">
        Rubric <code>${report.rubrics[0]}</code>, ${gate}. Token counts are estimates; names and
        descriptions together put about ${(0,util_text/* plural */.LS)(always, 'token')} into every conversation.
      </p>
      ${report.notes.map((note) => (0,page/* html */.qy) `<p class="note">${(0,page/* withCode */.SM)(note)}</p>`)}
    </header>
    <main>${overview(report, rubrics)} ${skillTable(report, rubrics)} ${unscored(report)}</main>`;
    return (0,page/* renderPage */.Cf)({
        title: 'Skill scorecard',
        body,
        styles: __webpack_require__.ab + "catalogue.css",
        scripts: [
            __webpack_require__.ab + "address.browser.js",
            __webpack_require__.ab + "details.browser.js",
            __webpack_require__.ab + "catalogue.browser.js",
        ],
        data: catalogueData(report),
    });
}
function skillTable(report, rubrics) {
    const grades = (0,queries/* distributionOf */.AO)(report, rubrics).map(({ grade }) => (0,page/* html */.qy) `<option value="${grade}">${grade}</option>`);
    const headers = COLUMNS.map(({ key, label, isNumber }) => (0,page/* html */.qy) `<th scope="col" data-key="${key}" class="${isNumber && 'number'}">
        <button type="button">${label}</button>
      </th>`);
    return (0,page/* html */.qy) `<h2 id="skills-title">Skills</h2>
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
function unscored({ removed, skipped }) {
    const items = [...removed.map((path) => ({ path, reason: 'removed' })), ...skipped].map(({ path, reason }) => (0,page/* html */.qy) `<li><code>${path}</code>: ${(0,page/* withCode */.SM)(reason)}</li>`);
    if (items.length === 0)
        return '';
    return (0,page/* html */.qy) `<details>
    <summary>${(0,util_text/* plural */.LS)(items.length, 'skill')} not scored</summary>
    <ul>
      ${items}
    </ul>
  </details>`;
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
