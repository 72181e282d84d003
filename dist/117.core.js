export const id = 117;
export const ids = [117];
export const modules = {

/***/ 76117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: ./src/config/model-settings.ts + 1 modules
var model_settings = __webpack_require__(23009);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/rubric/compute-score.ts
var compute_score = __webpack_require__(26971);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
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
    const caps = rubric.dimensions.flatMap((each) => {
        const cap = criterion.capDimensions?.[each.id];
        return cap === undefined ? [] : `${each.name} to ${cap}`;
    });
    const effects = [
        cost > 0 &&
            (criterion.drifts && criterion.options?.shortfall
                ? `Takes up to ${(0,util_text/* plural */.LS)(maxCost ?? cost, 'point')} off ${name}, by degree.`
                : `Takes ${(0,util_text/* plural */.LS)(cost, 'point')} off ${name}${each}${most}.`),
        criterion.weightIfUnassessed !== undefined &&
            `Where it cannot be assessed, ${(0,compute_score/* round */.LI)(cost * criterion.weightIfUnassessed, 1)} are withheld.`,
        capDimension !== undefined && `Holds ${name} to ${capDimension} at most.`,
        caps.length > 0 && `Holds ${(0,util_text/* listOf */.c3)(caps)} at most.`,
        capTotal < Infinity && `Holds the total to ${capTotal} at most.`,
        fatal && 'If an agent would not load the skill, it fails the gate under every rubric.',
        criterion.capIfRefused !== undefined &&
            `If an agent in the \`agents\` setting would not load the skill, it is an error that holds the total to ${criterion.capIfRefused} and fails the gate under every rubric.`,
    ].filter(Boolean);
    const others = (0,util_text/* listOf */.c3)(yieldsTo.map((id) => `\`${id}\``), 'or');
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
        example.allowedHosts && {
            label: 'Config file',
            text: `allowed-hosts: [${example.allowedHosts.join(', ')}]`,
        },
        fields.length > 0 && { label: 'Frontmatter', text: fields.join('\n') },
        example.bodyBefore !== undefined && {
            label: 'Body before the change',
            text: abridged(example.bodyBefore),
        },
        body !== undefined && { label: 'Body', text: abridged(body) },
        file !== undefined && { label: 'The whole file', text: abridged(file) },
        ...Object.entries(example.filesBefore ?? {}).map(([name, text]) => ({
            label: `${name} before the change`,
            text: abridged(text),
        })),
        ...Object.entries(files).map(([label, text]) => ({ label, text: abridged(text) })),
    ];
    return parts.flatMap((part) => (part ? { ...part, text: part.text.trimEnd() || '(empty)' } : []));
}
/** The files of a repository rule's examples. What both have is shown with the first. */
function repositoryExamplesOf({ examples, }) {
    const { given, before = {}, failing, passing } = examples;
    const labelled = (files, note = '') => partsOf({ files }).map(({ label, text }) => ({ label: label + note, text }));
    const ofChange = examples.before ? ', after the change' : '';
    return {
        failing: [
            ...labelled(given, ', in both examples'),
            ...labelled(before, ', before the change'),
            ...labelled(failing, ofChange),
        ],
        passing: labelled(passing, ofChange),
    };
}
function abridged(text) {
    if (typeof text === 'string')
        return text;
    const pieces = text.map((part) => {
        if (typeof part === 'string')
            return part;
        const first = part.repeat.replaceAll('{n}', '1');
        const note = `[… ${(0,util_text/* formatNumber */.ZV)(part.times)} times in all]`;
        return first.endsWith('\n') ? `${first}${note}\n` : `${first.trimEnd()} ${note} `;
    });
    return pieces.join('');
}

// EXTERNAL MODULE: ./src/report/terminal/writer.ts + 1 modules
var terminal_writer = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/rubric/repository-rules.ts + 18 modules
var repository_rules = __webpack_require__(2695);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/rules.ts
var rules = __webpack_require__(79244);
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
    bodyBefore: examples_text.optional().describe('For a rule about a change, the body as it was.'),
    file: examples_text.optional().describe('The whole file, in place of the four keys above.'),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), examples_text).optional().describe("Other files, from the skill's folder."),
    filesBefore: schemas/* record */.g1P(schemas/* string */.YjP(), examples_text).optional().describe('Those files as they were.'),
    allowedHosts: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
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
var load = __webpack_require__(95567);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/explain.ts











const MOST_SUGGESTED = 5;
async function explain(given, terminal, rubric) {
    const writer = (0,cli_terminal/* writerFor */.PZ)(terminal);
    const own = [DEFECT_PAGE, ...(0,repository_rules/* repositoryRules */.G)().map(repositoryPage)].find(({ criterion }) => criterion.id === given.trim().toLowerCase());
    const pages = own ? [own] : (await rulesNamed(given, terminal.cwd, rubric)).map(rubricPage);
    terminal.stdout.write((0,terminal_writer/* joinParagraphs */.m)(pages.flatMap((page) => paragraphsOf(writer, page))));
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
    const { rubrics } = await (0,workspace/* configureAt */.Od)(cwd, { overrides });
    const configured = rulesOf(rubrics);
    if (configured.some(isWanted))
        return configured.filter(isWanted);
    const ids = new Set([...builtIn, ...configured, ...(0,repository_rules/* repositoryRules */.G)()].map(({ criterion }) => criterion.id));
    throw new errors/* UsageError */.eb(`there is no rule "${given}"; ${hintFor(wanted, [...ids])}`);
}
function hintFor(wanted, ids) {
    const closest = (0,util_text/* nearest */.pA)(wanted, ids, Math.min(3, wanted.length / 3));
    const meant = closest ? [closest] : ids.filter((id) => wanted.length > 2 && id.includes(wanted));
    if (meant.length === 0)
        return 'a finding names its rule, and docs/rubrics lists them all';
    const quoted = meant.slice(0, MOST_SUGGESTED).map((id) => `"${id}"`);
    return `did you mean ${(0,util_text/* listOf */.c3)(quoted, 'or')}?`;
}
const DEFECT_PAGE = {
    criterion: {
        id: model_settings/* DEFECT_RULE */.n,
        dimension: 'review',
        severity: 'warning',
        title: 'Mend the defect that a model found',
        why: 'Steps that contradict each other, or a script that does not do what the text says, make an agent fail. docs/models.md lists the kinds.',
    },
    subtitle: "a model's review, warning",
    effect: 'Costs no points. It fails the gate only when `rules` makes it an error.',
};
function rubricPage({ rubric, criterion }) {
    const dimension = rubric.dimensions.find((each) => each.id === criterion.dimension)?.name ?? '';
    const isBuiltIn = (0,load/* builtInRubricIds */.T$)().includes(rubric.id);
    const examples = isBuiltIn ? examplesOf(rubric.id)[criterion.id] : undefined;
    return {
        criterion,
        subtitle: `${rubric.id}, ${dimension}, ${severityOf(criterion, rubric)}`,
        effect: effectOf(criterion, rubric),
        examples: examples && {
            failing: partsOf(examples.failing),
            passing: partsOf(examples.passing),
        },
    };
}
function repositoryPage(rule) {
    const { criterion } = rule;
    const gates = criterion.severity === 'error' ? ' It fails the gate under every rubric.' : '';
    return {
        criterion,
        subtitle: `the repository, ${criterion.severity}`,
        effect: `Costs no points.${gates}`,
        examples: repositoryExamplesOf(rule),
    };
}
function paragraphsOf(writer, { criterion, subtitle, effect, examples }) {
    const { id, title, why, advice, question, source } = criterion;
    const facts = {
        Why: why,
        'What to write': advice,
        'How it is decided': methodOf(criterion),
        'What a model is asked': question,
        Effect: effect,
        Source: source,
    };
    return [
        [writer.paint('bold', `${id}: ${title}`), writer.paint('dim', subtitle)],
        ...Object.entries(facts).flatMap(([label, text]) => text ? [[writer.paint('bold', label), ...writer.wrap(2, text)]] : []),
        ...(examples
            ? [
                [writer.paint('red', 'Failing example'), ...exampleLines(writer, examples.failing)],
                [writer.paint('green', 'Passing example'), ...exampleLines(writer, examples.passing)],
            ]
            : []),
        waiverLines(writer, id),
    ];
}
function waiverLines(writer, rule) {
    const lines = [
        'waivers:',
        '  - path: skills/my-skill',
        `    rule: ${rule}`,
        '    match: some of its text # optional; without it, every finding of the rule there',
        '    reason: Why it is accepted.',
    ];
    return [
        writer.paint('bold', `To accept a finding, in ${settings/* DEFAULT_CONFIG_PATH */.Bi}`),
        ...lines.map((line) => `  ${writer.paint('plain', line)}`),
    ];
}
function exampleLines(writer, parts) {
    const lines = parts.flatMap(({ label, text }) => [
        `  ${writer.paint('dim', label)}`,
        ...text.split('\n').map((line) => writer.paint('plain', `    ${line}`.trimEnd())),
    ]);
    return lines.length > 0
        ? lines
        : writer.wrap(2, 'A short skill with a name, a description and a few steps.');
}


/***/ })

};
