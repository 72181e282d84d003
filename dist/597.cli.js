export const id = 597;
export const ids = [597];
export const modules = {

/***/ 9597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
;// CONCATENATED MODULE: ./src/report/rule-facts.ts

// What `explain` and the generated pages say of a rule. Backticks mark code.
function severityOf({ severity }, rubric) {
    const label = rubric.severities[severity]?.label;
    return label && label !== severity ? `${severity} (${label})` : severity;
}
function effectOf(criterion, rubric) {
    const { dimension, severity, maxCost, capDimension, fatal, yieldsTo = [] } = criterion;
    const defaults = rubric.severities[severity] ?? {};
    const name = rubric.dimensions.find(({ id }) => id === dimension)?.name ?? dimension;
    const cost = criterion.cost ?? defaults.cost ?? 0;
    const each = (criterion.per ?? defaults.per) === 'occurrence' ? ' for each occurrence' : '';
    const most = each && maxCost !== undefined ? `, up to ${maxCost}` : '';
    const capTotal = Math.min(criterion.capTotal ?? Infinity, defaults.capTotal ?? Infinity);
    const effects = [
        cost > 0 && `Takes ${(0,src_text/* plural */.LS)(cost, 'point')} off ${name}${each}${most}.`,
        capDimension !== undefined && `Holds ${name} to ${capDimension} at most.`,
        capTotal < Infinity && `Holds the total to ${capTotal} at most.`,
        fatal && 'The skill would not load, so it fails the gate under every rubric.',
    ].filter(Boolean);
    const others = (0,src_text/* listOf */.c3)(yieldsTo.map((id) => `\`${id}\``), 'or');
    const yields = others ? ` Not charged on lines that ${others} reports.` : '';
    return (effects.join(' ') || 'Costs no points.') + yields;
}
function methodOf({ detector, method, estimated, question }) {
    if (!detector)
        return 'It needs the judgement of a model. Without one it is not assessed.';
    return [
        method ?? `By the \`${detector}\` detector.`,
        estimated && 'This is an estimate, standing in for judgement.',
        question && 'A model, if one is set, is asked too.',
    ]
        .filter(Boolean)
        .join(' ');
}
/** An example as the parts in which it differs from a plain, sound skill. */
function partsOf(example) {
    const { path, name, description, frontmatter, body, file, files = {}, agents } = example;
    const fields = [
        name !== undefined && `name: ${name}`,
        description !== undefined && `description: ${abridged(description)}`,
        frontmatter,
    ].filter(Boolean);
    const parts = [
        path !== undefined && { label: 'Path', text: path },
        agents && { label: 'Config file', text: `agents: [${agents.join(', ')}]` },
        fields.length > 0 && { label: 'Frontmatter', text: fields.join('\n') },
        body !== undefined && { label: 'Body', text: abridged(body) },
        file !== undefined && { label: 'The whole file', text: abridged(file) },
        ...Object.entries(files).map(([label, text]) => ({ label, text: abridged(text) })),
    ];
    return parts.flatMap((part) => (part ? { ...part, text: part.text.trimEnd() || '(empty)' } : []));
}
function abridged(text) {
    if (typeof text === 'string')
        return text;
    const pieces = text.map((part) => {
        if (typeof part === 'string')
            return part;
        const first = part.repeat.replaceAll('{n}', '1');
        const note = `[… ${(0,src_text/* formatNumber */.ZV)(part.times)} times in all]`;
        return first.endsWith('\n') ? `${first}${note}\n` : `${first.trimEnd()} ${note} `;
    });
    return pieces.join('');
}

// EXTERNAL MODULE: ./src/report/text/pen.ts
var text_pen = __webpack_require__(6327);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/rules.ts
var rules = __webpack_require__(9244);
;// CONCATENATED MODULE: ./src/rubric/examples.ts


const examples_text = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* strictObject */.rej({ repeat: schemas/* string */.YjP(), times: schemas/* int */.Whr().positive() })])),
])
    .describe('Text, or parts to join. In a repeated part, {n} stands for the count.');
const exampleSchema = schemas/* strictObject */.rej({
    path: schemas/* string */.YjP().optional().describe('Defaults to skills/NAME/SKILL.md.'),
    name: schemas/* string */.YjP().optional(),
    description: examples_text.optional(),
    frontmatter: schemas/* string */.YjP().optional().describe('More lines of frontmatter.'),
    body: examples_text.optional(),
    file: examples_text.optional().describe('The whole file, in place of the four keys above.'),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), examples_text).optional().describe("Other files, from the skill's folder."),
    agents: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const examplesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ failing: exampleSchema, passing: exampleSchema }));
/** Each rule's failing and passing example, which the docs show and the tests run. */
function examplesOf(rubricId) {
    const files = (0,rules/* listRules */.sJ)(`examples/${rubricId}`).map((name) => {
        return (0,rules/* loadRules */.A7)(`examples/${rubricId}/${name}`, examplesSchema).data;
    });
    return Object.fromEntries(files.flatMap((file) => Object.entries(file)));
}

// EXTERNAL MODULE: ./src/rubric/load.ts + 3 modules
var load = __webpack_require__(5567);
// EXTERNAL MODULE: ./src/cli/colour.ts
var colour = __webpack_require__(1816);
// EXTERNAL MODULE: ./src/cli/workspace.ts + 12 modules
var workspace = __webpack_require__(7297);
;// CONCATENATED MODULE: ./src/cli/explain/run.ts








const MOST_SUGGESTED = 5;
async function explain(given, terminal, rubric) {
    const pen = (0,text_pen/* penFor */.H)((0,colour/* wantsColour */.M)(terminal), terminal.stdout.columns);
    const pages = (await rulesNamed(given, terminal.cwd, rubric)).map((each) => pageOf(pen, each));
    terminal.stdout.write(`${pages.join('\n\n')}\n`);
}
/** From the built-in rubrics, or else from those that the config file names. */
async function rulesNamed(given, cwd, rubric) {
    const rulesOf = (rubrics) => rubrics.flatMap((each) => each.criteria.map((criterion) => ({ rubric: each, criterion })));
    const wanted = given.trim().toLowerCase();
    const isWanted = ({ criterion }) => criterion.id === wanted;
    const builtIn = rubric ? [] : rulesOf((0,load/* builtInRubricIds */.T$)().map(load/* builtInRubric */.RG));
    if (builtIn.some(isWanted))
        return builtIn.filter(isWanted);
    // The file's severities are left out: a rule that is switched off can still be explained.
    const overrides = { rubric, rules: {} };
    const { rubrics } = await (0,workspace/* configureAt */.O)(cwd, { overrides });
    const configured = rulesOf(rubrics);
    if (configured.some(isWanted))
        return configured.filter(isWanted);
    const ids = new Set([...builtIn, ...configured].map(({ criterion }) => criterion.id));
    throw new errors/* UsageError */.e(`there is no rule "${given}"; ${hintFor(wanted, [...ids])}`);
}
function hintFor(wanted, ids) {
    const slip = (0,src_text/* nearest */.pA)(wanted, ids, Math.min(3, wanted.length / 3));
    const meant = slip ? [slip] : ids.filter((id) => wanted.length > 2 && id.includes(wanted));
    if (meant.length === 0)
        return 'a finding names its rule, and docs/rubrics lists them all';
    return `did you mean ${(0,src_text/* listOf */.c3)(meant.slice(0, MOST_SUGGESTED).map((id) => `"${id}"`), 'or')}?`;
}
function pageOf(pen, { rubric, criterion }) {
    const { id, title, why, advice, question, source } = criterion;
    const dimension = rubric.dimensions.find((each) => each.id === criterion.dimension)?.name ?? '';
    const examples = (0,load/* builtInRubricIds */.T$)().includes(rubric.id) ? examplesOf(rubric.id)[id] : undefined;
    const facts = {
        Why: why,
        'What to write': advice,
        'How it is decided': methodOf(criterion),
        'What a model is asked': question,
        Effect: effectOf(criterion, rubric),
        Source: source,
    };
    const paragraphs = [
        [
            pen.paint('bold', `${id}: ${title}`),
            pen.paint('dim', `${rubric.id}, ${dimension}, ${severityOf(criterion, rubric)}`),
        ],
        ...Object.entries(facts).flatMap(([label, text]) => text ? [[pen.paint('bold', label), ...pen.prose(2, text)]] : []),
        ...(examples
            ? [
                [pen.paint('red', 'Failing example'), ...exampleLines(pen, examples.failing)],
                [pen.paint('green', 'Passing example'), ...exampleLines(pen, examples.passing)],
            ]
            : []),
    ];
    return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}
function exampleLines(pen, example) {
    const lines = partsOf(example).flatMap(({ label, text }) => [
        `  ${pen.paint('dim', label)}`,
        ...text.split('\n').map((line) => pen.paint('plain', `    ${line}`.trimEnd())),
    ]);
    return lines.length > 0
        ? lines
        : pen.prose(2, 'A short skill with a name, a description and a few steps.');
}


/***/ })

};
