export const id = 643;
export const ids = [643];
export const modules = {

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8330);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51822);
/* harmony import */ var _review_queries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48160);




const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', info: 'note' };
/** GitHub refuses a run with more. The most severe are kept. */
const MOST_RESULTS = 25_000;
/** SARIF 2.1.0, with a run for each rubric. Waived findings are left out. */
function renderSarif(report, rubrics) {
    const runs = rubrics.map((rubric, index) => runOf(report, rubric, index));
    return `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertJson */ .nl)({ $schema: SCHEMA, version: '2.1.0', runs })}\n`;
}
function runOf(report, rubric, index) {
    const ofSkills = report.skills.flatMap((skill) => {
        const findings = index === 0 ? (0,_review_queries_js__WEBPACK_IMPORTED_MODULE_3__/* .gatingFindings */ .dh)(skill) : skill.scorecards[index]?.findings;
        return (findings ?? []).map((finding) => ({ skillPath: skill.path, finding }));
    });
    // The repository's own findings go with the rubric that gates.
    const ofRepository = index === 0 ? report.findings : [];
    const all = [...ofRepository.map((finding) => ({ skillPath: '', finding })), ...ofSkills];
    const found = Object.keys(LEVELS)
        .flatMap((severity) => all.filter(({ finding }) => finding.severity === severity))
        .slice(0, MOST_RESULTS);
    // The rule of a load error or of the repository may belong to no rubric of this report.
    const rules = new Map(rubric.criteria.map((each) => [each.id, each]));
    for (const { finding } of found)
        if (!rules.has(finding.rule))
            rules.set(finding.rule, finding);
    const places = new Map([...rules.keys()].map((id, place) => [id, place]));
    return {
        tool: {
            driver: {
                name: _package_json__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU,
                semanticVersion: _package_json__WEBPACK_IMPORTED_MODULE_1__/* .version */ .rE,
                rules: [...rules].map(([id, rule]) => descriptorOf(id, rule)),
            },
        },
        // GitHub tells the runs of one tool apart by what stands before the last slash.
        automationDetails: { id: `${_package_json__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU}/${rubric.id}/` },
        columnKind: 'utf16CodeUnits',
        results: found.map(({ skillPath, finding }) => resultOf(skillPath, finding, places.get(finding.rule))),
        properties: { rubric: rubric.id, resultsLeftOut: all.length - found.length },
    };
}
function descriptorOf(id, { title, why, advice, severity, dimension }) {
    return {
        id,
        shortDescription: textOf(title),
        fullDescription: textOf(why),
        help: textOf(advice ? `${why} ${advice}` : why),
        defaultConfiguration: { level: LEVELS[severity] },
        properties: { tags: [dimension] },
    };
}
function resultOf(skillPath, finding, ruleIndex) {
    // GitHub needs a line, so a finding about the whole skill takes the first.
    const { rule, severity, line = 1, endLine = line, fix, status } = finding;
    const artifactLocation = { uri: uriOf(finding.path) };
    const identity = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', `${skillPath}\n${finding.fingerprint}`);
    return {
        ruleId: rule,
        ruleIndex,
        level: LEVELS[severity],
        message: textOf(finding.message),
        locations: [{ physicalLocation: { artifactLocation, region: { startLine: line, endLine } } }],
        partialFingerprints: { 'skillScorecard/v1': identity.slice(0, 32) },
        baselineState: status && (status === 'new' ? 'new' : 'unchanged'),
        fixes: fix && [
            {
                description: textOf(finding.title),
                artifactChanges: [{ artifactLocation, replacements: [replacementOf(fix)] }],
                properties: { safe: fix.safe },
            },
        ],
    };
}
// A region without columns stops before its last line's ending, which a deletion must take too.
function replacementOf({ line, endLine, text }) {
    return text
        ? { deletedRegion: { startLine: line, endLine }, insertedContent: { text } }
        : { deletedRegion: { startLine: line, startColumn: 1, endLine: endLine + 1, endColumn: 1 } };
}
/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function textOf(words) {
    const text = (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(words.trim()).replace(/\{\d+\}/g, '{$&}');
    return { text: text.includes('](') ? text.replace(/[[\\\]]/g, '\\$&') : text };
}
function uriOf(path) {
    // The round trip replaces a lone surrogate, which cannot be encoded.
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"UU":"skill-scorecard","rE":"1.0.0"}');

/***/ })

};
