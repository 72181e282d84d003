export const id = 691;
export const ids = [691];
export const modules = {

/***/ 8691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderFoldedReports: () => (/* binding */ renderFoldedReports)
});

// UNUSED EXPORTS: renderMarkdown

// EXTERNAL MODULE: ./src/report/behaviour/wording.ts
var wording = __webpack_require__(278);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/rubric/schema.ts
var schema = __webpack_require__(8918);
// EXTERNAL MODULE: ./src/report/markdown.ts + 132 modules
var markdown = __webpack_require__(2949);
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
        markdown/* heading */.R_(3, markdown/* message */.iU(title), ' ', markdown/* code */.aY(`[${labels.dimension}: ${dimension}]`)),
        markdown/* paragraph */.FY(markdown/* strong */.ko(labels.evidence), place, labels.separator.trim()),
        markdown/* blockquote */.aV(quoted ? markdown/* codeBlock */.DV(quoted) : markdown/* paragraph */.FY(labels.absent)),
        markdown/* paragraph */.FY(markdown/* strong */.ko(labels.reason), labels.separator, markdown/* message */.iU(`${why}${why.endsWith('。') ? '' : ' '}${message}`)),
        markdown/* paragraph */.FY(markdown/* strong */.ko(labels.rewrite), labels.separator.trim()),
        markdown/* codeBlock */.DV([before ?? labels.absent, '---', after].join('\n')),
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
        path !== skill.path && [markdown/* code */.aY((0,paths/* below */.Gz)((0,paths/* folderOf */.yS)(skill.path), path)), ' '],
        labels.line.replace('{line}', String(line)),
        ')',
    ];
    const sections = schema/* SEVERITIES */.oC.map((severity) => {
        const findings = card.findings.filter((finding) => finding.severity === severity);
        const brief = (each) => markdown/* paragraph */.FY(`[${nameOf(each)}] `, markdown/* message */.iU(each.message), placeOf(each));
        const full = (each) => violation(each, nameOf(each), placeOf(each), labels);
        return [
            markdown/* heading */.R_(2, labels.violations[severity]),
            findings.length === 0 && markdown/* paragraph */.FY(labels.none),
            findings.length > 0 &&
                (severity === 'info' ? markdown/* list */.p_(findings.map(brief)) : findings.map(full)),
        ];
    });
    return markdown/* blocks */.Bv(markdown/* heading */.R_(1, labels.title), header(skill, card, rubric, language, labels), markdown/* heading */.R_(2, labels.dimensions), dimensionTable(card, labels), sections, card.waived.length > 0 && [
        markdown/* heading */.R_(2, labels.waived),
        markdown/* list */.p_(card.waived.map((each) => markdown/* paragraph */.FY(markdown/* message */.iU(each.title), placeOf(each), labels.separator, each.reason))),
    ], unassessed(card, rubric, language, labels), markdown/* paragraph */.FY(markdown/* emphasis */.lN(markdown/* message */.iU(labels.credit))));
};
function header({ path }, card, { grades }, language, labels) {
    const grade = grades.find(({ name }) => name === card.grade);
    const { name = card.grade, meaning } = grade?.translations?.[language] ?? grade ?? {};
    const field = (label, ...value) => markdown/* paragraph */.FY(markdown/* strong */.ko(label), labels.separator, value);
    return markdown/* list */.p_([
        field(labels.target, markdown/* code */.aY(path)),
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
        markdown/* table */.tp(labels.columns, rows),
        dimensions.some(({ estimated }) => estimated) && markdown/* paragraph */.FY(labels.estimate),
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
        markdown/* heading */.R_(2, labels.notAssessed),
        markdown/* paragraph */.FY(summary),
        markdown/* list */.p_(titles.map((title) => markdown/* paragraph */.FY(markdown/* message */.iU(title)))),
    ]);
}

// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/report/layouts/shared/parts.ts



const MOST_OF_A_RULE = 5;
function field(label, ...value) {
    return markdown/* paragraph */.FY(markdown/* strong */.ko(label), ': ', value);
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
    const file = path !== skill.path && [markdown/* code */.aY((0,paths/* below */.Gz)((0,paths/* folderOf */.yS)(skill.path), path)), ', '];
    const quoted = evidence && !message.includes(evidence.slice(0, 40)) && [': ', markdown/* code */.aY(evidence)];
    return [markdown/* message */.iU(message), line !== undefined && [' (', file, `line ${line}`, quoted, ')']];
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
        markdown/* list */.p_([
            ...listed.map((each) => markdown/* paragraph */.FY(markdown/* strong */.ko(markdown/* message */.iU(each.title), '.'), ' ', stated(each, skill))),
            more > 0 && markdown/* paragraph */.FY(`${more} more of the same are in the JSON report.`),
        ]));
}
/** What was waived or not assessed, and whose rubric it is. */
function closing(card, rubric, skill) {
    const reasons = (0,phrases/* unassessedOf */.kj)(card).map(({ reason, rules }) => markdown/* paragraph */.FY(markdown/* joined */.oR(rules.map(markdown/* code */.aY)), ': ', markdown/* message */.iU(reason)));
    return [
        card.waived.length > 0 && [
            markdown/* paragraph */.FY('Waived:'),
            markdown/* list */.p_(card.waived.map((each) => markdown/* paragraph */.FY(stated(each, skill), ' Reason: ', each.reason))),
        ],
        card.provisional && [
            markdown/* paragraph */.FY(`The result is provisional: ${card.assessed} of ${card.criteria} criteria were assessed. Not assessed:`),
            markdown/* list */.p_(reasons),
        ],
        !!rubric.credit && markdown/* paragraph */.FY(markdown/* emphasis */.lN(markdown/* message */.iU(rubric.credit))),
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
    return markdown/* blocks */.Bv(markdown/* heading */.R_(2, `${title}: `, skill.name), markdown/* paragraph */.FY(markdown/* strong */.ko(`Grade: ${card.grade}/${card.score}`), card.provisional && ' (provisional)'), markdown/* paragraph */.FY(meaningOf(card, rubric), ranked[0] && `; it loses most in ${ranked[0].name}`, '.'), markdown/* heading */.R_(3, 'Dimension Scores'), markdown/* list */.p_(card.dimensions.map((each) => assessment(each, card, rubric, skill))), markdown/* heading */.R_(3, 'Fix Suggestions (ranked by impact)'), fixes.length > 0 ? markdown/* list */.p_(fixes, { ordered: true }) : markdown/* paragraph */.FY('None.'), related(card.measures['related-skills'], umbrellaAdvice), closing(card, rubric, skill));
};
function assessment(dimension, card, rubric, skill) {
    const { id, name, score, max, estimated } = dimension;
    const best = card.measures['best-lines']?.[id];
    const findings = card.findings.filter((each) => each.dimension === id);
    const isQuoted = findings.some(({ line }) => line !== undefined);
    return [
        markdown/* paragraph */.FY(markdown/* strong */.ko(`${name}: ${score === null ? 'not assessed' : `${score}/${max}`}`), estimated && ' (estimated)', score !== null && [' — ', bandOf(dimension, rubric)], best && !isQuoted && [` At its best on line ${best.line}: `, markdown/* code */.aY(best.quote)]),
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
        markdown/* paragraph */.FY(markdown/* strong */.ko(`[${name}]`), ' ', markdown/* message */.iU(title), ` (${(0,src_text/* plural */.LS)(lost, 'point')} to gain in all).`),
        markdown/* list */.p_([
            field('Before', excerpt ? markdown/* code */.aY(excerpt.join(' ').trim()) : markdown/* message */.iU(message)),
            fix
                ? [field('After', (0,phrases/* editOf */._0)(fix)), fix.text !== '' && markdown/* codeBlock */.DV(fix.text)]
                : field('After (guidance)', markdown/* message */.iU(advice ?? (excerpt ? message : `${title}.`))),
        ]),
    ];
}
function related(facts, umbrellaAdvice) {
    if (!facts)
        return false;
    const { declared, unknown, overlapping, umbrella } = facts;
    const names = (all) => markdown/* joined */.oR(all.map((each) => markdown/* code */.aY(each)));
    return [
        markdown/* heading */.R_(3, 'Related Skills Check'),
        markdown/* list */.p_([
            markdown/* paragraph */.FY(markdown/* code */.aY('related_skills'), declared?.length ? [': present (', names(declared), ')'] : ': missing', unknown.length > 0 && ['. Not in this repository: ', names(unknown)]),
            markdown/* paragraph */.FY('Overlapping peers: ', overlapping.length > 0 ? names(overlapping) : 'none detected'),
            (umbrella !== null || overlapping.length > 0) &&
                markdown/* paragraph */.FY('Umbrella skill: ', umbrella === null ? 'this one is the broadest' : markdown/* code */.aY(umbrella), '. ', markdown/* message */.iU(umbrellaAdvice)),
        ]),
    ];
}

// EXTERNAL MODULE: ./src/rubric/grade.ts
var grade = __webpack_require__(8370);
// EXTERNAL MODULE: ./src/rubric/price.ts
var price = __webpack_require__(9352);
// EXTERNAL MODULE: ./src/report/standing.ts
var standing = __webpack_require__(1676);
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
    return markdown/* blocks */.Bv(markdown/* heading */.R_(1, `${title}: `, skill.name), markdown/* heading */.R_(2, 'Summary'), summary(card, rubric, ratio), markdown/* heading */.R_(2, 'Dimension Scores'), markdown/* table */.tp(['Dimension', 'Score', 'Max', 'Notes'], card.dimensions.map((each) => [each.name, each.score ?? '–', each.max, note(each, card)]), [null, 'right', 'right']), sectionMarks(ratio), markdown/* heading */.R_(2, 'Critical Issues'), findingList(critical, skill) || markdown/* paragraph */.FY('None.'), diagnosis(card, rubric), markdown/* heading */.R_(2, 'Top 3 Improvements'), improvements(card, skill), markdown/* heading */.R_(2, 'Detailed Analysis'), weak.length === 0 && markdown/* paragraph */.FY(`No dimension is below ${detailBelow}%.`), weak.map((each) => [
        markdown/* heading */.R_(3, `${each.name} (${each.score ?? 0}/${each.max})`),
        markdown/* paragraph */.FY(markdown/* joined */.oR([bandOf(each, rubric), reasonOf(each, card)], ' ')),
        findingList(card.findings.filter(({ dimension }) => dimension === each.id), skill),
    ]), closing(card, rubric, skill));
};
function summary(card, rubric, ratio) {
    const pattern = card.measures['skill-pattern'];
    const share = ({ score, max }) => (score ?? max) / max;
    const [weakest] = card.dimensions.toSorted((left, right) => share(left) - share(right));
    const percent = (0,price/* round */.LI)((card.score * 100) / card.max, 1);
    return markdown/* list */.p_([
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
        return markdown/* message */.iU(mark.reason);
    const first = card.findings.find(({ dimension }) => dimension === id);
    return [first ? [markdown/* message */.iU(first.title), '.'] : 'No fault found.', estimated && ' (estimated)'];
}
function reasonOf({ id }, card) {
    const mark = (0,standing/* markOn */.r$)(card, id);
    return mark && markdown/* message */.iU(mark.reason);
}
function sectionMarks(ratio) {
    if (!ratio || ratio.sections.length === 0)
        return false;
    const rows = ratio.sections
        .slice(0, MOST_SECTIONS)
        .map(({ title, line, mark, tokens }) => [title || '(opening)', line, MARKS[mark], tokens]);
    const more = ratio.sections.length - rows.length;
    return markdown/* details */.zH('Knowledge ratio by section', markdown/* table */.tp(['Section', 'Line', 'Mark', 'Tokens (about)'], rows, [null, 'right', null, 'right']), more > 0 && markdown/* paragraph */.FY(`${more} more are in the JSON report.`));
}
function diagnosis(card, rubric) {
    const { diagnoseBelow, failurePatterns } = skill_judge_settingsOf(rubric);
    if ((0,grade/* reaches */.O6)(card.score, card.max, diagnoseBelow))
        return false;
    const found = failurePatterns.filter(({ rules }) => rules.some((rule) => card.outcomes[rule] === 'failed'));
    return [
        markdown/* heading */.R_(2, 'Failure Patterns'),
        found.length > 0
            ? markdown/* list */.p_(found.map(({ name, remedy }) => field(name, remedy)))
            : markdown/* paragraph */.FY('None of the known patterns fits. The analysis below says what is missing.'),
    ];
}
function improvements(card, skill) {
    const items = card.improvements.map(({ rules, gain }) => markdown/* paragraph */.FY(markdown/* joined */.oR(rules.map((rule) => {
        const finding = card.findings.find((each) => each.rule === rule);
        return (finding && [markdown/* strong */.ko(markdown/* message */.iU(finding.title), '.'), ' ', stated(finding, skill)]);
    }), ' '), ` (${(0,phrases/* gainOf */.vC)({ gain })})`));
    return items.length > 0 ? markdown/* list */.p_(items, { ordered: true }) : markdown/* paragraph */.FY('None.');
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
            const text = markdown/* paragraph */.FY(markdown/* message */.iU(label), isUnknown && ' (not assessed)');
            return { text, checked: !hasFailed && !isUnknown };
        });
        const list = markdown/* list */.p_(rows.map(({ text }) => text));
        const children = list.children.map((item, index) => ({
            ...item,
            checked: rows[index]?.checked,
        }));
        return rows.length > 0 && [markdown/* heading */.R_(3, group), { ...list, children }];
    });
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/savings.ts


const MOST_LISTED = 20;
const kilobytes = (size) => `${(0,src_text/* formatNumber */.ZV)(size)} KB`;
function savings_field(label, ...value) {
    return markdown/* paragraph */.FY(markdown/* strong */.ko(`${label}:`), ' ', value);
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
        return markdown/* list */.p_([current, savings_field('Optimized', reason)]);
    }
    const { move, remaining, average, optimized, saved, savings } = estimate;
    const rows = move
        .slice(0, MOST_LISTED)
        .map(({ title, line, endLine, size }) => [
        markdown/* message */.iU(title),
        `${line}–${endLine}`,
        kilobytes(size),
    ]);
    const more = move.length - rows.length;
    return [
        markdown/* list */.p_([
            current,
            savings_field('Optimized', `${kilobytes(remaining)} + ${kilobytes(average)} average = ${kilobytes(optimized)}`),
            savings_field('Savings', `${savings}% (${kilobytes(saved)} per request)`, move.length === 1 &&
                `, or ${kilobytes(Math.round((size - remaining) * 10) / 10)} for a request that does not need the section`),
        ]),
        markdown/* table */.tp(['Section to move out', 'Lines', 'Size'], rows, [null, 'right', 'right']),
        more > 0 &&
            markdown/* paragraph */.FY(`And ${(0,src_text/* plural */.LS)(more, 'smaller section')}, which the JSON report lists.`),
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
    return markdown/* blocks */.Bv(markdown/* heading */.R_(1, 'Skill Review Report'), markdown/* heading */.R_(2, 'Overall Assessment'), markdown/* list */.p_([
        savings_field('Skill', markdown/* code */.aY(skill.path)),
        savings_field('Score', `${card.score}/${card.max} (${card.grade}${card.provisional ? ', provisional' : ''})`),
        savings_field('PDA Compliance', disclosure ? COMPLIANCE[disclosure.compliance] : 'not assessed'),
        savings_field('Recommendation', recommendation),
    ]), markdown/* heading */.R_(2, 'Findings by Dimension'), card.dimensions.map(({ id, name, score, max, estimated }) => {
        const findings = card.findings.filter(({ dimension }) => dimension === id);
        const standing = score === null ? 'Not assessed.' : `${score}/${max}${estimated ? ', estimated' : ''}.`;
        const clean = score !== null && findings.length === 0 && 'No issues found.';
        return [
            markdown/* heading */.R_(3, name),
            markdown/* paragraph */.FY(markdown/* joined */.oR([standing, summaries[id], clean], ' ')),
            findings.length > 0 && markdown/* list */.p_(findings.map((each) => issue(each, skill, rubric))),
        ];
    }), markdown/* heading */.R_(2, 'Prioritized Recommendations'), schema/* SEVERITIES */.oC.map((severity) => [
        markdown/* heading */.R_(3, settings.priorities[severity]),
        recommendations(card.findings.filter((finding) => finding.severity === severity), skill),
    ]), disclosure && [
        markdown/* heading */.R_(2, 'Token Savings Estimate'),
        savingsEstimate(disclosure, skill.tokens.always + skill.tokens.onTrigger),
    ], markdown/* heading */.R_(2, 'Review Checklist'), checklist(card, settings), markdown/* heading */.R_(2, 'Recommended Follow-up'), followUp.length > 0
        ? markdown/* list */.p_(followUp.map((each) => markdown/* paragraph */.FY(markdown/* message */.iU(each))))
        : markdown/* paragraph */.FY('None.'), closing(card, rubric, skill));
};
function issue(finding, skill, { severities }) {
    const priority = severities[finding.severity]?.label ?? finding.severity;
    return markdown/* paragraph */.FY(markdown/* strong */.ko(priority), ' ', stated(finding, skill));
}
function recommendations(findings, skill) {
    const items = [...(0,collections/* groupBy */.$z)(findings, ({ rule }) => rule).values()].map(([first, ...others]) => first && [
        markdown/* paragraph */.FY(markdown/* strong */.ko(markdown/* message */.iU(first.title)), others.length > 0 && ` (${(0,src_text/* plural */.LS)(others.length + 1, 'place')})`, '. ', markdown/* message */.iU([first.why, first.advice].filter(Boolean).join(' '))),
        suggestion(first, skill),
    ]);
    return items.length > 0 ? markdown/* list */.p_(items) : markdown/* paragraph */.FY('None.');
}
function suggestion(finding, skill) {
    const { fix } = finding;
    if (!fix)
        return [];
    const file = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
    return [
        markdown/* paragraph */.FY(file && [markdown/* code */.aY(file), ': '], (0,phrases/* editOf */._0)(fix)),
        fix.text !== '' && markdown/* codeBlock */.DV(fix.text),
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
    return markdown/* blocks */.Bv(markdown/* heading */.R_(1, `${title}: `, skill.name), markdown/* paragraph */.FY(markdown/* strong */.ko(count)), markdown/* table */.tp(['#', 'Criterion', 'Result', 'Evidence'], card.dimensions.map((each, index) => [
        index + 1,
        each.name,
        resultOf(each),
        evidenceOf(each, card, skill),
    ])), others.length > 0 && [markdown/* heading */.R_(2, 'More findings'), findingList(others, skill)], markdown/* paragraph */.FY(markdown/* message */.iU(caveat)), closing(card, rubric, skill));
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
    return [note, line !== undefined && !!quote && [` (line ${line}: `, markdown/* code */.aY(quote), ')']];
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
function layouts_layoutOf({ layout = '' }) {
    return layouts.get(layout);
}

// EXTERNAL MODULE: ./src/report/scorecard.ts
var scorecard = __webpack_require__(7846);
// EXTERNAL MODULE: ./src/report/scorecard/asides.ts
var asides = __webpack_require__(5736);
// EXTERNAL MODULE: ./src/report/scorecard/fit.ts
var fit = __webpack_require__(2134);
// EXTERNAL MODULE: ./src/report/scorecard/options.ts
var options = __webpack_require__(2967);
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
        return serialise(verdictHeading(sceneOf(report, { rubrics, maxBytes: Infinity })));
    }
    const parts = report.skills.flatMap((skill) => rubrics.flatMap((rubric) => ownReports(skill, rubric, report.language).map((each) => serialise(each))));
    if (plain.length > 0) {
        const scorecard = renderScorecard(under(plain, report), { rubrics: plain, maxBytes: Infinity });
        parts.splice(plain[0] === rubrics[0] ? 0 : parts.length, 0, scorecard);
    }
    else
        parts.push(serialise(markdown_report_asides(report, wordsFor(rubrics[0], report.language))));
    return parts.filter(Boolean).join('\n---\n\n');
}
/** Each rubric's own report, folded, for as many of the worst skills as there is room. */
function renderFoldedReports(report, rubrics, maxBytes) {
    const foldsOf = (skill) => rubrics.map((rubric) => {
        const own = ownReports(skill, rubric, report.language);
        return own.length > 0 && (0,markdown/* details */.zH)([(0,markdown/* code */.aY)(skill.path), ' · ', rubric.id], own);
    });
    return (0,fit/* assemble */.fT)((0,fit/* firstThatFit */.f)((0,standing/* worstFirst */.md)(report.skills), maxBytes, (skill) => (0,fit/* pieceOf */.Kg)(foldsOf(skill))));
}
function ownReports(skill, rubric, language) {
    const layout = layouts_layoutOf(rubric);
    const card = skill.scorecards.find((each) => each.rubric === rubric.id);
    if (!layout || !card)
        return [];
    const words = wordsFor(rubric, language);
    const loadErrors = card === skill.scorecards[0] &&
        skill.loadErrors.length > 0 &&
        (0,markdown/* blockquote */.aV)((0,markdown/* paragraph */.FY)((0,markdown/* strong */.ko)(words.loadErrors)), (0,markdown/* list */.p_)(skill.loadErrors.map(({ path, line, message: what }) => (0,markdown/* paragraph */.FY)((0,markdown/* code */.aY)(line ? `${path}:${line}` : path), ' ', (0,markdown/* message */.iU)(what)))));
    // Straight under the title: the rubric's own verdict may be glowing.
    const [title, ...body] = layout(skill, card, rubric, language);
    const own = [title, loadErrors, body];
    const { opinion } = skill;
    if (!opinion)
        return [own];
    const second = (0,standing/* opinionOn */.MJ)(skill, rubric.id);
    const opinionReport = [
        (0,markdown/* heading */.R_)(1, words.opinion, (0,markdown/* code */.aY)(opinion.model)),
        notesIn(words, [...opinion.notes, ...(second ? (0,standing/* reasonsByModel */.Sq)(second) : [])]),
        second && layout(skill, second, rubric, language),
    ];
    return second || opinion.notes.length > 0 ? [own, opinionReport] : [own];
}
function wordsFor(rubric, language) {
    const isTranslated = rubric?.dimensions.some(({ translations }) => translations?.[language]);
    return (isTranslated ? WORDS[language] : undefined) ?? ENGLISH;
}
function markdown_report_asides({ removed, skipped, notes, usage }, words) {
    return [
        removed.length > 0 && paragraph(words.removed, joined(removed.map(code))),
        skipped.length > 0 && paragraph(words.skipped, joined(skipped.map(({ path }) => code(path)))),
        notesIn(words, usage ? [...notes, usageMessage(usage)] : notes),
    ];
}
/** Notes come in English only, so a report in another language quotes them as a log. */
function notesIn(words, notes) {
    if (notes.length === 0)
        return [];
    const items = notes.map((note) => (0,markdown/* paragraph */.FY)((0,markdown/* message */.iU)(note)));
    return [(0,markdown/* paragraph */.FY)(words.notes), words === ENGLISH ? (0,markdown/* list */.p_)(items) : (0,markdown/* codeBlock */.DV)(notes.join('\n'))];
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


/***/ })

};
