export const id = 281;
export const ids = [281];
export const modules = {

/***/ 37281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderFoldedReports: () => (/* binding */ renderFoldedReports),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/review/queries.ts
var queries = __webpack_require__(48160);
// EXTERNAL MODULE: ./src/report/behaviour-phrases.ts
var behaviour_phrases = __webpack_require__(50102);
// EXTERNAL MODULE: ./src/report/comment/context.ts
var comment_context = __webpack_require__(42259);
// EXTERNAL MODULE: ./src/report/comment/fit.ts
var fit = __webpack_require__(19131);
// EXTERNAL MODULE: ./src/report/comment/notes.ts
var notes = __webpack_require__(92993);
// EXTERNAL MODULE: ./src/report/comment/scorecard.ts + 7 modules
var comment_scorecard = __webpack_require__(6503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/rubric/schema.ts
var schema = __webpack_require__(78918);
// EXTERNAL MODULE: ./src/report/markdown/nodes.ts + 1 modules
var nodes = __webpack_require__(35960);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/yaml-file.ts
var yaml_file = __webpack_require__(41140);
;// CONCATENATED MODULE: ./src/report/layouts/layout.ts



/** Reads a rubric's `report` block as a layout needs it, checking it once. */
function reportSettings(schema) {
    return (0,collections/* oncePer */.Pu)(({ id, report }) => (0,yaml_file/* check */.z6)(schema, report, (path, problem) => {
        const key = ['report', ...path.map(String)].join('.');
        return new errors/* UsageError */.eb(`rubric ${id}: ${key}: ${problem}`);
    }));
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
;// CONCATENATED MODULE: ./src/report/layouts/parts.ts





const MOST_OF_A_RULE = 5;
function field(label, ...value) {
    return nodes/* paragraph */.FY(nodes/* strong */.ko(label), ': ', value);
}
/** Stands in for an empty list. */
const NONE = nodes/* paragraph */.FY('None.');
function isBelow({ score, max }, percent) {
    return score !== null && score * 100 < percent * max;
}
/** The meaning of the band that a dimension's points fall in. */
function bandOf({ id, score }, { dimensions }) {
    const bands = dimensions.find((each) => each.id === id)?.bands ?? [];
    return score === null ? undefined : bands.findLast(({ min }) => score >= min)?.meaning;
}
/** What the grade means. No grade is a go-ahead while an error stands. */
function meaningOf(card, { grades }) {
    const { grade } = card;
    const rank = grades.findIndex(({ name }) => name === grade);
    if (rank === 0 && (0,queries/* hasError */.JD)(card))
        return 'It scores well, but has a fault that must be mended before use';
    return grades[rank]?.meaning ?? grade;
}
/** The finding, of any dimension, whose cap is what a dimension's points stop at. */
function cappingFinding({ id, score }, { findings }, { criteria }) {
    const rules = criteria.filter(({ capDimensions }) => capDimensions?.[id] === score);
    return findings.find(({ rule }) => rules.some((each) => each.id === rule));
}
/** Says what holds a dimension down, when that is not among its own findings. */
function capNote(dimension, card, rubric) {
    const finding = cappingFinding(dimension, card, rubric);
    return (finding &&
        finding.dimension !== dimension.id && [
        `Held to ${dimension.score ?? 0} by “`,
        nodes/* message */.iU(finding.title),
        '”.',
    ]);
}
/** What is wrong, where, and the text that it is about. */
function findingWithPlace(finding, skill) {
    const { line, message, evidence } = finding;
    const path = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
    const file = path && [nodes/* code */.aY(path), ', '];
    // A line of punctuation, such as the end of the frontmatter, shows nothing.
    const isTelling = evidence && /[\p{L}\p{N}]/u.test(evidence);
    const quoted = isTelling && !message.includes(evidence.slice(0, 40)) && [': ', nodes/* code */.aY(evidence)];
    return [nodes/* message */.iU(message), line !== undefined && [' (', file, `line ${line}`, quoted, ')']];
}
function titledFinding(finding, skill) {
    return [nodes/* strong */.ko(nodes/* message */.iU(finding.title), '.'), ' ', findingWithPlace(finding, skill)];
}
/** One item for each finding, up to a few of each rule. */
function findingList(findings, skill) {
    const byRule = [...(0,collections/* groupBy */.$z)(findings, ({ rule }) => rule).values()];
    const firstFew = new Set(byRule.flatMap((own) => own.slice(0, MOST_OF_A_RULE)));
    const listed = findings.filter((each) => firstFew.has(each));
    const more = findings.length - listed.length;
    return nodes/* list */.p_([
        ...listed.map((each) => nodes/* paragraph */.FY(titledFinding(each, skill))),
        more > 0 && nodes/* paragraph */.FY(`${more} more of the same are in the JSON report.`),
    ]);
}
/** What was waived or not assessed, and whose rubric it is. */
function closingNotes(card, rubric, skill) {
    const reasons = (0,phrases/* unassessedOf */.kj)(card).map(({ reason, rules }) => nodes/* paragraph */.FY(nodes/* joined */.oR(rules.map(nodes/* code */.aY)), ': ', nodes/* message */.iU(reason)));
    const waived = card.waived.map((each) => nodes/* paragraph */.FY(findingWithPlace(each, skill), ' Reason: ', each.reason));
    const withheld = card.withheld ? `, and ${(0,util_text/* plural */.LS)(card.withheld, 'point')} withheld` : '';
    return [
        waived.length > 0 && [nodes/* paragraph */.FY('Waived:'), nodes/* list */.p_(waived)],
        card.provisional && [
            nodes/* paragraph */.FY(`The result is provisional: ${card.assessed} of ${card.criteria} criteria were assessed${withheld}. Not assessed:`),
            nodes/* list */.p_(reasons),
        ],
        !!rubric.credit && nodes/* paragraph */.FY(nodes/* emphasis */.lN(nodes/* message */.iU(rubric.credit))),
    ];
}
/** For each of these rules, the first of a scorecard's findings. */
function firstFindingsOf(rules, { findings }) {
    return rules.flatMap((rule) => findings.find((each) => each.rule === rule) ?? []);
}
function findingsIn({ id }, { findings }) {
    return findings.filter(({ dimension }) => dimension === id);
}

;// CONCATENATED MODULE: ./src/report/layouts/evaluating-skills.ts









const evaluating_skills_text = schemas/* string */.YjP();
/** Every word of the report, in one language. */
const labelsSchema = schemas/* strictObject */.rej({
    title: evaluating_skills_text,
    separator: evaluating_skills_text,
    target: evaluating_skills_text,
    score: evaluating_skills_text,
    scoredAt: evaluating_skills_text,
    dimensions: evaluating_skills_text,
    columns: schemas/* array */.YOg(evaluating_skills_text).length(6),
    violations: schemas/* record */.g1P(schemas/* enum */.k5n(schema/* SEVERITIES */.oC), evaluating_skills_text),
    dimension: evaluating_skills_text,
    evidence: evaluating_skills_text,
    reason: evaluating_skills_text,
    rewrite: evaluating_skills_text,
    guidance: evaluating_skills_text,
    line: evaluating_skills_text,
    none: evaluating_skills_text,
    absent: evaluating_skills_text,
    deleted: evaluating_skills_text,
    estimated: evaluating_skills_text,
    estimate: evaluating_skills_text,
    notAssessed: evaluating_skills_text,
    provisional: evaluating_skills_text,
    waived: evaluating_skills_text,
    credit: evaluating_skills_text,
    /** In place of the grade's meaning, while a critical violation stands. */
    blocked: evaluating_skills_text.optional(),
    /** Under the table, for dimensions that one violation holds down. May name `{dimensions}` and `{rule}`. */
    held: evaluating_skills_text.optional(),
});
const labelsOf = reportSettings(schemas/* object */.Ikc({ en: labelsSchema }).catchall(labelsSchema));
const evaluatingSkillsLayout = (skill, card, rubric, language) => {
    const labels = labelsOf(rubric)[language] ?? labelsOf(rubric).en;
    const nameOf = ({ dimension }) => card.dimensions.find(({ id }) => id === dimension)?.name ?? dimension;
    const placeOf = (finding) => {
        if (finding.line === undefined)
            return false;
        const file = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
        return [' (', file && [nodes/* code */.aY(file), ' '], (0,util_text/* fill */.GS)(labels.line, { line: finding.line }), ')'];
    };
    const sections = schema/* SEVERITIES */.oC.map((severity) => {
        const findings = (0,queries/* ofSeverity */.Z3)(card.findings, severity);
        const brief = (each) => nodes/* paragraph */.FY(`[${nameOf(each)}] `, nodes/* message */.iU(each.message), placeOf(each));
        const full = (each) => violation(each, nameOf(each), placeOf(each), labels);
        return [
            nodes/* heading */.R_(2, labels.violations[severity]),
            findings.length === 0 && nodes/* paragraph */.FY(labels.none),
            severity === 'info' ? nodes/* list */.p_(findings.map(brief)) : findings.map(full),
        ];
    });
    const waived = card.waived.map((each) => nodes/* paragraph */.FY(nodes/* message */.iU(each.title), placeOf(each), labels.separator, each.reason));
    return nodes/* blocks */.Bv(nodes/* heading */.R_(1, labels.title), header(skill, card, rubric, language, labels), nodes/* heading */.R_(2, labels.dimensions), dimensionTable(card, labels), cappedDimensions(card, rubric, labels), sections, waived.length > 0 && [nodes/* heading */.R_(2, labels.waived), nodes/* list */.p_(waived)], unassessed(card, rubric, language, labels), nodes/* paragraph */.FY(nodes/* emphasis */.lN(nodes/* message */.iU(labels.credit))));
};
function header({ path }, card, { grades }, language, labels) {
    const grade = grades.find(({ name }) => name === card.grade);
    const { name = card.grade, meaning: usual } = grade?.translations?.[language] ?? grade ?? {};
    // One critical violation costs only 5 points of the mean. The lowest grade already asks for more.
    const isBlocked = grade !== grades.at(-1) && (0,queries/* hasError */.JD)(card);
    const meaning = isBlocked ? labels.blocked : usual;
    const field = (label, ...value) => nodes/* paragraph */.FY(nodes/* strong */.ko(label), labels.separator, value);
    return nodes/* list */.p_([
        field(labels.target, nodes/* code */.aY(path)),
        field(labels.score, `${card.score}/${card.max} (${name})`, meaning && [' — ', meaning]),
        field(labels.scoredAt, localTime(new Date())),
    ]);
}
/** As in 2026-04-15 09:30. */
function localTime(date) {
    const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    return shifted.toISOString().slice(0, 16).replace('T', ' ');
}
function dimensionTable(card, labels) {
    const { dimensions } = card;
    const rows = dimensions.map((each, index) => [
        index + 1,
        each.name,
        [each.score ?? labels.notAssessed, each.estimated && ` (${labels.estimated})`],
        ...schema/* SEVERITIES */.oC.map((severity) => (0,queries/* ofSeverity */.Z3)(findingsIn(each, card), severity).length),
    ]);
    return [
        nodes/* table */.tp(labels.columns, rows),
        dimensions.some(({ estimated }) => estimated) && nodes/* paragraph */.FY(labels.estimate),
    ];
}
function cappedDimensions(card, rubric, { held }) {
    const byFinding = (0,collections/* groupBy */.$z)(card.dimensions, (each) => cappingFinding(each, card, rubric));
    return [...byFinding].map(([finding, dimensions]) => {
        if (!finding || !held)
            return false;
        const names = dimensions.map(({ name }) => name).join(' / ');
        return nodes/* paragraph */.FY(nodes/* message */.iU((0,util_text/* fill */.GS)(held, { dimensions: names, rule: finding.title })));
    });
}
function unassessed(card, rubric, language, labels) {
    const titles = rubric.criteria
        .filter(({ id }) => Object.hasOwn(card.notAssessed, id))
        .map((criterion) => (criterion.translations?.[language] ?? criterion).title);
    if (titles.length === 0)
        return [];
    const summary = (0,util_text/* fill */.GS)(labels.provisional, { assessed: card.assessed, criteria: card.criteria });
    return [nodes/* heading */.R_(2, labels.notAssessed), nodes/* paragraph */.FY(summary), nodes/* messageList */.cl(titles)];
}
/** A critical or warn violation: its evidence, its reason, and before and after. */
function violation(finding, dimension, place, labels) {
    const { title, message, why, advice, fix, evidence } = finding;
    const before = quotedLines(finding);
    const after = fix
        ? fix.text || labels.deleted
        : `${labels.guidance}${labels.separator}${advice ?? title}`;
    // Where the evidence is only the start of the quoted lines, the lines say more.
    const quoted = evidence && !before?.trimStart().startsWith(evidence) ? evidence : before;
    return [
        nodes/* heading */.R_(3, nodes/* message */.iU(title), ' ', nodes/* code */.aY(`[${labels.dimension}: ${dimension}]`)),
        nodes/* paragraph */.FY(nodes/* strong */.ko(labels.evidence), place, labels.separator.trim()),
        nodes/* blockquote */.aV(quoted ? nodes/* codeBlock */.DV(quoted) : nodes/* paragraph */.FY(labels.absent)),
        nodes/* paragraph */.FY(nodes/* strong */.ko(labels.reason), labels.separator, nodes/* message */.iU(`${why}${why.endsWith('。') ? '' : ' '}${message}`)),
        nodes/* paragraph */.FY(nodes/* strong */.ko(labels.rewrite), labels.separator.trim()),
        nodes/* codeBlock */.DV([before ?? labels.absent, '---', after].join('\n')),
    ];
}
function quotedLines({ excerpt, line = 0, endLine = line }) {
    if (!excerpt?.some((each) => each.trim()))
        return undefined;
    return [...excerpt, ...(endLine - line >= excerpt.length ? ['…'] : [])].join('\n');
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-auditor.ts






const settingsOf = reportSettings(schemas/* strictObject */.rej({ title: schemas/* string */.YjP(), umbrellaAdvice: schemas/* string */.YjP() }));
const skillAuditorLayout = (skill, card, rubric) => {
    const { title, umbrellaAdvice } = settingsOf(rubric);
    const lost = ({ score, max }) => max - (score ?? max);
    const ranked = card.dimensions
        .filter((each) => lost(each) > 0)
        .sort((left, right) => lost(right) - lost(left));
    const gain = ({ improvement }) => improvement?.gain ?? 0;
    const fixes = ranked
        .filter((each) => gain(each) > 0)
        .sort((left, right) => gain(right) - gain(left))
        .map((each) => fixFor(each, card));
    return nodes/* blocks */.Bv(nodes/* heading */.R_(2, `${title}: `, skill.name), nodes/* paragraph */.FY(nodes/* strong */.ko(`Grade: ${card.grade}/${card.score}`), card.provisional && ' (provisional)'), nodes/* paragraph */.FY(meaningOf(card, rubric), ranked[0] && `; it loses most in ${ranked[0].name}`, '.'), nodes/* heading */.R_(3, 'Dimension Scores'), nodes/* list */.p_(card.dimensions.map((each) => assessment(each, card, rubric, skill))), nodes/* heading */.R_(3, 'Fix Suggestions (ranked by impact)'), nodes/* list */.p_(fixes, { ordered: true }) ?? NONE, related(card.measures['related-skills'], umbrellaAdvice), closingNotes(card, rubric, skill));
};
function assessment(dimension, card, rubric, skill) {
    const { id, name, score, max, estimated } = dimension;
    const best = card.measures['best-lines']?.[id];
    const findings = findingsIn(dimension, card);
    const held = capNote(dimension, card, rubric);
    const isQuoted = findings.some(({ line }) => line !== undefined);
    return [
        nodes/* paragraph */.FY(nodes/* strong */.ko(`${name}: ${score === null ? 'not assessed' : `${score}/${max}`}`), estimated && ' (estimated)', score !== null && [' — ', held || bandOf(dimension, rubric)], best && !isQuoted && !held && [` At its best on line ${best.line}: `, nodes/* code */.aY(best.quote)]),
        findingList(findings, skill),
    ];
}
/** The change that gains most in a dimension, as before and after. */
function fixFor({ name, improvement }, card) {
    const { rules = [], gain = 0 } = improvement ?? {};
    const [finding, ...others] = firstFindingsOf(rules, card);
    if (!finding)
        return false;
    const { title, excerpt, fix, advice, message } = finding;
    return [
        nodes/* paragraph */.FY(nodes/* strong */.ko(`[${name}]`), ' ', nodes/* message */.iU(title), others.map((each) => ['; ', nodes/* message */.iU(each.title)]), ` (gains ${(0,util_text/* plural */.LS)(gain, 'point')}).`),
        nodes/* list */.p_([
            field('Before', excerpt
                ? nodes/* code */.aY(excerpt.join(' ').trim())
                : '(nothing to quote; this concerns the skill as a whole)'),
            fix
                ? [field('After', (0,phrases/* describeEdit */.OA)(fix)), fix.text !== '' && nodes/* codeBlock */.DV(fix.text)]
                : field('After (guidance)', nodes/* message */.iU(advice ?? message)),
        ]),
    ];
}
function related(facts, umbrellaAdvice) {
    if (!facts)
        return false;
    const { declared, unknown, overlapping, umbrella } = facts;
    const names = (all) => nodes/* joined */.oR(all.map((each) => nodes/* code */.aY(each)));
    return [
        nodes/* heading */.R_(3, 'Related Skills Check'),
        nodes/* list */.p_([
            nodes/* paragraph */.FY(nodes/* code */.aY('related_skills'), declared?.length ? [': present (', names(declared), ')'] : ': missing', unknown.length > 0 && ['. Not in this repository: ', names(unknown)]),
            nodes/* paragraph */.FY('Overlapping peers: ', overlapping.length > 0 ? names(overlapping) : 'none detected'),
            (umbrella !== null || overlapping.length > 0) &&
                nodes/* paragraph */.FY('Umbrella skill: ', umbrella === null ? 'this one is the broadest' : nodes/* code */.aY(umbrella), '. ', nodes/* message */.iU(umbrellaAdvice)),
        ]),
    ];
}

// EXTERNAL MODULE: ./src/rubric/grade.ts
var grade = __webpack_require__(28370);
// EXTERNAL MODULE: ./src/rubric/compute-score.ts
var compute_score = __webpack_require__(26971);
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
const WITHHELD = 'Points are withheld for what was not assessed.';
const skillJudgeLayout = (skill, card, rubric) => {
    const { title, detailBelow } = skill_judge_settingsOf(rubric);
    const ratio = card.measures['knowledge-ratio'];
    const critical = (0,queries/* ofSeverity */.Z3)(card.findings, 'error');
    const weak = card.dimensions.filter((each) => isBelow(each, detailBelow));
    return nodes/* blocks */.Bv(nodes/* heading */.R_(1, `${title}: `, skill.name), nodes/* heading */.R_(2, 'Summary'), summary(card, rubric, ratio), nodes/* heading */.R_(2, 'Dimension Scores'), nodes/* table */.tp(['Dimension', 'Score', 'Max', 'Notes'], card.dimensions.map((each) => [
        each.name,
        each.score ?? '–',
        each.max,
        note(each, card, rubric),
    ]), [null, 'right', 'right']), sectionMarks(ratio), nodes/* heading */.R_(2, 'Critical Issues'), findingList(critical, skill) || NONE, diagnosis(card, rubric), nodes/* heading */.R_(2, 'Top 3 Improvements'), improvements(card, skill), nodes/* heading */.R_(2, 'Detailed Analysis'), weak.length === 0 && nodes/* paragraph */.FY(`No dimension is below ${detailBelow}%.`), weak.map((each) => [
        nodes/* heading */.R_(3, `${each.name} (${each.score ?? 0}/${each.max})`),
        explanation(each, card, rubric),
        findingList(findingsIn(each, card), skill),
    ]), closingNotes(card, rubric, skill));
};
function summary(card, rubric, ratio) {
    const pattern = card.measures['skill-pattern'];
    const share = ({ score, max }) => (score ?? max) / max;
    const [weakest] = card.dimensions.toSorted((left, right) => share(left) - share(right));
    const percent = (0,compute_score/* round */.LI)((card.score * 100) / card.max, 1);
    return nodes/* list */.p_([
        field('Total Score', `${card.score}/${card.max} (${percent}%)`),
        field('Grade', card.grade, card.provisional && ' (provisional)'),
        pattern && field('Pattern', pattern.name ?? 'None recognised', ' (estimated)'),
        ratio && field('Knowledge Ratio', describeRatio(ratio)),
        field('Verdict', meaningOf(card, rubric), weakest && share(weakest) < 1 && `; it is weakest in ${weakest.name}`, '.'),
    ]);
}
function note(dimension, card, rubric) {
    const { id, score, max, estimated } = dimension;
    if (score === null)
        return 'Not assessed.';
    const mark = (0,queries/* markOn */.r$)(card, id);
    // Where a cap holds the score under the model's points, the finding explains it better.
    if (mark && mark.points <= score)
        return nodes/* message */.iU(mark.reason);
    const own = findingsIn(dimension, card);
    const main = own.find(({ rule }) => dimension.improvement?.rules.includes(rule)) ?? own[0];
    const held = capNote(dimension, card, rubric);
    if (!held && !main && score < max)
        return WITHHELD;
    const fault = main ? [nodes/* message */.iU(main.title), '.'] : 'No fault found.';
    return [held || fault, estimated && ' (estimated)'];
}
/** What a dimension's own findings do not say. */
function explanation(dimension, card, rubric) {
    const mark = (0,queries/* markOn */.r$)(card, dimension.id);
    const hasFindings = findingsIn(dimension, card).length > 0;
    const text = mark
        ? nodes/* message */.iU(mark.reason)
        : capNote(dimension, card, rubric) || (!hasFindings && WITHHELD);
    return !!text && nodes/* paragraph */.FY(text);
}
function describeRatio({ expert, activation, redundant, sections, estimated }) {
    if (sections.length === 0)
        return 'none, since the body has no text';
    if (sections.some(({ mark }) => mark === null))
        return 'not assessed in this language';
    return `E:A:R = ${expert}:${activation}:${redundant}${estimated ? ' (estimated)' : ''}`;
}
function sectionMarks(ratio) {
    if (!ratio?.sections.some(({ mark }) => mark))
        return false;
    const rows = ratio.sections
        .slice(0, MOST_SECTIONS)
        .map(({ title, line, mark, tokens }) => [
        title || '(opening)',
        line,
        mark ? MARKS[mark] : '–',
        tokens,
    ]);
    const more = ratio.sections.length - rows.length;
    return nodes/* details */.zH('Knowledge ratio by section', nodes/* table */.tp(['Section', 'Line', 'Mark', 'Tokens (about)'], rows, [null, 'right', null, 'right']), more > 0 && nodes/* paragraph */.FY(`${more} more are in the JSON report.`));
}
function diagnosis(card, rubric) {
    const { diagnoseBelow, failurePatterns } = skill_judge_settingsOf(rubric);
    if ((0,grade/* reaches */.O6)(card.score, card.max, diagnoseBelow))
        return false;
    const found = failurePatterns.filter(({ rules }) => rules.some((rule) => card.outcomes[rule] === 'failed'));
    return [
        nodes/* heading */.R_(2, 'Failure Patterns'),
        nodes/* list */.p_(found.map(({ name, remedy }) => field(name, remedy))) ??
            nodes/* paragraph */.FY('None of the known patterns fits. The analysis below says what is missing.'),
    ];
}
function improvements(card, skill) {
    const items = card.improvements.map(({ rules, gain }) => {
        const changes = firstFindingsOf(rules, card).map((each) => titledFinding(each, skill));
        return nodes/* paragraph */.FY(nodes/* joined */.oR(changes, ' '), ` (${(0,phrases/* gainOf */.vC)({ gain })})`);
    });
    return nodes/* list */.p_(items, { ordered: true }) ?? NONE;
}

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer/savings.ts


const MOST_LISTED = 20;
const kilobytes = (size) => `${(0,util_text/* formatNumber */.ZV)(size)} KB`;
function savings_field(label, ...value) {
    return nodes/* paragraph */.FY(nodes/* strong */.ko(`${label}:`), ' ', value);
}
function sizeSummary({ size, lines, references, tier }, { tiers }) {
    const bundled = references > 0 ? (0,util_text/* plural */.LS)(references, 'reference file') : 'no reference files';
    return `SKILL.md is ${kilobytes(size)} on ${(0,util_text/* plural */.LS)(lines, 'line')}, with ${bundled}. ${tiers[tier]}`;
}
function efficiencySummary(disclosure, { efficiency }) {
    const { size, onDemand, savings, tier } = disclosure;
    const band = efficiency.find(({ percent }) => savings >= percent);
    const isTooSmallToRate = (tier === 'fine' || tier === 'consider') && band !== efficiency[0];
    const rating = isTooSmallToRate ? 'not rated at this size' : (band?.name ?? '');
    return `${kilobytes(size)} is loaded on every use and ${kilobytes(onDemand)} on demand, a saving of ${savings}% (${rating}).`;
}
function savingsEstimate({ size, tier, estimate }, tokens) {
    const current = savings_field('Current', `${kilobytes(size)} per request (about ${(0,util_text/* plural */.LS)(tokens, 'token')})`);
    if (!estimate) {
        const reason = tier === 'fine'
            ? 'none needed at this size'
            : 'no estimate, because there are no sections to move out. Divide the text under headings first';
        return nodes/* list */.p_([current, savings_field('Optimized', reason)]);
    }
    const { move, remaining, average, optimized, saved, savings } = estimate;
    const rows = move
        .slice(0, MOST_LISTED)
        .map(({ title, line, endLine, size }) => [
        nodes/* message */.iU(title),
        `${line}–${endLine}`,
        kilobytes(size),
    ]);
    const more = move.length - rows.length;
    return [
        nodes/* list */.p_([
            current,
            savings_field('Optimized', `${kilobytes(remaining)} + ${kilobytes(average)} average = ${kilobytes(optimized)}`),
            savings_field('Savings', `${savings}% (${kilobytes(saved)} per request)`, move.length === 1 &&
                `, or ${kilobytes(Math.round((size - remaining) * 10) / 10)} for a request that does not need the section`),
        ]),
        nodes/* table */.tp(['Section to move out', 'Lines', 'Size'], rows, [null, 'right', 'right']),
        more > 0 &&
            nodes/* paragraph */.FY(`And ${(0,util_text/* plural */.LS)(more, 'smaller section')}, which the JSON report lists.`),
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
    /** The items of the checklist that a skill with no reference files cannot be ticked for. */
    needReferences: schemas/* array */.YOg(settings_text).default([]),
    checklist: schemas/* record */.g1P(settings_text, schemas/* record */.g1P(settings_text, schemas/* array */.YOg(settings_text))),
}));

;// CONCATENATED MODULE: ./src/report/layouts/skill-reviewer.ts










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
    const cap = card.findings.find(({ rule }) => card.cappedBy?.includes(rule));
    return nodes/* blocks */.Bv(nodes/* heading */.R_(1, 'Skill Review Report'), nodes/* heading */.R_(2, 'Overall Assessment'), nodes/* list */.p_([
        savings_field('Skill', nodes/* code */.aY(skill.path)),
        savings_field('Score', `${card.score}/${card.max} (${card.grade}${card.provisional ? ', provisional' : ''})`, cap && [', held there by “', nodes/* message */.iU(cap.title), '”']),
        savings_field('PDA Compliance', complianceOf(card, settings)),
        savings_field('Recommendation', recommendation),
    ]), nodes/* heading */.R_(2, 'Findings by Dimension'), card.dimensions.map((each) => {
        const { id, name, score, max, estimated } = each;
        const findings = findingsIn(each, card);
        const points = score === null ? 'Not assessed.' : `${score}/${max}${estimated ? ', estimated' : ''}.`;
        const clean = score === max && findings.length === 0 && 'No issues found.';
        const held = capNote(each, card, rubric);
        return [
            nodes/* heading */.R_(3, name),
            nodes/* paragraph */.FY(nodes/* joined */.oR([points, held || summaries[id], clean], ' ')),
            nodes/* list */.p_(findings.map((each) => issue(each, skill, rubric))),
        ];
    }), nodes/* heading */.R_(2, 'Prioritized Recommendations'), schema/* SEVERITIES */.oC.map((severity) => [
        nodes/* heading */.R_(3, settings.priorities[severity]),
        recommendations((0,queries/* ofSeverity */.Z3)(card.findings, severity), skill),
    ]), disclosure && [
        nodes/* heading */.R_(2, 'Token Savings Estimate'),
        savingsEstimate(disclosure, skill.tokens.always + skill.tokens.onTrigger),
    ], nodes/* heading */.R_(2, 'Review Checklist'), checklist(card, settings, disclosure), nodes/* heading */.R_(2, 'Recommended Follow-up'), nodes/* messageList */.cl(followUp) ?? NONE, closingNotes(card, rubric, skill));
};
/** Read from the dimension of that name, so that the two cannot disagree. */
function complianceOf({ dimensions }, { refactorUnder }) {
    const dimension = dimensions.find(({ id }) => id === 'disclosure');
    if (!dimension || dimension.score === null)
        return 'not assessed';
    if (isBelow(dimension, refactorUnder))
        return 'No';
    return dimension.score < dimension.max ? 'Partial' : 'Yes';
}
function issue(finding, skill, { severities }) {
    const priority = severities[finding.severity]?.label ?? finding.severity;
    return nodes/* paragraph */.FY(nodes/* strong */.ko(priority), ' ', findingWithPlace(finding, skill));
}
function recommendations(findings, skill) {
    const items = [...(0,collections/* groupBy */.$z)(findings, ({ rule }) => rule).values()].map(([first, ...others]) => first && [
        nodes/* paragraph */.FY(nodes/* strong */.ko(nodes/* message */.iU(first.title)), others.length > 0 && ` (${(0,util_text/* plural */.LS)(others.length + 1, 'place')})`, '. ', nodes/* message */.iU([first.why, first.advice].filter(Boolean).join(' '))),
        suggestion(first, skill),
    ]);
    return nodes/* list */.p_(items) ?? NONE;
}
function suggestion(finding, skill) {
    const { fix } = finding;
    if (!fix)
        return [];
    const file = (0,phrases/* bundledFileOf */.oZ)(skill, finding);
    return [
        nodes/* paragraph */.FY(file && [nodes/* code */.aY(file), ': '], (0,phrases/* describeEdit */.OA)(fix)),
        fix.text !== '' && nodes/* codeBlock */.DV(fix.text),
    ];
}
function verdictOf({ loadErrors }, card, disclosure, { approveFrom, refactorUnder, foundations, followUp }) {
    const isPoor = !(0,grade/* reaches */.O6)(card.score, card.max, refactorUnder);
    const mustSplit = disclosure?.tier === 'refactor' ||
        (disclosure?.tier === 'should' && disclosure.references === 0);
    const isBlocked = loadErrors.length > 0 || (0,queries/* hasError */.JD)(card);
    const isApproved = !isBlocked && (0,grade/* reaches */.O6)(card.score, card.max, approveFrom);
    const recommendation = isPoor || mustSplit ? 'Refactor' : isApproved ? 'Approve' : 'Improve';
    const hasWeakFoundation = card.dimensions.some(({ id, score, max }) => foundations.includes(id) && !(0,grade/* reaches */.O6)(score ?? max, max, refactorUnder));
    const mustRestructure = (isPoor && !mustSplit) || (hasWeakFoundation && recommendation === 'Refactor');
    return {
        recommendation,
        followUp: [
            ...(mustRestructure ? [followUp.restructure] : []),
            ...(mustSplit || disclosure?.tier === 'should' ? [followUp.split] : []),
            ...(recommendation === 'Improve' || card.provisional ? [followUp.review] : []),
        ],
    };
}
function checklist({ outcomes }, settings, disclosure) {
    return Object.entries(settings.checklist).map(([group, items]) => {
        // An item whose rules were all switched off is left out.
        const rows = Object.entries(items)
            .map(([label, rules]) => ({ label, results: rules.flatMap((rule) => outcomes[rule] ?? []) }))
            .filter(({ results }) => results.length > 0)
            .map(({ label, results }) => {
            const hasFailed = results.includes('failed');
            const isUnknown = !hasFailed && results.includes('not-assessed');
            const isMoot = !hasFailed && disclosure?.references === 0 && settings.needReferences.includes(label);
            const remark = isMoot ? ' (no reference files)' : isUnknown && ' (not assessed)';
            return { text: [nodes/* message */.iU(label), remark], checked: !hasFailed && !remark };
        });
        return rows.length > 0 && [nodes/* heading */.R_(3, group), nodes/* taskList */.ig(rows)];
    });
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
    const count = (0,util_text/* fill */.GS)(summary, { passed, criteria: card.dimensions.length });
    // The table has the first finding of each criterion.
    const others = [...(0,collections/* groupBy */.$z)(card.findings, ({ dimension }) => dimension).values()].flatMap((own) => own.slice(1));
    return nodes/* blocks */.Bv(nodes/* heading */.R_(1, `${title}: `, skill.name), nodes/* paragraph */.FY(nodes/* strong */.ko(count)), nodes/* table */.tp(['#', 'Criterion', 'Result', 'Evidence'], card.dimensions.map((each, index) => [
        index + 1,
        each.name,
        resultOf(each),
        evidenceOf(each, card, skill),
    ])), others.length > 0 && [nodes/* heading */.R_(2, 'More findings'), findingList(others, skill)], nodes/* paragraph */.FY(nodes/* message */.iU(caveat)), closingNotes(card, rubric, skill));
};
function resultOf({ score, max, estimated }) {
    if (score === null)
        return 'Not assessed';
    return `${score === max ? 'Pass' : 'Fail'}${estimated ? ' (estimated)' : ''}`;
}
function evidenceOf({ id }, card, skill) {
    const finding = card.findings.find(({ dimension }) => dimension === id);
    if (finding)
        return findingWithPlace(finding, skill);
    if (card.waived.some(({ dimension }) => dimension === id))
        return 'Waived.';
    const passes = card.measures['pass-evidence'];
    const { note, line, quote } = passes?.[id] ?? {};
    return [note, line !== undefined && !!quote && [` (line ${line}: `, nodes/* code */.aY(quote), ')']];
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

// EXTERNAL MODULE: ./src/report/markdown/defects.ts
var defects = __webpack_require__(10160);
;// CONCATENATED MODULE: ./src/report/markdown/report.ts










/** The words added around a rubric's own report. They are translated whenever it is. */
const ENGLISH = {
    loadErrors: 'This skill would not load or could not be read, so it fails under every rubric.',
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
    const context = (0,comment_context/* renderContext */.w)(report, { rubrics, maxBytes: Infinity, isFull: true });
    if (report.skills.length + report.removed.length + report.skipped.length === 0)
        return nodes/* serialise */.GY((0,notes/* verdictHeading */.G8)(context), (0,comment_scorecard/* repositoryFindingsOf */._J)(context));
    const parts = report.skills.flatMap((skill) => rubrics.flatMap((rubric) => ownReports(skill, rubric, report.language).map((each) => nodes/* serialise */.GY(each))));
    if (plain.length > 0) {
        const scorecard = (0,comment_scorecard/* renderScorecard */.Jd)(restrictedTo(plain, report), {
            rubrics: plain,
            maxBytes: Infinity,
            isFull: true,
            omitsAgentPrompt: true,
        });
        parts.splice(plain[0] === rubrics[0] ? 0 : parts.length, 0, scorecard);
    }
    else
        parts.push(nodes/* serialise */.GY(report.skills.map((skill) => (0,defects/* defectBlocks */.I)(skill)), (0,comment_scorecard/* repositoryFindingsOf */._J)(context), report_closingNotes(report, wordsFor(rubrics[0], report.language))));
    return parts.filter(Boolean).join('\n---\n\n');
}
/** Each rubric's own report, folded, for as many of the worst skills as there is room. */
function renderFoldedReports(report, rubrics, maxBytes) {
    const foldsOf = (skill) => rubrics.map((rubric) => {
        const own = ownReports(skill, rubric, report.language);
        return own.length > 0 && nodes/* details */.zH([nodes/* code */.aY(skill.path), ' · ', rubric.id], own);
    });
    return (0,fit/* assemble */.fT)((0,fit/* firstThatFit */.f)((0,queries/* worstFirst */.md)(report.skills), maxBytes, (skill) => (0,fit/* pieceOf */.Kg)(foldsOf(skill))));
}
function ownReports(skill, rubric, language) {
    const layout = layoutOf(rubric);
    const card = skill.scorecards.find((each) => each.rubric === rubric.id);
    if (!layout || !card)
        return [];
    const words = wordsFor(rubric, language);
    const loadErrors = card === skill.scorecards[0] &&
        skill.loadErrors.length > 0 &&
        nodes/* blockquote */.aV(nodes/* paragraph */.FY(nodes/* strong */.ko(words.loadErrors)), nodes/* list */.p_(skill.loadErrors.map((each) => nodes/* paragraph */.FY(nodes/* code */.aY((0,phrases/* locationOf */.hD)(each)), ' ', nodes/* message */.iU(each.message)))));
    // Load errors go straight under the title, since the rubric may praise a skill that cannot load.
    const [title, ...body] = layout(skill, card, rubric, language);
    const own = [title, loadErrors, body];
    const { opinion } = skill;
    if (!opinion)
        return [own];
    const second = (0,queries/* opinionOn */.MJ)(skill, rubric.id);
    const opinionReport = [
        nodes/* heading */.R_(1, words.opinion, nodes/* code */.aY(opinion.model)),
        notesIn(words, [...opinion.notes, ...(second ? (0,queries/* reasonsByModel */.Sq)(second) : [])]),
        second && layout(skill, second, rubric, language),
    ];
    return second || opinion.notes.length > 0 ? [own, opinionReport] : [own];
}
function wordsFor(rubric, language) {
    const isTranslated = rubric?.dimensions.some(({ translations }) => translations?.[language]);
    return (isTranslated ? WORDS[language] : undefined) ?? ENGLISH;
}
function report_closingNotes(report, words) {
    const { removed, skipped } = report;
    return [
        removed.length > 0 && nodes/* paragraph */.FY(words.removed, nodes/* joined */.oR(removed.map(nodes/* code */.aY))),
        skipped.length > 0 &&
            nodes/* paragraph */.FY(words.skipped, nodes/* joined */.oR(skipped.map(({ path }) => nodes/* code */.aY(path)))),
        notesIn(words, (0,behaviour_phrases/* notesAndUsage */.mB)(report)),
    ];
}
/** Notes come in English only, so a report in another language quotes them as a log. */
function notesIn(words, notes) {
    if (notes.length === 0)
        return [];
    const shown = words === ENGLISH ? nodes/* messageList */.cl(notes) : nodes/* codeBlock */.DV(notes.join('\n'));
    return [nodes/* paragraph */.FY(words.notes), shown];
}
/** The report with only some of its rubrics. Without the one that gates, it has no gate. */
function restrictedTo(rubrics, report) {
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
    return { ...report, rubrics: ids, skills, ...(!gates && { passed: true, gate: 'off' }) };
}


/***/ })

};
