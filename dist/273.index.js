export const id = 273;
export const ids = [273];
export const modules = {

/***/ 9175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ escapeHtml)
/* harmony export */ });
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
    "'": '&#39;',
};
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}


/***/ }),

/***/ 2273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderFoldedReports: () => (/* binding */ renderFoldedReports),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/behaviour/wording.ts
var wording = __webpack_require__(278);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/rubric/schema.ts
var schema = __webpack_require__(8918);
// EXTERNAL MODULE: ./node_modules/remark/index.js + 56 modules
var remark = __webpack_require__(8892);
// EXTERNAL MODULE: ./node_modules/remark-gfm/lib/index.js + 18 modules
var lib = __webpack_require__(8526);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
;// CONCATENATED MODULE: ./src/report/markdown/defuse.ts

// remark escapes Markdown's own syntax. GitHub then looks for more in the rendered text, where a
// backslash no longer protects anything, and only leaves code alone.
const LIVE = new RegExp([
    '@', // mentions and mail addresses
    '#\\d|GH-\\d|CVE-\\d|GHSA-', // issues and advisories
    '\\b(?=[a-f]{0,39}\\d)[\\da-f]{7,40}\\b', // commits
    '://|www\\.', // addresses
    ':[\\w+-]+:', // emoji
    '\\$', // mathematics
    '::|##', // workflow commands
    '<!--', // markers
].join('|'), 'i');
/** As a code node's `data`, keeps it exactly as it is. */
const defuse_VERBATIM = {};
/** A copy of a block in which no text can act. */
function defuse(node) {
    switch (node.type) {
        case 'code': {
            if (node.data === defuse_VERBATIM)
                return node;
            const lines = node.value.split(/\r?\n/).map((line) => (0,inert/* inert */.tJ)(withoutMarkers(line)));
            return { ...node, value: lines.join('\n') };
        }
        case 'paragraph':
        case 'heading':
        case 'tableCell':
            return { ...node, children: defusePhrasing(node.children, node.type === 'tableCell') };
        default:
            if (!('children' in node))
                return node;
            return { ...node, children: node.children.map(defuse) };
    }
}
function defusePhrasing(nodes, inTable = false) {
    const inner = nodes.flatMap((node) => {
        if (!('children' in node))
            return 'value' in node && !node.value ? [] : [node];
        const children = defusePhrasing(node.children, inTable);
        return children.length > 0 ? [{ ...node, children }] : [];
    });
    const split = merged(inner).flatMap((node) => node.type === 'text'
        ? withLiveWordsAsCode((0,inert/* visible */.RK)(node.value.replace(/[\t\n\r]+/g, ' ')))
        : node);
    return merged(split).map((node) => node.type === 'inlineCode' ? { ...node, value: defuseCode(node.value, inTable) } : node);
}
function withLiveWordsAsCode(text) {
    if (!LIVE.test(text))
        return [{ type: 'text', value: text }];
    // Odd parts are words of ASCII, less the punctuation that ends them.
    return text.split(/([\x21-\x7E]+)/).flatMap((part) => {
        if (!LIVE.test(part))
            return part ? [{ type: 'text', value: part }] : [];
        const start = part.startsWith('(') ? 1 : 0;
        const end = part.length - (/[.,;)]{1,2}$/.exec(part)?.[0].length ?? 0);
        const pieces = [
            { type: 'text', value: part.slice(0, start) },
            { type: 'inlineCode', value: part.slice(start, end) },
            { type: 'text', value: part.slice(end) },
        ];
        return pieces.filter(({ value }) => value);
    });
}
/** Text that is live only when joined must be seen whole, and two code spans cannot touch. */
function merged(nodes) {
    const result = [];
    for (const node of nodes) {
        const last = result.at(-1);
        if ((node.type === 'text' || node.type === 'inlineCode') && last?.type === node.type) {
            result[result.length - 1] = { type: node.type, value: last.value + node.value };
        }
        else
            result.push(node);
    }
    return result;
}
function defuseCode(value, inTable) {
    const shown = withoutMarkers((0,inert/* visible */.RK)(value))
        .replaceAll('##[', '##\\[')
        // GitHub does not recognise a very long run of backticks as a delimiter.
        .replace(/`{9,}/g, '````````…');
    // Parsers disagree on whether a backslash before a pipe ends the cell.
    return inTable ? shown.replaceAll('\\|', '\\ |') : shown;
}
/** Markers are looked for in a comment's source, where code is no protection. */
function withoutMarkers(text) {
    return text.replace(/<!--(?=\s{0,8}skill-scorecard)/gi, '<!\\--');
}

// EXTERNAL MODULE: ./src/report/html/escape.ts
var html_escape = __webpack_require__(9175);
// EXTERNAL MODULE: ./src/report/spans.ts
var spans = __webpack_require__(1375);
;// CONCATENATED MODULE: ./src/report/markdown.ts





const processor = (0,remark/* remark */.V)()
    .use(lib/* default */.A, { tablePipeAlign: false })
    .data('settings', { bullet: '-', rule: '-' });
/** The only way from a tree to Markdown. Text stays text in any node but `html`, which is ours. */
function markdown_serialise(...content) {
    return processor.stringify({ type: 'root', children: blocks(content).map(defuse) });
}
function blocks(...content) {
    return content.flatMap((each) => {
        if (!each)
            return [];
        return 'type' in each ? each : each.flatMap((inner) => blocks(inner));
    });
}
function phrasing(...content) {
    return content.flatMap((each) => {
        if (typeof each === 'string' || typeof each === 'number') {
            return [{ type: 'text', value: String(each) }];
        }
        if (!each)
            return [];
        return 'type' in each ? [each] : each.flatMap((inner) => phrasing(inner));
    });
}
/** Text in which backticks mark code, such as a finding's message. */
function markdown_message(text) {
    return phrasing((0,spans/* spansOf */.L)(text).map(({ value, isCode }) => (isCode ? markdown_code(value) : value)));
}
function joined(items, separator = ', ') {
    const present = items.filter((item) => item === 0 || item);
    return phrasing(present.map((item, index) => [index > 0 && separator, item]));
}
function markdown_code(value) {
    return { type: 'inlineCode', value };
}
function strong(...content) {
    return { type: 'strong', children: phrasing(content) };
}
function emphasis(...content) {
    return { type: 'emphasis', children: phrasing(content) };
}
/** The address must be one that we built, never one from a skill or a model. */
function markdown_link(url, ...content) {
    return { type: 'link', url, children: phrasing(content) };
}
function small(...content) {
    return phrasing({ type: 'html', value: '<sub>' }, content, { type: 'html', value: '</sub>' });
}
function markdown_paragraph(...content) {
    return { type: 'paragraph', children: phrasing(content) };
}
function markdown_heading(depth, ...content) {
    return { type: 'heading', depth, children: phrasing(content) };
}
function blockquote(...content) {
    return { type: 'blockquote', children: blocks(content) };
}
/** Each item is a block or several: `list(names.map((name) => paragraph(name)))`. */
function markdown_list(items, { ordered = false } = {}) {
    const children = items
        .map((item) => blocks(item))
        .filter(({ length }) => length);
    return {
        type: 'list',
        ordered,
        spread: false,
        children: children.map((each) => ({ type: 'listItem', spread: false, children: each })),
    };
}
function table(header, rows, align = []) {
    return {
        type: 'table',
        align: header.map((_, index) => align[index] ?? null),
        children: [header, ...rows].map((cells) => ({
            type: 'tableRow',
            children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell) })),
        })),
    };
}
/** Quoted lines. Hidden characters and workflow commands in them are shown escaped. */
function codeBlock(value, lang = 'text') {
    return { type: 'code', lang, value };
}
/** Lines to be applied or copied, such as a suggestion. Never altered, so never for a log. */
function verbatimBlock(value, lang) {
    return { type: 'code', lang, value, data: VERBATIM };
}
/** A fold. Its summary may hold text, code and strong text. */
function details(summary, ...content) {
    const label = asHtml(defusePhrasing(phrasing(summary)));
    return blocks({ type: 'html', value: `<details><summary>${label}</summary>` }, content, {
        type: 'html',
        value: '</details>',
    });
}
// Markdown is not read inside a block of HTML.
function asHtml(nodes) {
    const convert = (node) => {
        if (node.type === 'text')
            return (0,html_escape/* escapeHtml */.Z)(node.value);
        if (node.type === 'inlineCode')
            return `<code>${(0,html_escape/* escapeHtml */.Z)(node.value)}</code>`;
        if (node.type === 'strong')
            return `<b>${asHtml(node.children)}</b>`;
        return 'children' in node ? asHtml(node.children) : '';
    };
    return nodes.map(convert).join('');
}

;// CONCATENATED MODULE: ./src/report/layouts/evaluating-skills/labels.ts


const labels_text = schemas/* string */.YjP();
/** Every word of the report, in one language. */
const labelsSchema = schemas/* strictObject */.rej({
    title: labels_text,
    separator: labels_text,
    target: labels_text,
    score: labels_text,
    scoredAt: labels_text,
    dimensions: labels_text,
    columns: schemas/* array */.YOg(labels_text).length(6),
    violations: schemas/* record */.g1P(schemas/* enum */.k5n(schema/* SEVERITIES */.oC), labels_text),
    dimension: labels_text,
    evidence: labels_text,
    reason: labels_text,
    rewrite: labels_text,
    guidance: labels_text,
    line: labels_text,
    none: labels_text,
    absent: labels_text,
    deleted: labels_text,
    estimated: labels_text,
    estimate: labels_text,
    notAssessed: labels_text,
    provisional: labels_text,
    waived: labels_text,
    credit: labels_text,
});

;// CONCATENATED MODULE: ./src/report/layouts/evaluating-skills/violation.ts

/** A critical or warn violation: its evidence, its reason, and before and after. */
function violation(finding, dimension, place, labels) {
    const { title, message, why, advice, fix, evidence } = finding;
    const before = quotedLines(finding);
    const after = fix
        ? fix.text || labels.deleted
        : `${labels.guidance}${labels.separator}${advice ?? title}`;
    // Evidence that only opens its line says less than the lines do.
    const quoted = evidence && !before?.trimStart().startsWith(evidence) ? evidence : before;
    return [
        markdown_heading(3, markdown_message(title), ' ', markdown_code(`[${labels.dimension}: ${dimension}]`)),
        markdown_paragraph(strong(labels.evidence), place, labels.separator.trim()),
        blockquote(quoted ? codeBlock(quoted) : markdown_paragraph(labels.absent)),
        markdown_paragraph(strong(labels.reason), labels.separator, markdown_message(`${why}${why.endsWith('。') ? '' : ' '}${message}`)),
        markdown_paragraph(strong(labels.rewrite), labels.separator.trim()),
        codeBlock([before ?? labels.absent, '---', after].join('\n')),
    ];
}
function quotedLines({ excerpt, line = 0, endLine = line }) {
    if (!excerpt?.some((each) => each.trim()))
        return undefined;
    return [...excerpt, ...(endLine - line >= excerpt.length ? ['…'] : [])].join('\n');
}

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/yaml-file.ts
var yaml_file = __webpack_require__(2619);
;// CONCATENATED MODULE: ./src/report/layouts/settings.ts



/** Reads a rubric's `report` block as a layout needs it, checking it once. */
function reportSettings(schema) {
    return (0,collections/* oncePer */.Pu)(({ id, report }) => (0,yaml_file/* check */.z6)(schema, report, (path, problem) => {
        const key = ['report', ...path.map(String)].join('.');
        return new errors/* UsageError */.e(`rubric ${id}: ${key}: ${problem}`);
    }));
}

;// CONCATENATED MODULE: ./src/report/layouts/evaluating-skills.ts







const labelsOf = reportSettings(schemas/* object */.Ikc({ en: labelsSchema }).catchall(labelsSchema));
const evaluatingSkillsLayout = (skill, card, rubric, language) => {
    const labels = labelsOf(rubric)[language] ?? labelsOf(rubric).en;
    const nameOf = ({ dimension }) => card.dimensions.find(({ id }) => id === dimension)?.name ?? dimension;
    const placeOf = ({ path, line }) => line !== undefined && [
        ' (',
        path !== skill.path && [markdown_code((0,paths/* below */.Gz)((0,paths/* folderOf */.yS)(skill.path), path)), ' '],
        labels.line.replace('{line}', String(line)),
        ')',
    ];
    const sections = schema/* SEVERITIES */.oC.map((severity) => {
        const findings = card.findings.filter((finding) => finding.severity === severity);
        const brief = (each) => markdown_paragraph(`[${nameOf(each)}] `, markdown_message(each.message), placeOf(each));
        const full = (each) => violation(each, nameOf(each), placeOf(each), labels);
        return [
            markdown_heading(2, labels.violations[severity]),
            findings.length === 0 && markdown_paragraph(labels.none),
            findings.length > 0 &&
                (severity === 'info' ? markdown_list(findings.map(brief)) : findings.map(full)),
        ];
    });
    return blocks(markdown_heading(1, labels.title), header(skill, card, rubric, language, labels), markdown_heading(2, labels.dimensions), dimensionTable(card, labels), sections, card.waived.length > 0 && [
        markdown_heading(2, labels.waived),
        markdown_list(card.waived.map((each) => markdown_paragraph(markdown_message(each.title), placeOf(each), labels.separator, each.reason))),
    ], unassessed(card, rubric, language, labels), markdown_paragraph(emphasis(markdown_message(labels.credit))));
};
function header({ path }, card, { grades }, language, labels) {
    const grade = grades.find(({ name }) => name === card.grade);
    const { name = card.grade, meaning } = grade?.translations?.[language] ?? grade ?? {};
    const field = (label, ...value) => markdown_paragraph(strong(label), labels.separator, value);
    return markdown_list([
        field(labels.target, markdown_code(path)),
        field(labels.score, `${card.score}/${card.max} (${name})`, meaning && [' — ', meaning]),
        field(labels.scoredAt, localTime(new Date())),
    ]);
}
/** As in 2026-04-15 09:30. */
function localTime(date) {
    const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    return shifted.toISOString().slice(0, 16).replace('T', ' ');
}
function dimensionTable({ dimensions, findings }, labels) {
    const rows = dimensions.map(({ id, name, score, estimated }, index) => [
        index + 1,
        name,
        [score ?? labels.notAssessed, estimated && ` (${labels.estimated})`],
        ...schema/* SEVERITIES */.oC.map((severity) => findings.filter((each) => each.dimension === id && each.severity === severity).length),
    ]);
    return [
        table(labels.columns, rows),
        dimensions.some(({ estimated }) => estimated) && markdown_paragraph(labels.estimate),
    ];
}
function unassessed(card, rubric, language, labels) {
    const titles = rubric.criteria
        .filter(({ id }) => Object.hasOwn(card.notAssessed, id))
        .map((criterion) => (criterion.translations?.[language] ?? criterion).title);
    const summary = labels.provisional
        .replace('{assessed}', String(card.assessed))
        .replace('{criteria}', String(card.criteria));
    return (titles.length > 0 && [
        markdown_heading(2, labels.notAssessed),
        markdown_paragraph(summary),
        markdown_list(titles.map((title) => markdown_paragraph(markdown_message(title)))),
    ]);
}

// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/report/layouts/shared/parts.ts



const MOST_OF_A_RULE = 5;
function field(label, ...value) {
    return markdown_paragraph(strong(label), ': ', value);
}
function isBelow({ score, max }, percent) {
    return score !== null && score * 100 < percent * max;
}
/** The meaning of the band that a dimension's points fall in. */
function bandOf({ id, score }, { dimensions }) {
    const bands = dimensions.find((each) => each.id === id)?.bands ?? [];
    return score === null ? undefined : bands.findLast(({ min }) => score >= min)?.meaning;
}
function meaningOf({ grade }, { grades }) {
    return grades.find(({ name }) => name === grade)?.meaning ?? grade;
}
/** What is wrong, where, and the text that it is about. */
function stated(finding, skill) {
    const { path, line, message, evidence } = finding;
    const file = path !== skill.path && [markdown_code((0,paths/* below */.Gz)((0,paths/* folderOf */.yS)(skill.path), path)), ', '];
    const quoted = evidence && !message.includes(evidence.slice(0, 40)) && [': ', markdown_code(evidence)];
    return [markdown_message(message), line !== undefined && [' (', file, `line ${line}`, quoted, ')']];
}
/** One item for each finding, up to a few of each rule. */
function findingList(findings, skill) {
    const counts = new Map();
    const listed = findings.filter(({ rule }) => {
        counts.set(rule, (counts.get(rule) ?? 0) + 1);
        return (counts.get(rule) ?? 0) <= MOST_OF_A_RULE;
    });
    const more = findings.length - listed.length;
    return (findings.length > 0 &&
        markdown_list([
            ...listed.map((each) => markdown_paragraph(strong(markdown_message(each.title), '.'), ' ', stated(each, skill))),
            more > 0 && markdown_paragraph(`${more} more of the same are in the JSON report.`),
        ]));
}
/** What was waived or not assessed, and whose rubric it is. */
function closing(card, rubric, skill) {
    const reasons = (0,phrases/* unassessedOf */.kj)(card).map(({ reason, rules }) => markdown_paragraph(joined(rules.map(markdown_code)), ': ', markdown_message(reason)));
    return [
        card.waived.length > 0 && [
            markdown_paragraph('Waived:'),
            markdown_list(card.waived.map((each) => markdown_paragraph(stated(each, skill), ' Reason: ', each.reason))),
        ],
        card.provisional && [
            markdown_paragraph(`The result is provisional: ${card.assessed} of ${card.criteria} criteria were assessed. Not assessed:`),
            markdown_list(reasons),
        ],
        !!rubric.credit && markdown_paragraph(emphasis(markdown_message(rubric.credit))),
    ];
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-auditor.ts






const settingsOf = reportSettings(schemas/* strictObject */.rej({ title: schemas/* string */.YjP(), umbrellaAdvice: schemas/* string */.YjP() }));
const skillAuditorLayout = (skill, card, rubric) => {
    const { title, umbrellaAdvice } = settingsOf(rubric);
    const lost = ({ score, max }) => max - (score ?? max);
    const ranked = card.dimensions
        .filter((each) => lost(each) > 0)
        .sort((left, right) => lost(right) - lost(left));
    const fixes = ranked.map((each) => fixFor(each, lost(each), card, rubric));
    return blocks(markdown_heading(2, `${title}: `, skill.name), markdown_paragraph(strong(`Grade: ${card.grade}/${card.score}`), card.provisional && ' (provisional)'), markdown_paragraph(meaningOf(card, rubric), ranked[0] && `; it loses most in ${ranked[0].name}`, '.'), markdown_heading(3, 'Dimension Scores'), markdown_list(card.dimensions.map((each) => assessment(each, card, rubric, skill))), markdown_heading(3, 'Fix Suggestions (ranked by impact)'), fixes.length > 0 ? markdown_list(fixes, { ordered: true }) : markdown_paragraph('None.'), related(card.measures['related-skills'], umbrellaAdvice), closing(card, rubric, skill));
};
function assessment(dimension, card, rubric, skill) {
    const { id, name, score, max, estimated } = dimension;
    const best = card.measures['best-lines']?.[id];
    const findings = card.findings.filter((each) => each.dimension === id);
    const isQuoted = findings.some(({ line }) => line !== undefined);
    return [
        markdown_paragraph(strong(`${name}: ${score === null ? 'not assessed' : `${score}/${max}`}`), estimated && ' (estimated)', score !== null && [' — ', bandOf(dimension, rubric)], best && !isQuoted && [` At its best on line ${best.line}: `, markdown_code(best.quote)]),
        findingList(findings, skill),
    ];
}
/** The dimension's costliest finding, as before and after. */
function fixFor({ id, name }, lost, card, rubric) {
    const impact = ({ rule }) => {
        const { cost = 0, capDimension, per, maxCost, } = rubric.criteria.find((each) => each.id === rule) ?? {};
        if (capDimension !== undefined)
            return lost + 1;
        return per === 'occurrence' && cost > 0 ? (maxCost ?? lost) : cost;
    };
    const [finding] = card.findings
        .filter(({ dimension }) => dimension === id)
        .sort((left, right) => impact(right) - impact(left));
    if (!finding)
        return false;
    const { title, excerpt, fix, advice, message } = finding;
    return [
        markdown_paragraph(strong(`[${name}]`), ' ', markdown_message(title), ` (${(0,src_text/* plural */.LS)(lost, 'point')} to gain in all).`),
        markdown_list([
            field('Before', excerpt ? markdown_code(excerpt.join(' ').trim()) : markdown_message(message)),
            fix
                ? [field('After', (0,phrases/* editOf */._0)(fix)), fix.text !== '' && codeBlock(fix.text)]
                : field('After (guidance)', markdown_message(advice ?? (excerpt ? message : `${title}.`))),
        ]),
    ];
}
function related(facts, umbrellaAdvice) {
    if (!facts)
        return false;
    const { declared, unknown, overlapping, umbrella } = facts;
    const names = (all) => joined(all.map((each) => markdown_code(each)));
    return [
        markdown_heading(3, 'Related Skills Check'),
        markdown_list([
            markdown_paragraph(markdown_code('related_skills'), declared?.length ? [': present (', names(declared), ')'] : ': missing', unknown.length > 0 && ['. Not in this repository: ', names(unknown)]),
            markdown_paragraph('Overlapping peers: ', overlapping.length > 0 ? names(overlapping) : 'none detected'),
            (umbrella !== null || overlapping.length > 0) &&
                markdown_paragraph('Umbrella skill: ', umbrella === null ? 'this one is the broadest' : markdown_code(umbrella), '. ', markdown_message(umbrellaAdvice)),
        ]),
    ];
}

// EXTERNAL MODULE: ./src/rubric/grade.ts
var grade = __webpack_require__(8370);
// EXTERNAL MODULE: ./src/rubric/price.ts
var price = __webpack_require__(9352);
// EXTERNAL MODULE: ./src/report/standing.ts + 1 modules
var standing = __webpack_require__(9717);
;// CONCATENATED MODULE: ./src/report/layouts/skill-judge.ts








const skill_judge_settingsOf = reportSettings(schemas/* strictObject */.rej({
    title: schemas/* string */.YjP(),
    /** Percentages: of a dimension, for it to be analysed, and of the total, for a diagnosis. */
    detailBelow: schemas/* number */.aig(),
    diagnoseBelow: schemas/* number */.aig(),
    failurePatterns: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), rules: schemas/* array */.YOg(schemas/* string */.YjP()), remedy: schemas/* string */.YjP() })),
}));
const MARKS = { E: 'Expert', A: 'Activation', R: 'Redundant' };
const MOST_SECTIONS = 60;
const skillJudgeLayout = (skill, card, rubric) => {
    const { title, detailBelow } = skill_judge_settingsOf(rubric);
    const ratio = card.measures['knowledge-ratio'];
    const critical = card.findings.filter(({ severity }) => severity === 'error');
    const weak = card.dimensions.filter((each) => isBelow(each, detailBelow));
    return blocks(markdown_heading(1, `${title}: `, skill.name), markdown_heading(2, 'Summary'), summary(card, rubric, ratio), markdown_heading(2, 'Dimension Scores'), table(['Dimension', 'Score', 'Max', 'Notes'], card.dimensions.map((each) => [each.name, each.score ?? '–', each.max, note(each, card)]), [null, 'right', 'right']), sectionMarks(ratio), markdown_heading(2, 'Critical Issues'), findingList(critical, skill) || markdown_paragraph('None.'), diagnosis(card, rubric), markdown_heading(2, 'Top 3 Improvements'), improvements(card, skill), markdown_heading(2, 'Detailed Analysis'), weak.length === 0 && markdown_paragraph(`No dimension is below ${detailBelow}%.`), weak.map((each) => [
        markdown_heading(3, `${each.name} (${each.score ?? 0}/${each.max})`),
        markdown_paragraph(joined([bandOf(each, rubric), reasonOf(each, card)], ' ')),
        findingList(card.findings.filter(({ dimension }) => dimension === each.id), skill),
    ]), closing(card, rubric, skill));
};
function summary(card, rubric, ratio) {
    const pattern = card.measures['skill-pattern'];
    const share = ({ score, max }) => (score ?? max) / max;
    const [weakest] = card.dimensions.toSorted((left, right) => share(left) - share(right));
    const percent = (0,price/* round */.LI)((card.score * 100) / card.max, 1);
    return markdown_list([
        field('Total Score', `${card.score}/${card.max} (${percent}%)`),
        field('Grade', card.grade, card.provisional && ' (provisional)'),
        pattern && field('Pattern', pattern.name ?? 'None recognised', ' (estimated)'),
        ratio &&
            field('Knowledge Ratio', `E:A:R = ${ratio.expert}:${ratio.activation}:${ratio.redundant}`, ratio.estimated && ' (estimated)'),
        field('Verdict', meaningOf(card, rubric), weakest && share(weakest) < 1 && `; it is weakest in ${weakest.name}`, '.'),
    ]);
}
function note({ id, score, estimated }, card) {
    if (score === null)
        return 'Not assessed.';
    const mark = (0,standing/* markOn */.r$)(card, id);
    // Where a cap holds the score under the model's points, the finding explains it better.
    if (mark && mark.points <= score)
        return markdown_message(mark.reason);
    const first = card.findings.find(({ dimension }) => dimension === id);
    return [first ? [markdown_message(first.title), '.'] : 'No fault found.', estimated && ' (estimated)'];
}
function reasonOf({ id }, card) {
    const mark = (0,standing/* markOn */.r$)(card, id);
    return mark && markdown_message(mark.reason);
}
function sectionMarks(ratio) {
    if (!ratio || ratio.sections.length === 0)
        return false;
    const rows = ratio.sections
        .slice(0, MOST_SECTIONS)
        .map(({ title, line, mark, tokens }) => [title || '(opening)', line, MARKS[mark], tokens]);
    const more = ratio.sections.length - rows.length;
    return details('Knowledge ratio by section', table(['Section', 'Line', 'Mark', 'Tokens (about)'], rows, [null, 'right', null, 'right']), more > 0 && markdown_paragraph(`${more} more are in the JSON report.`));
}
function diagnosis(card, rubric) {
    const { diagnoseBelow, failurePatterns } = skill_judge_settingsOf(rubric);
    if ((0,grade/* reaches */.O6)(card.score, card.max, diagnoseBelow))
        return false;
    const found = failurePatterns.filter(({ rules }) => rules.some((rule) => card.outcomes[rule] === 'failed'));
    return [
        markdown_heading(2, 'Failure Patterns'),
        found.length > 0
            ? markdown_list(found.map(({ name, remedy }) => field(name, remedy)))
            : markdown_paragraph('None of the known patterns fits. The analysis below says what is missing.'),
    ];
}
function improvements(card, skill) {
    const items = card.improvements.map(({ rules, gain }) => markdown_paragraph(joined(rules.map((rule) => {
        const finding = card.findings.find((each) => each.rule === rule);
        return (finding && [strong(markdown_message(finding.title), '.'), ' ', stated(finding, skill)]);
    }), ' '), ` (${(0,phrases/* gainOf */.vC)({ gain })})`));
    return items.length > 0 ? markdown_list(items, { ordered: true }) : markdown_paragraph('None.');
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/checklist.ts

function checklist({ outcomes }, settings) {
    return Object.entries(settings.checklist).map(([group, items]) => {
        // An item whose rules were all switched off is left out.
        const rows = Object.entries(items)
            .map(([label, rules]) => ({ label, ends: rules.flatMap((rule) => outcomes[rule] ?? []) }))
            .filter(({ ends }) => ends.length > 0)
            .map(({ label, ends }) => {
            const hasFailed = ends.includes('failed');
            const isUnknown = !hasFailed && ends.includes('not-assessed');
            const text = markdown_paragraph(markdown_message(label), isUnknown && ' (not assessed)');
            return { text, checked: !hasFailed && !isUnknown };
        });
        const list = markdown_list(rows.map(({ text }) => text));
        const children = list.children.map((item, index) => ({
            ...item,
            checked: rows[index]?.checked,
        }));
        return rows.length > 0 && [markdown_heading(3, group), { ...list, children }];
    });
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/savings.ts


const MOST_LISTED = 20;
const kilobytes = (size) => `${(0,src_text/* formatNumber */.ZV)(size)} KB`;
function savings_field(label, ...value) {
    return markdown_paragraph(strong(`${label}:`), ' ', value);
}
function sizeSummary({ size, lines, references, tier }, { tiers }) {
    const bundled = references > 0 ? (0,src_text/* plural */.LS)(references, 'reference file') : 'no reference files';
    return `SKILL.md is ${kilobytes(size)} on ${(0,src_text/* plural */.LS)(lines, 'line')}, with ${bundled}. ${tiers[tier]}`;
}
function efficiencySummary(disclosure, { efficiency }) {
    const { size, onDemand, savings, tier } = disclosure;
    const band = efficiency.find(({ percent }) => savings >= percent);
    const isExcused = (tier === 'fine' || tier === 'consider') && band !== efficiency[0];
    const rating = isExcused ? 'not rated at this size' : (band?.name ?? '');
    return `${kilobytes(size)} is loaded on every use and ${kilobytes(onDemand)} on demand, a saving of ${savings}% (${rating}).`;
}
function savingsEstimate({ size, tier, estimate }, tokens) {
    const current = savings_field('Current', `${kilobytes(size)} per request (about ${(0,src_text/* plural */.LS)(tokens, 'token')})`);
    if (!estimate) {
        const reason = tier === 'fine'
            ? 'none needed at this size'
            : 'no estimate, because there are no sections to move out. Divide the text under headings first';
        return markdown_list([current, savings_field('Optimized', reason)]);
    }
    const { move, remaining, average, optimized, saved, savings } = estimate;
    const rows = move
        .slice(0, MOST_LISTED)
        .map(({ title, line, endLine, size }) => [
        markdown_message(title),
        `${line}–${endLine}`,
        kilobytes(size),
    ]);
    const more = move.length - rows.length;
    return [
        markdown_list([
            current,
            savings_field('Optimized', `${kilobytes(remaining)} + ${kilobytes(average)} average = ${kilobytes(optimized)}`),
            savings_field('Savings', `${savings}% (${kilobytes(saved)} per request)`, move.length === 1 &&
                `, or ${kilobytes(Math.round((size - remaining) * 10) / 10)} for a request that does not need the section`),
        ]),
        table(['Section to move out', 'Lines', 'Size'], rows, [null, 'right', 'right']),
        more > 0 &&
            markdown_paragraph(`And ${(0,src_text/* plural */.LS)(more, 'smaller section')}, which the JSON report lists.`),
    ];
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/settings.ts



const settings_text = schemas/* string */.YjP();
const settings_settingsOf = reportSettings(schemas/* strictObject */.rej({
    approveFrom: schemas/* number */.aig(),
    refactorUnder: schemas/* number */.aig(),
    priorities: schemas/* record */.g1P(schemas/* enum */.k5n(schema/* SEVERITIES */.oC), settings_text),
    tiers: schemas/* record */.g1P(schemas/* enum */.k5n(['fine', 'consider', 'should', 'refactor']), settings_text),
    efficiency: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: settings_text, percent: schemas/* number */.aig() })),
    foundations: schemas/* array */.YOg(settings_text),
    followUp: schemas/* strictObject */.rej({ restructure: settings_text, split: settings_text, review: settings_text }),
    checklist: schemas/* record */.g1P(settings_text, schemas/* record */.g1P(settings_text, schemas/* array */.YOg(settings_text))),
}));

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/verdict.ts

function verdictOf({ loadErrors }, card, disclosure, { approveFrom, refactorUnder, foundations, followUp }) {
    const isPoor = !(0,grade/* reaches */.O6)(card.score, card.max, refactorUnder);
    const mustSplit = disclosure?.compliance === 'no';
    const isBlocked = loadErrors.length > 0 || card.findings.some(({ severity }) => severity === 'error');
    const isApproved = !isBlocked && (0,grade/* reaches */.O6)(card.score, card.max, approveFrom);
    const recommendation = isPoor || mustSplit ? 'Refactor' : isApproved ? 'Approve' : 'Improve';
    const isUnsound = card.dimensions.some(({ id, score, max }) => foundations.includes(id) && !(0,grade/* reaches */.O6)(score ?? max, max, refactorUnder));
    const mustRestructure = (isPoor && !mustSplit) || (isUnsound && recommendation === 'Refactor');
    return {
        recommendation,
        followUp: [
            ...(mustRestructure ? [followUp.restructure] : []),
            ...(mustSplit || disclosure?.tier === 'should' ? [followUp.split] : []),
            ...(recommendation === 'Improve' || card.provisional ? [followUp.review] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer.ts










const COMPLIANCE = { yes: 'Yes', partial: 'Partial', no: 'No' };
const skillReviewerLayout = (skill, card, rubric) => {
    const settings = settings_settingsOf(rubric);
    // A skill that could not be read has no measures.
    const disclosure = card.measures.disclosure;
    const { recommendation, followUp } = verdictOf(skill, card, disclosure, settings);
    const summaries = disclosure
        ? {
            disclosure: sizeSummary(disclosure, settings),
            tokens: efficiencySummary(disclosure, settings),
        }
        : {};
    return blocks(markdown_heading(1, 'Skill Review Report'), markdown_heading(2, 'Overall Assessment'), markdown_list([
        savings_field('Skill', markdown_code(skill.path)),
        savings_field('Score', `${card.score}/${card.max} (${card.grade}${card.provisional ? ', provisional' : ''})`),
        savings_field('PDA Compliance', disclosure ? COMPLIANCE[disclosure.compliance] : 'not assessed'),
        savings_field('Recommendation', recommendation),
    ]), markdown_heading(2, 'Findings by Dimension'), card.dimensions.map(({ id, name, score, max, estimated }) => {
        const findings = card.findings.filter(({ dimension }) => dimension === id);
        const standing = score === null ? 'Not assessed.' : `${score}/${max}${estimated ? ', estimated' : ''}.`;
        const clean = score !== null && findings.length === 0 && 'No issues found.';
        return [
            markdown_heading(3, name),
            markdown_paragraph(joined([standing, summaries[id], clean], ' ')),
            findings.length > 0 && markdown_list(findings.map((each) => issue(each, skill, rubric))),
        ];
    }), markdown_heading(2, 'Prioritized Recommendations'), schema/* SEVERITIES */.oC.map((severity) => [
        markdown_heading(3, settings.priorities[severity]),
        recommendations(card.findings.filter((finding) => finding.severity === severity), skill),
    ]), disclosure && [
        markdown_heading(2, 'Token Savings Estimate'),
        savingsEstimate(disclosure, skill.tokens.always + skill.tokens.onTrigger),
    ], markdown_heading(2, 'Review Checklist'), checklist(card, settings), markdown_heading(2, 'Recommended Follow-up'), followUp.length > 0
        ? markdown_list(followUp.map((each) => markdown_paragraph(markdown_message(each))))
        : markdown_paragraph('None.'), closing(card, rubric, skill));
};
function issue(finding, skill, { severities }) {
    const priority = severities[finding.severity]?.label ?? finding.severity;
    return markdown_paragraph(strong(priority), ' ', stated(finding, skill));
}
function recommendations(findings, skill) {
    const items = [...(0,collections/* groupBy */.$z)(findings, ({ rule }) => rule).values()].map(([first, ...others]) => first && [
        markdown_paragraph(strong(markdown_message(first.title)), others.length > 0 && ` (${(0,src_text/* plural */.LS)(others.length + 1, 'place')})`, '. ', markdown_message([first.why, first.advice].filter(Boolean).join(' '))),
        suggestion(first, skill),
    ]);
    return items.length > 0 ? markdown_list(items) : markdown_paragraph('None.');
}
function suggestion(finding, skill) {
    const { fix } = finding;
    if (!fix)
        return [];
    const file = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
    return [
        markdown_paragraph(file && [markdown_code(file), ': '], (0,phrases/* editOf */._0)(fix)),
        fix.text !== '' && codeBlock(fix.text),
    ];
}

;// CONCATENATED MODULE: ./src/report/layouts/startup-engineering.ts





const startup_engineering_settingsOf = reportSettings(schemas/* strictObject */.rej({
    title: schemas/* string */.YjP(),
    /** May name `{passed}` and `{criteria}`. */
    summary: schemas/* string */.YjP(),
    caveat: schemas/* string */.YjP(),
}));
const startupEngineeringLayout = (skill, card, rubric) => {
    const { title, summary, caveat } = startup_engineering_settingsOf(rubric);
    const passed = card.dimensions.filter(({ score, max }) => score === max).length;
    const count = summary
        .replace('{passed}', String(passed))
        .replace('{criteria}', String(card.dimensions.length));
    // The table has the first finding of each criterion.
    const others = [...(0,collections/* groupBy */.$z)(card.findings, ({ dimension }) => dimension).values()].flatMap((own) => own.slice(1));
    return blocks(markdown_heading(1, `${title}: `, skill.name), markdown_paragraph(strong(count)), table(['#', 'Criterion', 'Result', 'Evidence'], card.dimensions.map((each, index) => [
        index + 1,
        each.name,
        resultOf(each),
        evidenceOf(each, card, skill),
    ])), others.length > 0 && [markdown_heading(2, 'More findings'), findingList(others, skill)], markdown_paragraph(markdown_message(caveat)), closing(card, rubric, skill));
};
function resultOf({ score, max, estimated }) {
    if (score === null)
        return 'Not assessed';
    return `${score === max ? 'Pass' : 'Fail'}${estimated ? ' (estimated)' : ''}`;
}
function evidenceOf({ id }, card, skill) {
    const finding = card.findings.find(({ dimension }) => dimension === id);
    if (finding)
        return stated(finding, skill);
    if (card.waived.some(({ dimension }) => dimension === id))
        return 'Waived.';
    const passes = card.measures['pass-evidence'];
    const { note, line, quote } = passes?.[id] ?? {};
    return [note, line !== undefined && !!quote && [` (line ${line}: `, markdown_code(quote), ')']];
}

;// CONCATENATED MODULE: ./src/report/layouts/index.ts





const layouts = new Map([
    ['evaluating-skills', evaluatingSkillsLayout],
    ['skill-judge', skillJudgeLayout],
    ['skill-reviewer', skillReviewerLayout],
    ['startup-engineering', startupEngineeringLayout],
    ['skill-auditor', skillAuditorLayout],
]);
/** Undefined for a rubric that has no report of its own. */
function layoutOf({ layout = '' }) {
    return layouts.get(layout);
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(687);
;// CONCATENATED MODULE: ./src/report/scorecard/findings.ts




const MOST_FIX_CHARACTERS = 2000;
/** "line 3" or "`references/api.md` line 3". Nothing for a finding about the whole skill. */
function placeOf(skill, finding) {
    const { line, endLine } = finding;
    const file = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
    if (line === undefined)
        return file && markdown_code(file);
    return joined([file && markdown_code(file), (0,phrases/* linesOf */.Dx)({ line, endLine })], ' ');
}
/** Findings with their places. Those that no inline comment explains are explained here. */
function findings_findingList(subject, findings) {
    const { scene, skill, most } = subject;
    const explained = new Set();
    return listUpTo(most, findings, (finding) => {
        const { severity, rule, fix, advice, model } = finding;
        const isInline = scene.isInline?.(skill, finding) ?? false;
        const isWhole = most === Infinity && !isInline;
        // Half a fix would be copied as if it were whole.
        const showsFix = isWhole && fix !== undefined && fix.text.length <= MOST_FIX_CHARACTERS;
        const explains = isWhole && severity !== 'info' && !explained.has(rule);
        if (explains)
            explained.add(rule);
        const [name, place] = [phrases/* SEVERITY_NAMES */.tQ[severity], placeOf(skill, finding)];
        return [
            markdown_paragraph(severity === 'info' ? name : [phrases/* SEVERITY_ICONS */.J3[severity], ' ', strong(name)], place && [', ', isInline ? place : scene.linked(finding, place)], isInline && ' (commented inline)', [': ', markdown_message(finding.message), ' '], explains && [emphasis(markdown_message(finding.why)), ' '], explains && !fix && advice && ['Guidance: ', markdown_message(advice), ' '], ['(', markdown_code(rule), model && [', from ', markdown_code(model)], ')'], showsFix && ` ${(0,phrases/* editOf */._0)(fix)}`),
            showsFix && fix.text !== '' && codeBlock(fix.text),
        ];
    });
}
/** By title: their messages and lines describe a file that is no longer there. */
function fixedList({ most }, findings) {
    return listUpTo(most, [...(0,collections/* groupBy */.$z)(findings, ({ rule }) => rule)], ([rule, own]) => {
        const times = own.length > 1 && `, in ${(0,src_text/* formatNumber */.ZV)(own.length)} places`;
        return markdown_paragraph('✅ ', markdown_message(own[0]?.title ?? ''), times, ' (', markdown_code(rule), ')');
    });
}
function waivedList(subject, findings) {
    const { scene, skill, most } = subject;
    return listUpTo(most, findings, (finding) => {
        const place = placeOf(skill, finding);
        const where = place && [', ', scene.linked(finding, place)];
        return markdown_paragraph(markdown_code(finding.rule), where, ': ', markdown_message(finding.reason));
    });
}
function listUpTo(most, items, render) {
    const more = items.length - most;
    const rest = more > 0 && markdown_paragraph(`… and ${(0,src_text/* formatNumber */.ZV)(more)} more`);
    return items.length > 0 && markdown_list([...items.slice(0, most).map(render), rest]);
}
function titled(title, content) {
    return content && [markdown_paragraph(strong(title)), content];
}

;// CONCATENATED MODULE: ./src/report/scorecard/asides.ts





const MOST_NOTE_CHARACTERS = 1000;
const MOST_REMOVED_UNFOLDED = 3;
function verdictHeading(scene, verdict = (0,report_verdict/* verdictMessage */.F)(scene.report, scene)) {
    return markdown_heading(3, iconOf(scene), ' ', markdown_message(verdict));
}
function iconOf({ report, overriddenBy }) {
    if (report.skills.some(({ passed }) => !passed))
        return overriddenBy ? '⚠️' : '❌';
    return report.gate === 'off' ? 'ℹ️' : '✅';
}
/** What a reader must know about the run, up to `most` notes. */
function notesOf({ report: { notes } }, most) {
    const shown = notes.slice(0, most).map((note) => (0,src_text/* truncate */.xv)(note, MOST_NOTE_CHARACTERS));
    if (notes.length > most)
        shown.push(`… and ${(0,src_text/* plural */.LS)(notes.length - most, 'more note')}`);
    return shown.length > 0 && blockquote(shown.map((note) => markdown_paragraph(markdown_message(note))));
}
/** The skills that were not scored, up to `most` of each kind. */
function unscoredOf({ report: { removed, skipped } }, most) {
    const gone = removed.length <= Math.min(most, MOST_REMOVED_UNFOLDED)
        ? markdown_paragraph('Removed: ', joined(removed.map(markdown_code)))
        : details(`${(0,src_text/* plural */.LS)(removed.length, 'skill')} removed`, listUpTo(most, removed, (path) => markdown_paragraph(markdown_code(path))));
    const passedOver = details(`${(0,src_text/* plural */.LS)(skipped.length, 'skill')} skipped`, listUpTo(most, skipped, ({ path, reason }) => markdown_paragraph(markdown_code(path), ': ', markdown_message(reason))));
    return [removed.length > 0 && gone, skipped.length > 0 && passedOver];
}
function footerOf({ report, commit, detailsUrl }) {
    const { gate, threshold, rubrics } = report;
    const rules = {
        threshold: `threshold ${threshold}`,
        regressions: `a new skill must reach ${threshold}; an existing one may instead keep its grade and add no error`,
        off: 'gate off',
    };
    const parts = [
        'skill-scorecard',
        ['rubric ', markdown_code(rubrics[0] ?? '')],
        rules[gate],
        commit && ['commit ', markdown_code(commit.slice(0, 7))],
        detailsUrl && markdown_link(detailsUrl, 'full report'),
    ];
    return [
        report.usage && markdown_paragraph(small((0,wording/* usageMessage */.XI)(report.usage))),
        markdown_paragraph(small(joined(parts, ' · '))),
    ];
}

;// CONCATENATED MODULE: ./src/report/behaviour/markdown.ts



const ICONS = { pass: '✅', partial: '🟡', fail: '❌', error: '⚪' };
const LONGEST_ID = 80;
/** The matrix as a fold of a skill's scorecard, with at most `most` scenarios. */
function behaviourFold(behaviour, most) {
    const changed = behaviour.rows.filter(({ change }) => change).length;
    const flag = changed > 0 && `, ${(0,src_text/* plural */.LS)(changed, 'scenario')} added or edited here`;
    const summary = ['Behaviour (model-graded, not part of the score): ', (0,wording/* rangeOf */.be)(behaviour), flag];
    return details(summary, matrixOf(behaviour, most));
}
/** What `test --format markdown` prints. */
function renderBehaviourMarkdown({ skills, notes, usage }) {
    return serialise(skills.map(({ name, behaviour }) => behaviour && [
        heading(2, 'Behaviour of ', code(name), `: ${rangeOf(behaviour)}`),
        matrixOf(behaviour, Infinity),
    ]), [...notes, ...(usage ? [usageMessage(usage)] : [])].map((note) => paragraph(message(note))));
}
function matrixOf(behaviour, most) {
    const { rows, agents, method } = behaviour;
    const caveats = (0,wording/* caveatsOf */.Vt)(behaviour);
    const shown = rows
        .slice(0, most)
        .map((row) => [
        [markdown_code((0,src_text/* truncate */.xv)(row.scenario.id, LONGEST_ID)), row.change && [' ', strong(row.change)]],
        (0,wording/* categoryOf */.Qd)(row),
        ...row.cells.map((cell) => `${ICONS[cell.outcome]} ${(0,wording/* cellText */.Ie)(cell)}`),
    ]);
    return [
        table(['Scenario', 'Category', ...agents.map(({ agent }) => markdown_code(agent))], [
            ...shown,
            ...(rows.length > most ? [[`… and ${(0,src_text/* plural */.LS)(rows.length - most, 'more', 'more')}`]] : []),
            ...(0,wording/* figuresOf */.h5)(behaviour).map(({ label, values }) => [strong(label), '', ...values]),
        ]),
        caveats.length > 0 && markdown_list(caveats.slice(0, most).map((each) => markdown_paragraph(markdown_message(each)))),
        markdown_paragraph(small(markdown_message([wording/* LEGEND */.Ix, ...(0,wording/* methodOf */.NY)(method)].join(' ')))),
    ];
}

;// CONCATENATED MODULE: ./src/report/scorecard/points.ts




/** Where a scorecard's points went, and how to win most back. */
function pointsSection(subject, card) {
    const steps = (0,phrases/* stepsOf */.B_)(card).map(({ gain, changes }) => {
        const each = changes.map(({ title, findings }) => [markdown_message(title), where(subject, findings)]);
        const isError = changes.some(({ findings }) => findings[0]?.severity === 'error');
        const icon = isError && `${phrases/* SEVERITY_ICONS */.J3.error} `;
        return markdown_paragraph(strong(`${(0,phrases/* gainOf */.vC)({ gain }, 'point')}:`), ' ', icon, joined(each, '; '));
    });
    const cap = (0,phrases/* capOf */.oY)(card);
    return [
        dimensionsOf(card),
        !!cap && markdown_paragraph(cap),
        steps.length > 0 && markdown_list(steps, { ordered: true }),
    ];
}
function dimensionsOf({ dimensions }) {
    const entries = dimensions.map((dimension) => {
        const entry = `${dimension.name} ${(0,phrases/* dimensionPoints */.oN)(dimension)}`;
        return dimension.score !== null && dimension.score < dimension.max ? strong(entry) : entry;
    });
    return dimensions.some(({ score }) => score !== null) && markdown_paragraph(joined(entries, ' · '));
}
function where({ scene, skill }, [first, ...others]) {
    const place = first && placeOf(skill, first);
    if (!first || !place)
        return '';
    const more = others.length > 0 && ` and ${(0,src_text/* formatNumber */.ZV)(others.length)} more`;
    return [' (', scene.linked(first, place), more, ')'];
}

;// CONCATENATED MODULE: ./src/report/scorecard/folds.ts






// What a skill's section keeps folded.
function findingsOf(subject) {
    const { scene, skill } = subject;
    const { change, tokens, scorecards } = skill;
    const findings = (0,standing/* gatingFindings */.dh)(skill);
    const withStatus = (wanted) => findings_findingList(subject, findings.filter(({ status }) => status === wanted));
    return [
        withStatus(undefined),
        titled('New', withStatus('new')),
        titled('Already there', withStatus('existing')),
        titled('Fixed', fixedList(subject, change?.fixed ?? [])),
        gapsOf(subject, scorecards[0]),
        markdown_paragraph(scene.linked(skill, markdown_code(skill.path)), change?.previousPath && [' (was ', markdown_code(change.previousPath), ')'], `: ${(0,phrases/* tokensOf */.k8)(tokens)}.`),
    ];
}
/** What a scorecard does not count. */
function gapsOf(subject, card) {
    const unassessed = (0,phrases/* unassessedOf */.kj)(card).map(({ reason, rules }) => {
        const which = rules.length > subject.most
            ? (0,src_text/* plural */.LS)(rules.length, 'criterion', 'criteria')
            : joined(rules.map(markdown_code));
        return markdown_paragraph(markdown_message(reason), ' (', which, ')');
    });
    return [
        titled('Waived', waivedList(subject, card.waived)),
        titled('Not assessed', unassessed.length > 0 && markdown_list(unassessed)),
    ];
}
function otherRubrics(subject) {
    const { scorecards, change } = subject.skill;
    // Only the gating rubric comments inline, though another may have the very same finding.
    const own = { ...subject, scene: { ...subject.scene, isInline: undefined } };
    return scorecards.slice(1).map((card, index) => {
        const before = change?.before[index + 1];
        const was = before && before.score !== card.score && `, was ${(0,phrases/* gradeAndPoints */.Yq)(before)}`;
        return details([card.rubric, ': ', standingOf(card), was], pointsSection(own, card), titled('Findings', findings_findingList(own, card.findings)), gapsOf(own, card));
    });
}
function opinionOf(subject) {
    const { opinion } = subject.skill;
    if (!opinion)
        return [];
    const named = (card) => subject.skill.scorecards.length > 1 && `${card.rubric} `;
    const grades = joined(opinion.scorecards.map((card) => [named(card), standingOf(card)]), '; ');
    return details(['Opinion of ', markdown_code(opinion.model), ': ', grades.length > 0 ? grades : 'none given'], listUpTo(subject.most, opinion.notes, (note) => markdown_paragraph(markdown_message(note))), opinion.scorecards.map((card) => [
        markdown_paragraph(strong(card.rubric), ', rescored with the model’s answers, which can vary:'),
        pointsSection(subject, card),
        titled('The model’s reasons', listUpTo(subject.most, (0,standing/* reasonsByModel */.Sq)(card), (reason) => markdown_paragraph(markdown_message(reason)))),
        titled('The model’s findings', findings_findingList(subject, (0,standing/* findingsByModel */.dB)(card))),
    ]));
}
function standingOf(card) {
    return [(0,phrases/* gradeAndPoints */.Yq)(card), card.provisional && `, provisional (${(0,phrases/* assessedOf */.hp)(card)})`];
}

;// CONCATENATED MODULE: ./src/report/scorecard/section.ts








/** How many items a list in a section may have. At 0, only the points are shown. */
const DEPTHS = [0, 10, 50, Infinity];
/** The gating rubric's findings come before any of another's. */
const OTHER_RUBRICS_DEPTH = 50;
const CAUSES_UNFOLDED = 3;
/** Among more skills than this, one that passes takes a single folded line. */
const MOST_UNFOLDED = 5;
function sectionOf(scene, skill, depth) {
    const subject = { scene, skill, most: depth };
    const [card] = skill.scorecards;
    const name = markdown_code(scene.labelOf(skill));
    const title = [
        name,
        `: ${(0,phrases/* gradeAndPoints */.Yq)(card)}`,
        !skill.passed && `, ${skill.failures.join(', ')}`,
    ];
    const provisional = card.provisional && markdown_paragraph(`The grade is provisional: ${(0,phrases/* assessedOf */.hp)(card)}.`);
    const points = [causesOf(subject), pointsSection(subject, card), provisional];
    const rubrics = [
        depth >= OTHER_RUBRICS_DEPTH && otherRubrics(subject),
        depth > 0 && opinionOf(subject),
        depth > 0 && skill.behaviour && behaviourFold(skill.behaviour, depth),
    ];
    const findings = depth > 0 && findingsOf(subject);
    const tally = tallyOf(skill);
    if (isFolded(scene, skill))
        return details([title, ' · ', tally], points, findings, rubrics);
    const { gate, skills } = scene.report;
    const icon = gate !== 'off' && (skill.passed ? '✅ ' : '❌ ');
    return [
        skills.length > 1 && markdown_heading(4, icon, title),
        points,
        findings && details(['Details: ', tally], findings),
        rubrics,
    ];
}
function isFolded({ report }, skill) {
    return skill.passed && report.skills.length > MOST_UNFOLDED;
}
/** The findings that fail a skill where the changes that gain most may not name them. */
function causesOf(subject) {
    const { passed, change, loadErrors, scorecards } = subject.skill;
    const [{ findings, improvements }] = scorecards;
    const listed = (lead, causes) => {
        const items = findings_findingList({ ...subject, most: CAUSES_UNFOLDED }, causes);
        return items && [markdown_paragraph(lead), items];
    };
    const unloadable = listed('Why it would not load:', loadErrors);
    if (passed)
        return unloadable;
    if (subject.scene.report.gate === 'regressions' && change?.before.length) {
        const shown = new Set(loadErrors.map(({ fingerprint }) => fingerprint));
        const added = findings.filter((each) => each.status === 'new' && !shown.has(each.fingerprint));
        return [unloadable, listed('New in this change, so start here:', added)];
    }
    return unloadable || (improvements.length === 0 && listed('Start with these:', findings));
}
function tallyOf(skill) {
    const findings = (0,standing/* gatingFindings */.dh)(skill);
    const { change, scorecards } = skill;
    const counts = findings.length > 0 ? (0,phrases/* countsOf */.mQ)(findings) : ['no findings'];
    if (change?.fixed.length)
        counts.push(`${(0,src_text/* formatNumber */.ZV)(change.fixed.length)} fixed`);
    if (scorecards[0].waived.length)
        counts.push(`${(0,src_text/* formatNumber */.ZV)(scorecards[0].waived.length)} waived`);
    return counts.join(', ');
}

;// CONCATENATED MODULE: ./src/report/scorecard/fit.ts



function pieceOf(...content) {
    const text = markdown_serialise(content);
    return { text, bytes: text ? Buffer.byteLength(text) + 1 : 0 };
}
function assemble(pieces) {
    return pieces.flatMap(({ text }) => text || []).join('\n');
}
function sizeOf(pieces) {
    return (0,collections/* sum */.cz)(Array.from(pieces, ({ bytes }) => bytes));
}
/** The pieces of the first items, for as many as there is room. Later ones are never rendered. */
function firstThatFit(items, room, render) {
    const pieces = [];
    for (const item of items) {
        const piece = render(item);
        if ((room -= piece.bytes) < 0)
            break;
        pieces.push(piece);
    }
    return pieces;
}
/** One skill may be too large for what is left. After this many, so will the rest be. */
const MOST_MISFITS = 3;
/**
 * As much of each skill's section as there is room for, in the skills' order. Every failure is
 * taken to its full depth before a skill that passes gets anything.
 */
function fitSections(scene, skills, room) {
    const render = (skill, depth) => ({
        ...pieceOf(sectionOf(scene, skill, depth)),
        skill,
        depth,
    });
    const whole = firstThatFit(skills, room, (skill) => render(skill, Infinity));
    if (whole.length === skills.length)
        return whole;
    const chosen = new Map();
    const deepen = (group, depth) => {
        let misfits = 0;
        for (const skill of group) {
            const section = render(skill, depth);
            const growth = section.bytes - (chosen.get(skill)?.bytes ?? 0);
            if (growth <= room) {
                room -= growth;
                chosen.set(skill, section);
            }
            else if (++misfits === MOST_MISFITS)
                break;
        }
    };
    for (const passed of [false, true]) {
        const group = skills.filter((skill) => skill.passed === passed);
        for (const depth of DEPTHS)
            deepen(group, depth);
        if (!group.every((skill) => chosen.has(skill)))
            break;
    }
    return skills.flatMap((skill) => chosen.get(skill) ?? []);
}

;// CONCATENATED MODULE: ./src/report/scorecard/rows.ts



/** The table of as many of the first skills as there is room for. */
function fitRows({ columns, unfoldedRows }, skills, room) {
    // Cells are not padded, so a row costs the same in any table.
    const header = pieceOf(tableOf(columns, [])).bytes;
    const rowOf = (skill) => {
        const { text, bytes } = pieceOf(tableOf(columns, [skill]));
        return { text, bytes: bytes - header };
    };
    const fold = pieceOf(details(summaryOf(skills), tableOf(columns, []))).bytes;
    const count = room === Infinity ? Infinity : firstThatFit(skills, room - header - fold, rowOf).length;
    const shown = skills.slice(0, count);
    const [open, folded] = [shown.slice(0, unfoldedRows), shown.slice(unfoldedRows)];
    const piece = pieceOf(open.length > 0 && tableOf(columns, open), folded.length > 0 && details(summaryOf(folded), tableOf(columns, folded)));
    return { ...piece, shown };
}
function summaryOf(skills) {
    const failing = skills.filter(({ passed }) => !passed).length;
    return `${(0,src_text/* plural */.LS)(skills.length, 'more skill')}, ${(0,src_text/* formatNumber */.ZV)(failing)} failing`;
}
function tableOf(columns, skills) {
    return table(columns.map(({ header }) => header), skills.map((skill) => columns.map(({ cell }) => cell(skill))), columns.map(({ align }) => align ?? null));
}

;// CONCATENATED MODULE: ./src/report/scorecard/columns.ts




/** A link is longer than the rest of its row, and each skill's own section has one too. */
const MOST_LINKED_ROWS = 30;
const PROVISIONAL = '†';
const ESTIMATED = '‡';
function columnsOf(scene) {
    const { report } = scene;
    const name = { header: 'Skill', cell: (skill) => nameCell(scene, skill) };
    const gate = report.gate === 'off' ? [] : [{ header: 'Gate', cell: gateCell }];
    const middle = [...opinionColumns(report), ...behaviourColumns(report), ...COUNTS];
    if (report.rubrics.length === 1)
        return [name, ...GRADE_AND_SCORE, ...middle, ...gate];
    // So wide a table scrolls, so all that bears on the gate comes first.
    const rubrics = rubricColumns(report);
    return [name, ...gate, ...rubrics.slice(0, 1), ...middle, ...rubrics.slice(1)];
}
/** Explains the marks that the table uses. */
function legendOf({ skills }) {
    const cards = skills.flatMap(({ scorecards, opinion }) => [
        ...scorecards,
        ...(opinion?.scorecards ?? []),
    ]);
    const entries = [
        cards.some(({ provisional }) => provisional) &&
            `${PROVISIONAL} Provisional: some criteria were not assessed.`,
        cards.some(isEstimated) && `${ESTIMATED} Partly estimated: detectors stood in for judgement.`,
    ];
    return entries.some(Boolean) && markdown_paragraph(small(joined(entries, ' ')));
}
const GRADE_AND_SCORE = [
    {
        header: 'Grade',
        align: 'center',
        cell: ({ scorecards: [card], change }) => [
            earlier(change?.before[0]?.grade, card.grade),
            strong(card.grade),
            marksOf(card),
        ],
    },
    {
        header: 'Score',
        align: 'right',
        cell: ({ scorecards: [card], change }) => [
            earlier(change?.before[0]?.score, card.score),
            (0,phrases/* pointsOf */.XE)(card),
        ],
    },
];
const COUNTS = [
    { header: 'Errors', align: 'right', cell: (skill) => countCell(skill, 'error') },
    { header: 'Warnings', align: 'right', cell: (skill) => countCell(skill, 'warning') },
];
function rubricColumns({ rubrics, gate }) {
    return rubrics.map((rubric, index) => ({
        header: [rubric, index === 0 && gate !== 'off' && ' (gates)'],
        cell: ({ scorecards, change }) => {
            const [card, before] = [scorecards[index], change?.before[index]];
            if (!card)
                return '';
            if (!before || before.score === card.score)
                return cardCell(card);
            const was = (0,phrases/* isGradeACount */.Sb)(before) ? before.grade : `${before.grade} ${before.score}`;
            return [`${unbroken(`${was} →`)} `, cardCell(card)];
        },
    }));
}
function behaviourColumns({ skills }) {
    if (!skills.some(({ behaviour }) => behaviour))
        return [];
    const cell = ({ behaviour }) => (behaviour && (0,wording/* passRatesOf */.Cv)(behaviour)) ?? 'none';
    return [{ header: 'Pass rate', cell }];
}
function opinionColumns({ skills, rubrics: [gating = ''] }) {
    const model = skills.find((skill) => (0,standing/* opinionOn */.MJ)(skill, gating))?.opinion?.model;
    if (model === undefined)
        return [];
    const cell = (skill) => {
        const card = (0,standing/* opinionOn */.MJ)(skill, gating);
        return card ? cardCell(card) : 'none';
    };
    return [{ header: ['Opinion of ', markdown_code(model)], cell }];
}
function cardCell(card) {
    const points = !(0,phrases/* isGradeACount */.Sb)(card) && unbroken(` ${(0,phrases/* pointsOf */.XE)(card)}`);
    return [strong(card.grade), points, marksOf(card)];
}
function nameCell({ report, labelOf, linked }, skill) {
    const name = markdown_code(labelOf(skill));
    const status = skill.change?.status;
    return [
        report.skills.length <= MOST_LINKED_ROWS ? linked(skill, name) : name,
        status === 'added' && ' (new)',
        status === 'renamed' && ' (renamed)',
    ];
}
function countCell(skill, severity) {
    const findings = (0,standing/* ofSeverity */.Z3)((0,standing/* gatingFindings */.dh)(skill), severity);
    const fresh = findings.filter(({ status }) => status === 'new').length;
    if (fresh === 0 || skill.change?.status === 'added')
        return findings.length;
    return unbroken(fresh === findings.length ? `${fresh} new` : `${findings.length} (${fresh} new)`);
}
function gateCell({ passed, failures }) {
    return passed ? unbroken('✅ passes') : `❌ ${failures.join(', ')}`;
}
function earlier(before, now) {
    return before !== undefined && before !== now && unbroken(`${before} → `);
}
function marksOf(card) {
    const marks = (card.provisional ? PROVISIONAL : '') + (isEstimated(card) ? ESTIMATED : '');
    return marks && unbroken(` ${marks}`);
}
function isEstimated({ dimensions }) {
    return dimensions.some(({ estimated }) => estimated);
}
/** Where the table is too wide, the names wrap and the figures do not. */
function unbroken(text) {
    return text.replaceAll(' ', '\u00A0');
}

;// CONCATENATED MODULE: ./src/report/scorecard/compose.ts








/** Notes and lists of unscored skills give way first, to ever fewer items. */
const ASIDE_ITEMS = [Infinity, 10, 2, 0];
const ASIDE_SHARE = 0.2;
const TABLE_SHARE = 2 / 3;
/** A verdict, a row a skill and a section a skill, failures first, within the scene's bytes. */
function compose(scene, outline) {
    const { report, maxBytes } = scene;
    const skills = (0,standing/* worstFirst */.md)(report.skills);
    const verdict = pieceOf(outline.verdict);
    const [notes, unscored] = asidesOf(scene);
    const opening = [verdict, notes, pieceOf(outline.overview)];
    const closing = [unscored, pieceOf(footerOf(scene))];
    const legend = pieceOf(legendOf(report));
    const { length } = skills;
    const longestNotice = pieceOf(noticeOf(scene, length, length, length));
    const room = maxBytes - sizeOf([...opening, legend, longestNotice, ...foldOf(length), ...closing]);
    const rows = fitRows(outline, skills, room * TABLE_SHARE);
    const sections = fitSections(scene, rows.shown, room - rows.bytes);
    const notice = pieceOf(noticeOf(scene, ...omissions(length, rows.shown.length, sections)));
    const pieces = [
        ...opening,
        rows,
        legend,
        notice,
        ...withPassesFolded(scene, sections),
        ...closing,
    ];
    const choices = [pieces, [verdict, notice], [verdict]];
    return assemble(choices.find((choice) => sizeOf(choice) <= maxBytes + 1) ?? []);
}
function asidesOf(scene) {
    const upTo = (most) => [
        pieceOf(notesOf(scene, most)),
        pieceOf(unscoredOf(scene, most)),
    ];
    const share = scene.maxBytes * ASIDE_SHARE;
    return upTo(ASIDE_ITEMS.find((most) => sizeOf(upTo(most)) <= share) ?? 0);
}
function withPassesFolded(scene, sections) {
    const folded = sections.filter(({ skill }) => isFolded(scene, skill));
    const open = sections.slice(0, sections.length - folded.length);
    return folded.length > 0 ? [...open, ...foldOf(folded.length).toSpliced(1, 0, ...folded)] : open;
}
/** The start and the end of a fold around sections that are already Markdown. */
function foldOf(skills) {
    return details(strong(`Details of ${(0,src_text/* plural */.LS)(skills, 'passing skill')}`)).map((tag) => pieceOf(tag));
}
function omissions(skills, rows, sections) {
    const shortened = sections.filter(({ depth }) => depth < Infinity).length;
    return [skills - rows, rows - sections.length, shortened];
}
function noticeOf({ detailsUrl }, absent, rowOnly, shortened) {
    const parts = [
        absent > 0 && (0,src_text/* plural */.LS)(absent, 'skill'),
        rowOnly > 0 && `the details of ${(0,src_text/* plural */.LS)(rowOnly, 'skill')}`,
        shortened > 0 && `some details of ${(0,src_text/* plural */.LS)(shortened, 'skill')}`,
    ].filter((part) => part !== false);
    if (parts.length === 0)
        return [];
    const rest = detailsUrl ? ['the ', markdown_link(detailsUrl, 'job summary'), ' and the'] : 'the';
    return markdown_paragraph(strong('Shortened to fit, with failures first.'), ` Left out: ${(0,src_text/* listOf */.c3)(parts)}. See `, rest, ' JSON report.');
}

;// CONCATENATED MODULE: ./src/report/scorecard/options.ts




const NAME_CHARACTERS = 64;
function sceneOf(report, options) {
    const namesakes = (0,collections/* groupBy */.$z)(report.skills, ({ name }) => name);
    const { permalink } = options;
    return {
        ...options,
        report,
        labelOf: ({ name, path }) => namesakes.get(name)?.length === 1 && name.trim()
            ? (0,src_text/* truncate */.xv)(name, NAME_CHARACTERS)
            : (0,paths/* folderOf */.yS)(path) || path,
        linked: ({ path, line, endLine }, content) => permalink ? markdown_link(permalink(path, line, endLine), content) : content,
    };
}

;// CONCATENATED MODULE: ./src/report/scorecard.ts




const UNFOLDED_ROWS = 25;
const NOTHING_CHANGED = 'Passed: no skill is changed any more';
/** The pull request's comment, which is also its job summary and its check run's text. */
function renderScorecard(report, options) {
    const scene = sceneOf(report, options);
    const isEmpty = report.skills.length + report.removed.length + report.skipped.length === 0;
    return compose(scene, {
        verdict: verdictHeading(scene, isEmpty && options.isComment ? NOTHING_CHANGED : undefined),
        columns: columnsOf(scene),
        unfoldedRows: UNFOLDED_ROWS,
    });
}

;// CONCATENATED MODULE: ./src/report/markdown-report.ts








/** The few words that stand around a rubric's own report, which must be in one language. */
const ENGLISH = {
    loadErrors: 'This skill would not load, so it fails under every rubric.',
    opinion: 'Opinion of the model ',
    removed: 'Removed: ',
    skipped: 'Skipped: ',
    notes: 'Notes:',
};
const WORDS = {
    zh: {
        loadErrors: '此技能无法加载，因此在任何评分标准下都不通过。',
        opinion: '模型意见：',
        removed: '已删除：',
        skipped: '已跳过：',
        notes: '运行日志：',
    },
};
/** Each rubric's own report on each skill. The rubrics that have none share one scorecard. */
function renderMarkdown(report, rubrics) {
    const plain = rubrics.filter((rubric) => !layoutOf(rubric));
    if (report.skills.length + report.removed.length + report.skipped.length === 0) {
        return markdown_serialise(verdictHeading(sceneOf(report, { rubrics, maxBytes: Infinity })));
    }
    const parts = report.skills.flatMap((skill) => rubrics.flatMap((rubric) => ownReports(skill, rubric, report.language).map((each) => markdown_serialise(each))));
    if (plain.length > 0) {
        const scorecard = renderScorecard(under(plain, report), { rubrics: plain, maxBytes: Infinity });
        parts.splice(plain[0] === rubrics[0] ? 0 : parts.length, 0, scorecard);
    }
    else
        parts.push(markdown_serialise(asides(report, wordsFor(rubrics[0], report.language))));
    return parts.filter(Boolean).join('\n---\n\n');
}
/** Each rubric's own report, folded, for as many of the worst skills as there is room. */
function renderFoldedReports(report, rubrics, maxBytes) {
    const foldsOf = (skill) => rubrics.map((rubric) => {
        const own = ownReports(skill, rubric, report.language);
        return own.length > 0 && details([markdown_code(skill.path), ' · ', rubric.id], own);
    });
    return assemble(firstThatFit((0,standing/* worstFirst */.md)(report.skills), maxBytes, (skill) => pieceOf(foldsOf(skill))));
}
function ownReports(skill, rubric, language) {
    const layout = layoutOf(rubric);
    const card = skill.scorecards.find((each) => each.rubric === rubric.id);
    if (!layout || !card)
        return [];
    const words = wordsFor(rubric, language);
    const loadErrors = card === skill.scorecards[0] &&
        skill.loadErrors.length > 0 &&
        blockquote(markdown_paragraph(strong(words.loadErrors)), markdown_list(skill.loadErrors.map(({ path, line, message: what }) => markdown_paragraph(markdown_code(line ? `${path}:${line}` : path), ' ', markdown_message(what)))));
    // Straight under the title: the rubric's own verdict may be glowing.
    const [title, ...body] = layout(skill, card, rubric, language);
    const own = [title, loadErrors, body];
    const { opinion } = skill;
    if (!opinion)
        return [own];
    const second = (0,standing/* opinionOn */.MJ)(skill, rubric.id);
    const opinionReport = [
        markdown_heading(1, words.opinion, markdown_code(opinion.model)),
        notesIn(words, [...opinion.notes, ...(second ? (0,standing/* reasonsByModel */.Sq)(second) : [])]),
        second && layout(skill, second, rubric, language),
    ];
    return second || opinion.notes.length > 0 ? [own, opinionReport] : [own];
}
function wordsFor(rubric, language) {
    const isTranslated = rubric?.dimensions.some(({ translations }) => translations?.[language]);
    return (isTranslated ? WORDS[language] : undefined) ?? ENGLISH;
}
function asides({ removed, skipped, notes, usage }, words) {
    return [
        removed.length > 0 && markdown_paragraph(words.removed, joined(removed.map(markdown_code))),
        skipped.length > 0 && markdown_paragraph(words.skipped, joined(skipped.map(({ path }) => markdown_code(path)))),
        notesIn(words, usage ? [...notes, (0,wording/* usageMessage */.XI)(usage)] : notes),
    ];
}
/** Notes come in English only, so a report in another language quotes them as a log. */
function notesIn(words, notes) {
    if (notes.length === 0)
        return [];
    const items = notes.map((note) => markdown_paragraph(markdown_message(note)));
    return [markdown_paragraph(words.notes), words === ENGLISH ? markdown_list(items) : codeBlock(notes.join('\n'))];
}
/** The report with only some of its rubrics. Without the one that gates, it has no gate. */
function under(rubrics, report) {
    const ids = rubrics.map(({ id }) => id);
    const gates = ids[0] === report.rubrics[0];
    const kept = (cards) => cards.filter(({ rubric }) => ids.includes(rubric));
    const skills = report.skills.map(({ scorecards, change, opinion, ...skill }) => ({
        ...skill,
        ...(!gates && { passed: true, failures: [] }),
        scorecards: kept(scorecards),
        change: change && { ...change, before: kept(change.before), fixed: gates ? change.fixed : [] },
        opinion: opinion && { ...opinion, scorecards: kept(opinion.scorecards) },
    }));
    return { ...report, rubrics: ids, skills, gate: gates ? report.gate : 'off' };
}


/***/ }),

/***/ 1375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ spansOf)
/* harmony export */ });
/** Splits text in which backticks mark code. A backtick without a partner is text. */
function spansOf(text) {
    return text
        .split(/`([^`]+)`/)
        .map((value, index) => ({ value, isCode: index % 2 === 1 }))
        .filter(({ value }) => value);
}


/***/ })

};
