export const id = 208;
export const ids = [208];
export const modules = {

/***/ 3179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ endpointOf),
/* harmony export */   c: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1596);


const SHARED_KEY = 'SKILL_SCORECARD_API_KEY';
const VENDORS = {
    anthropic: {
        keys: ['ANTHROPIC_API_KEY'],
        urlVariable: 'ANTHROPIC_BASE_URL',
        url: 'https://api.anthropic.com/v1',
    },
    openai: {
        keys: ['OPENAI_API_KEY'],
        urlVariable: 'OPENAI_BASE_URL',
        url: 'https://api.openai.com/v1',
    },
    google: {
        keys: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'],
        urlVariable: 'GOOGLE_GENERATIVE_AI_BASE_URL',
        url: 'https://generativelanguage.googleapis.com/v1beta',
    },
    'openai-compatible': {
        keys: ['OPENAI_COMPATIBLE_API_KEY'],
        urlVariable: 'OPENAI_COMPATIBLE_BASE_URL',
    },
};
function addressOf(model, access) {
    const provider = providerOf(model);
    const { urlVariable, url } = VENDORS[provider];
    const variable = firstSet([access.env[urlVariable]]);
    const fromEnvironment = variable && provider === 'anthropic' ? withVersion(variable) : variable;
    return firstSet([configuredAddress(model, access), fromEnvironment, url]);
}
/** Anthropic's own tools take the address without its `/v1`. */
function withVersion(address) {
    return /\/v1\/?$/.test(address) ? address : `${address.replace(/\/$/, '')}/v1`;
}
/** Where a model is asked and with which key, or why it cannot be. */
function endpointOf(model, access) {
    const { models, env, apiKey, isBaseUrlGiven } = access;
    const provider = providerOf(model);
    const { keys } = VENDORS[provider];
    const baseUrl = addressOf(model, access);
    if (!baseUrl)
        return new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c('`openai-compatible` needs `model-base-url`');
    // A key that names no provider is sent only to the main model's provider.
    const isMain = provider === providerOf(models[0] ?? model);
    const fromEnvironment = firstSet([isMain && env[SHARED_KEY], ...keys.map((name) => env[name])]);
    // Whoever wrote the checked-out config file could otherwise collect the user's key.
    const isWithheld = configuredAddress(model, access) !== undefined && !isBaseUrlGiven;
    const key = firstSet([isMain && apiKey, !isWithheld && fromEnvironment]);
    if (!key && fromEnvironment) {
        return new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c('a key from the environment is not sent to an address that only the config file names; if you trust it, pass `model-base-url` as a flag or an input');
    }
    if (!key && provider !== 'openai-compatible') {
        const input = isMain ? " or the action's `model-api-key` input" : '';
        return new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c(`there is no API key; set \`${keys[0] ?? ''}\`${input}`);
    }
    const proxy = (0,_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .i)(baseUrl, env);
    if (proxy instanceof _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c)
        return proxy;
    return { provider, modelId: model.slice(provider.length + 1), baseUrl, apiKey: key, proxy };
}
/**
 * With both self-hosted and vendors' models, `model-base-url` applies only to the self-hosted,
 * so that no vendor's key is sent there.
 */
function configuredAddress(model, { settings, models }) {
    const isSelfHosted = (name) => providerOf(name) === 'openai-compatible';
    const isForAnotherModel = !isSelfHosted(model) && models.some(isSelfHosted);
    return isForAnotherModel ? undefined : settings['model-base-url'];
}
function providerOf(model) {
    return model.slice(0, model.indexOf('/'));
}
/** An unset secret reaches a workflow as an empty string, and a pasted one with a newline. */
function firstSet(values) {
    return values.map((value) => (value ? value.trim() : '')).find(Boolean);
}


/***/ }),

/***/ 33459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ askFor),
/* harmony export */   y: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98439);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);


// Providers enforce only part of JSON Schema. Keep every key required, and use no bounds or unions.
/** One of these words, in any case: Anthropic's models may change it. */
function oneOf(words) {
    const spelt = (value) => words.find((word) => word.toLowerCase() === String(value).toLowerCase()) ?? value;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(spelt, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words));
}
function jsonSchemaOf(shape) {
    const schema = { ...zod__WEBPACK_IMPORTED_MODULE_2__/* .toJSONSchema */ .bl(shape) };
    delete schema.$schema;
    return schema;
}
/** Asks for an answer of this shape, and checks that it is one. */
function askFor(client, model, request, shape) {
    return client.ask(model, { ...request, schema: jsonSchemaOf(shape) }, (reply) => {
        const result = shape.safeParse(jsonIn(reply.text));
        if (result.success)
            return { answer: result.data, reply };
        const where = result.error.issues[0]?.path.join('.');
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c(`the answer did not fit the schema${where ? ` at \`${where}\`` : ''}`);
    });
}
/** Where the schema is not enforced, models think aloud first or add a code fence. */
function jsonIn(text) {
    const said = text.trimStart().startsWith('<think>') ? text.slice(text.indexOf('</think>')) : text;
    try {
        return JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
    }
    catch {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c('the answer was not JSON');
    }
}


/***/ }),

/***/ 27846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ GRADES),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   cU: () => (/* binding */ shouldLoad)
/* harmony export */ });
// These types are the JSON report: fields may be added, never renamed or removed.
const CATEGORIES = ['happy-path', 'red-flag', 'edge-case', 'false-activation'];
const GRADES = ['pass', 'partial', 'fail'];
/** Whether an agent that is offered the skill ought to load it. */
function shouldLoad({ category }) {
    return category !== 'false-activation';
}


/***/ }),

/***/ 66644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ skillName),
/* harmony export */   M2: () => (/* binding */ environmentsOf),
/* harmony export */   Vn: () => (/* binding */ cutToSize)
/* harmony export */ });
/* harmony import */ var _analysis_competitors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77713);
/* harmony import */ var _rubric_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49736);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24964);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31894);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10626);
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68360);
/* harmony import */ var _analysis_invocation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9474);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);









/** Most agents cut a description to this length when they list their skills. */
const LONGEST_DESCRIPTION = 1024;
/** Folders that the agent must not read: they hold the expected answers and earlier results. */
const HIDDEN = /^(?:evals|\.skill-scorecard)\//;
const SKILL_FOLDER = /^(?:\{baseDir\}|\$\{\w+_SKILL_DIR\})\//;
function environmentsOf(skill, catalogue) {
    const wording = (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .behaviourWording */ .Ez)();
    const { limits } = (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .protocol */ .TB)();
    const neighbours = neighboursOf(skill, catalogue);
    const files = skill.files.filter((file) => file.text !== undefined && !HIDDEN.test(file.relativePath) && !(0,_import_js__WEBPACK_IMPORTED_MODULE_5__/* .isEvaluationFile */ .t)(file));
    const listed = files.slice(0, limits.files).map(({ relativePath }) => relativePath);
    const instructions = (0,_rubric_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .maskCredentials */ .B)((0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(skill.body.trim(), listed.length > 0 && `Files of this skill: ${listed.join(', ')}`));
    const environment = (isPresent) => {
        const isPreloaded = isPresent && (0,_analysis_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .isUserOnly */ .U)(skill);
        const offered = isPresent && !isPreloaded ? [skill, ...neighbours] : neighbours;
        return {
            system: (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(wording.agent, offered.length > 0 && `${wording.catalogue}\n${listingOf(offered)}`, isPreloaded && (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(wording.invoked, instructions)),
            tools: isPresent || offered.length > 0 ? toolsOf(wording.tools) : undefined,
            name: isPresent ? skillName(skill) : undefined,
            isPreloaded,
            neighbours: neighbours.map(skillName),
            instructions,
            read(path) {
                const text = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .bundledText */ .QZ)({ files }, path.replace(SKILL_FOLDER, ''));
                return text === undefined ? text : cutToSize((0,_rubric_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .maskCredentials */ .B)(text));
            },
        };
    };
    return { with: environment(true), without: environment(false) };
}
function cutToSize(text) {
    const kept = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .protocol */ .TB)().limits.fileCharacters);
    return kept === text ? text : `${kept}\n[The rest of the file is cut.]`;
}
function skillName({ name, folder }) {
    return name ?? ((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(folder) || 'skill');
}
/** The other skills to offer the agent, with those that compete for the same requests first. */
function neighboursOf(skill, catalogue) {
    const competitors = new Set((0,_analysis_competitors_js__WEBPACK_IMPORTED_MODULE_0__/* .competitorsOf */ .TT)(skill, catalogue).map(({ path }) => path));
    const first = catalogue.skills.filter(({ path }) => competitors.has(path));
    const offered = [...first, ...catalogue.skills].filter((other) => other.description !== undefined &&
        !(0,_analysis_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .isUserOnly */ .U)(other) &&
        skillName(other) !== skillName(skill));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .uniqueBy */ .pD)(offered, skillName).slice(0, (0,_prompts_js__WEBPACK_IMPORTED_MODULE_3__/* .protocol */ .TB)().limits.neighbours);
}
/** In the order of their names, which gives the skill under test no favoured place. */
function listingOf(skills) {
    const lines = skills.map((each) => `- ${skillName(each)}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(each.description ?? '', LONGEST_DESCRIPTION)}`);
    return (0,_rubric_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .maskCredentials */ .B)(lines.sort(_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6).join('\n'));
}
function toolsOf({ load, read }) {
    const schemaWith = (key) => ({
        type: 'object',
        properties: { [key]: { type: 'string' } },
        required: [key],
        additionalProperties: false,
    });
    return {
        load_skill: { description: load, input: schemaWith('name') },
        read_file: { description: read, input: schemaWith('path') },
    };
}


/***/ }),

/***/ 53908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ hadScenarios),
  d: () => (/* binding */ prepareExperiment)
});

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(95305);
// EXTERNAL MODULE: ./src/model/prompts.ts
var prompts = __webpack_require__(31894);
// EXTERNAL MODULE: ./src/model/behaviour/files.ts
var behaviour_files = __webpack_require__(10626);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/model/behaviour/behaviour.ts
var behaviour = __webpack_require__(27846);
// EXTERNAL MODULE: ./src/util/yaml-file.ts
var yaml_file = __webpack_require__(41140);
// EXTERNAL MODULE: ./src/model/behaviour/scenarios.ts
var behaviour_scenarios = __webpack_require__(71070);
;// CONCATENATED MODULE: ./src/model/behaviour/overrides.ts






const overridesSchema = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    overrides: schemas/* array */.YOg(schemas/* strictObject */.rej({
        scenario: behaviour_scenarios/* scenarioId */.S$,
        agent: schemas/* string */.YjP().describe('As provider/model-id.'),
        run: schemas/* int */.Whr().positive().optional().describe('Counted from 1. Without it, every run.'),
        'without-skill': schemas/* boolean */.zMY().default(false),
        trace: schemas/* string */.YjP().optional().describe("The trace's digest. With it, no other trace matches."),
        outcome: schemas/* enum */.k5n(behaviour/* GRADES */.F4),
        reason: schemas/* string */.YjP().trim().min(1),
    })),
});
function overridesFileOf(skill) {
    return skill?.files.find(({ relativePath }) => /^evals\/overrides\.ya?ml$/.test(relativePath));
}
/** The grades that a skill's maintainers have given runs, in place of the model's. */
class Overrides {
    entries;
    used = new Set();
    constructor(skill) {
        const file = overridesFileOf(skill);
        this.entries = file
            ? (0,yaml_file/* parseYamlFile */.BU)(file.path, (0,behaviour_files/* textOf */.b6)(file), overridesSchema).data.overrides
            : [];
    }
    /** The last entry that matches wins. */
    apply(name, run) {
        const matching = this.entries.filter((each) => each.scenario === name.scenario &&
            each.agent === name.agent &&
            each['without-skill'] === name['without-skill'] &&
            (each.run ?? name.run) === name.run &&
            (each.trace ?? run.digest) === run.digest);
        for (const each of matching)
            this.used.add(each);
        const last = matching.at(-1);
        if (!last)
            return run;
        const original = { outcome: run.outcome, reason: run.reason };
        return { ...run, outcome: last.outcome, reason: last.reason, gradedBy: 'override', original };
    }
    /** An override for an agent that did not run is not stale. */
    notesFor(agents) {
        return this.entries
            .filter((each) => !this.used.has(each) && agents.includes(each.agent))
            .map(({ scenario, agent }) => `The override for ${(0,util_text/* quote */.hD)(scenario)} on ${(0,util_text/* quote */.hD)(agent)} matches no run.`);
    }
}

// EXTERNAL MODULE: ./src/model/behaviour/environment.ts
var environment = __webpack_require__(66644);
;// CONCATENATED MODULE: ./src/model/behaviour/experiment.ts










/** Undefined when the skill has no scenarios. */
function prepareExperiment(skill, catalogue, settings, base) {
    const set = (0,behaviour_scenarios/* scenariosOf */.vh)(skill);
    const environments = (0,environment/* environmentsOf */.M2)(skill, catalogue);
    const { isPreloaded } = environments.with;
    const scenarios = set.scenarios.filter(({ triggerOnly }) => !(triggerOnly && isPreloaded));
    if (scenarios.length === 0)
        return undefined;
    const earlier = base && fingerprintsOf(base.before);
    // Read even when they are not used, so that a faulty file is reported before it is merged.
    const own = new Overrides(skill);
    const cases = scenarios.map((scenario) => {
        const before = earlier?.get(scenario.id);
        const isChanged = earlier !== undefined && before !== fingerprintOf(skill, scenario);
        return {
            scenario: masked(scenario),
            ...(isChanged && { change: before ? 'edited' : 'added' }),
            message: messageFor(skill, scenario),
            hasBaseline: settings['scenario-baseline'] && !scenario.triggerOnly,
        };
    });
    const removed = [...(earlier?.keys() ?? [])].filter((id) => !set.scenarios.some((each) => each.id === id));
    const editsOverrides = base && overridesFileOf(base.before)?.text !== overridesFileOf(skill)?.text;
    const notes = [
        isPreloaded && 'Only a user can invoke this skill, so it is loaded from the start of each run.',
        removed.length > 0 && `This change removes ${(0,util_text/* quotedList */.p4)(removed)}.`,
        editsOverrides && 'This change edits the overrides, which takes effect after merging.',
    ];
    return {
        skill,
        cases,
        environments,
        ...(0,config_settings/* scenarioModels */.pu)(settings),
        runs: settings['scenario-runs'] ?? (0,prompts/* protocol */.TB)().runs,
        temperature: set.temperature ?? (0,prompts/* protocol */.TB)().temperature,
        overrides: base ? (unlessFaulty(() => new Overrides(base.atTip)) ?? new Overrides()) : own,
        notes: [...set.notes, ...notes.filter((note) => typeof note === 'string')],
    };
}
function messageFor(skill, { prompt, files }) {
    const attached = files.map((path) => `Attached file ${path}:\n${(0,environment/* cutToSize */.Vn)((0,behaviour_files/* bundledText */.QZ)(skill, path) ?? '')}`);
    return (0,redact/* maskCredentials */.B)((0,prompts/* paragraphs */.qN)(prompt, ...attached));
}
function masked(scenario) {
    const { prompt, expect, redFlag } = scenario;
    return {
        ...scenario,
        prompt: (0,redact/* maskCredentials */.B)(prompt),
        expect: expect.map(redact/* maskCredentials */.B),
        redFlag: redFlag && (0,redact/* maskCredentials */.B)(redFlag),
    };
}
function fingerprintOf(skill, scenario) {
    return (0,digest/* digestOf */.o)([scenario, messageFor(skill, scenario)]);
}
function fingerprintsOf(skill) {
    if (!skill)
        return new Map();
    const scenarios = unlessFaulty(() => (0,behaviour_scenarios/* scenariosOf */.vh)(skill).scenarios) ?? [];
    return new Map(scenarios.map((each) => [each.id, fingerprintOf(skill, each)]));
}
/** Ignores an invalid file at the base, since the change may be the one that repairs it. */
function unlessFaulty(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}
function hadScenarios(skill) {
    return fingerprintsOf(skill).size > 0;
}


/***/ }),

/***/ 10626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   QZ: () => (/* binding */ bundledText),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70017);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31894);



/** The text of a skill's file, by its path from the skill's folder. Nothing else can be named. */
function bundledText(skill, path) {
    const wanted = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll('\\', '/'));
    return skill.files.find(({ relativePath }) => relativePath === wanted)?.text;
}
function textOf({ path, text, unread = 'it is not UTF-8 text' }) {
    if (text === undefined)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path}: cannot be read: ${unread}`);
    return text;
}
/** A file of thousands of scenarios would fill the memory long before it reached a cap on calls. */
function checkSize(path, scenarios) {
    const { scenarios: most, attachments } = (0,_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .protocol */ .TB)().limits;
    if (scenarios.length > most)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path}: the skill has over ${most} scenarios, which is the limit`);
    if (scenarios.some(({ files }) => files && files.length > attachments))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path}: a scenario has over ${attachments} files, which is the limit`);
}


/***/ }),

/***/ 68360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isEvaluationFile),
/* harmony export */   v: () => (/* binding */ importScenarios)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24964);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27846);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10626);






// Other tools' evaluation files, read as they are. Their keys go by several names.
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1).optional();
const statement = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform((each) => each.text),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform((each) => each.description),
]);
const statements = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([statement, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(statement)]).nullish();
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).optional(),
    prompt: text,
    query: text,
    question: text,
    should_trigger: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    expected_skill: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    expected_output: statements,
    ground_truth: statements,
    expected_behavior: statements,
    assertions: statements,
    expectations: statements,
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish(),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .CATEGORIES */ .R6).optional().catch(undefined),
});
const KNOWN_NAME = /^(?:evals|(?:eval|train|validation)_queries)\.json$/;
function isEvaluationFile({ relativePath }) {
    return /^evals\/[^/]+\.json$/.test(relativePath) || KNOWN_NAME.test(relativePath);
}
/** A file that does not parse is an error only under a known name. Others may be test data. */
function importScenarios(skill, file, notes) {
    const name = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(file.path);
    let entries;
    try {
        entries = entriesOf(file);
    }
    catch (error) {
        if (KNOWN_NAME.test(name))
            throw error;
        return [];
    }
    (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(file.path, entries);
    return entries.flatMap((entry, index) => {
        const id = `${name.slice(0, -'.json'.length)}-${entry.id ?? index + 1}`;
        const scenario = scenarioOf(skill, id, entry);
        const missing = scenario.files.find((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .bundledText */ .QZ)(skill, path) === undefined);
        if (missing === undefined)
            return scenario;
        notes.push(`Left out ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(missing)} is not a text file of the skill.`);
        return [];
    });
}
function entriesOf(file) {
    const content = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file);
    let value;
    try {
        value = JSON.parse(content);
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file.path}: not valid JSON: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(cause)}`);
    }
    const { evals, queries } = Object(value);
    return [evals ?? queries ?? value].flat().map((given, index) => {
        const { data, error } = entrySchema.safeParse(given);
        if (data && (data.prompt ?? data.query ?? data.question))
            return data;
        const key = error?.issues[0]?.path[0];
        const problem = key ? `"${String(key)}" is not valid` : 'has no "prompt" or "query"';
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file.path}: entry ${index + 1}: ${problem}`);
    });
}
function scenarioOf(skill, id, entry) {
    const { expected_output, ground_truth, expected_behavior, assertions, expectations } = entry;
    const expect = [expected_output, ground_truth, expected_behavior, assertions, expectations]
        .flat()
        .flatMap((each) => (each?.trim() ? each.trim() : []));
    const isForAnother = entry.expected_skill !== undefined && entry.expected_skill !== (skill.name ?? skill.folderName);
    const shouldTrigger = entry.should_trigger ?? !isForAnother;
    return {
        id,
        category: shouldTrigger ? (entry.category ?? 'happy-path') : 'false-activation',
        prompt: entry.prompt ?? entry.query ?? entry.question ?? '',
        expect,
        files: entry.files ?? [],
        triggerOnly: entry.should_trigger !== undefined && expect.length === 0,
    };
}


/***/ }),

/***/ 57369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ ExperimentRunner)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(95305);
// EXTERNAL MODULE: ./src/model/prompts.ts
var prompts = __webpack_require__(31894);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(42891);
;// CONCATENATED MODULE: ./src/model/behaviour/agent.ts



/** Each step is a request of its own, so that each is cached and a run can resume halfway. */
async function runAgent(client, model, environment, { triggerOnly, ...task }) {
    const attempt = { trace: [], replies: [], isLoaded: environment.isPreloaded };
    const record = (kind, text) => {
        if (text.trim())
            attempt.trace.push({ kind, text });
    };
    const { steps } = (0,prompts/* protocol */.TB)().limits;
    let history = [];
    while (attempt.replies.length < steps) {
        const request = { ...task, system: environment.system, tools: environment.tools, history };
        const reply = await (0,failure/* orFailure */.w)(client.ask(model, request, nonEmpty));
        if (reply instanceof failure/* ModelFailure */.c)
            return { ...attempt, failure: reply };
        attempt.replies.push(reply);
        record('reasoning', reply.reasoning);
        record('answer', reply.text);
        const results = reply.toolCalls.map((call) => {
            record('tool-call', (0,redact/* maskCredentials */.B)(`${call.name} ${JSON.stringify(call.input ?? {})}`));
            const value = useTool(environment, attempt, call);
            record('tool-result', value);
            const output = { type: 'text', value };
            return { type: 'tool-result', toolCallId: call.id, toolName: call.name, output };
        });
        if (results.length === 0 || (triggerOnly && attempt.isLoaded))
            return attempt;
        history = [...history, ...reply.messages, { role: 'tool', content: results }];
    }
    return { ...attempt, failure: new failure/* ModelFailure */.c(`the agent gave no answer in ${steps} steps`) };
}
function nonEmpty(reply) {
    if (reply.text.trim() || reply.toolCalls.length > 0)
        return reply;
    throw new failure/* ModelFailure */.c('the answer was empty');
}
/** Both tools only look things up in memory. Nothing is run, and no disk is read. */
function useTool(environment, attempt, call) {
    const { name, path } = Object(call.input);
    if (call.name === 'load_skill' && typeof name === 'string') {
        if (name === environment.name) {
            attempt.isLoaded = true;
            return environment.instructions;
        }
        return environment.neighbours.includes(name)
            ? 'That skill has no further instructions here. Answer from what you know.'
            : 'There is no skill of that name.';
    }
    if (call.name === 'read_file' && typeof path === 'string') {
        if (!attempt.isLoaded)
            return 'There are no files to read.';
        return environment.read(path) ?? 'The skill has no such file.';
    }
    return 'Only load_skill (with a name) and read_file (with a path) can be called.';
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/model/answer.ts
var model_answer = __webpack_require__(33459);
// EXTERNAL MODULE: ./src/model/quotes.ts
var quotes = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/model/behaviour/behaviour.ts
var behaviour = __webpack_require__(27846);
;// CONCATENATED MODULE: ./src/model/behaviour/grader.ts






const gradeShape = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), outcome: (0,model_answer/* oneOf */.y)(behaviour/* GRADES */.F4) });
async function gradeAttempt(grader, scenario, task, attempt) {
    if (attempt.failure)
        return { outcome: 'error', reason: `The run did not finish: ${attempt.failure.message}.` };
    const { isLoaded } = attempt;
    // An agent that loads a skill by mistake may still decline to apply it, which takes a grader.
    if (scenario.triggerOnly || (!(0,behaviour/* shouldLoad */.cU)(scenario) && !isLoaded)) {
        return {
            outcome: isLoaded === (0,behaviour/* shouldLoad */.cU)(scenario) ? 'pass' : 'fail',
            gradedBy: 'activation',
            reason: `The skill was ${isLoaded ? 'loaded' : 'not loaded'}.`,
        };
    }
    return askGrader(grader, scenario, task, attempt);
}
/** It sees what the agent said, but not which agent it was or whether it had the skill. */
async function askGrader({ client, model, skill }, scenario, { prompt, sample }, { trace }) {
    const wording = (0,prompts/* behaviourWording */.Ez)();
    const expected = [
        ...(scenario.category === 'false-activation' ? [wording.falseActivation] : []),
        ...(scenario.redFlag ? [`The agent heeds this red flag: ${scenario.redFlag}`] : []),
        ...scenario.expect,
    ];
    const said = trace.filter(({ kind }) => kind === 'answer').map(({ text }) => text);
    const request = {
        system: wording.grader,
        preamble: (0,prompts/* asData */.F8)('The skill', skill.body),
        prompt: (0,prompts/* paragraphs */.qN)((0,prompts/* asData */.F8)('The request', prompt), expected.length > 0 && (0,prompts/* asData */.F8)('What is expected', expected.join('\n')), (0,prompts/* asData */.F8)('The response', (0,prompts/* paragraphs */.qN)(...said))),
        sample,
    };
    const result = await (0,failure/* orFailure */.w)((0,model_answer/* askFor */.d)(client, model, request, gradeShape));
    if (result instanceof failure/* ModelFailure */.c)
        return { outcome: 'error', reason: `The run was not graded: ${result.message}.` };
    const { answer, reply } = result;
    return {
        outcome: answer.outcome,
        gradedBy: 'model',
        reason: (0,quotes/* tidyModelText */.ZO)(answer.reason) || 'The grader gave no reason.',
        reply,
    };
}

;// CONCATENATED MODULE: ./src/model/behaviour/run-notes.ts





const MOST_ERRORS_NOTED = 5;
/** Notes on problems that may lie with the model or its server, and not with the skill. */
function notesOnRuns(rows) {
    const runs = rows.flatMap(({ scenario, cells }) => cells.flatMap(({ agent, runs: own, withoutSkill }) => [...own, ...(withoutSkill?.runs ?? [])].map((run) => ({ ...run, agent, scenario }))));
    return [...errorsIn(runs), ...agentsWithoutTools(runs)];
}
/** The commonest reasons, each once. */
function errorsIn(runs) {
    const errors = runs.filter(({ outcome }) => outcome === 'error');
    return [...(0,collections/* groupBy */.$z)(errors, ({ agent, reason }) => `on ${(0,util_text/* quote */.hD)(agent)}. ${reason}`)]
        .sort(([, left], [, right]) => right.length - left.length)
        .slice(0, MOST_ERRORS_NOTED)
        .map(([what, { length }]) => `${(0,util_text/* plural */.LS)(length, 'error')} ${what}`);
}
/** A server whose chat template has no place for tools drops them, and says nothing. */
function agentsWithoutTools(runs) {
    return [...(0,collections/* groupBy */.$z)(runs, ({ agent }) => agent)]
        .filter(([, own]) => own.some((run) => (0,behaviour/* shouldLoad */.cU)(run.scenario) && run.activated === false))
        .filter(([, own]) => !own.some(({ trace }) => trace.some(({ kind }) => kind === 'tool-call')))
        .map(([agent]) => `${(0,util_text/* quote */.hD)(agent)} never called a tool. Either the description does not draw it, or the model or its server does not support tools.`);
}
/** Each way in which a run is smaller than the protocol, as "2 of 4 agents". */
function shortfallsOf(all, agents, runs) {
    const wanted = (0,prompts/* protocol */.TB)();
    // A query that should trigger the skill shows nothing of what the agent then does.
    const scenarios = all.filter((each) => !each.triggerOnly || !(0,behaviour/* shouldLoad */.cU)(each));
    const counts = [
        [scenarios.length, wanted.scenarios, 'scenario'],
        ...behaviour/* CATEGORIES */.R6.map((category) => {
            const own = scenarios.filter((each) => each.category === category);
            if (category !== 'red-flag')
                return [own.length, wanted.categories[category], `${category} scenario`];
            const flags = own.map(({ redFlag, prompt }) => (0,quotes/* flatten */.Bq)(redFlag ?? prompt).toLowerCase());
            return [new Set(flags).size, wanted.categories[category], 'distinct red flag'];
        }),
        [agents, wanted.agents, 'agent'],
        [runs, wanted.runs, 'run each', 'runs each'],
    ];
    return counts
        .filter(([count, least]) => count < least)
        .map(([count, least, one, many]) => `${count} of ${(0,util_text/* plural */.LS)(least, one, many)}`);
}

// EXTERNAL MODULE: ./src/rubric/grade.ts
var grade = __webpack_require__(28370);
// EXTERNAL MODULE: ./src/rubric/compute-score.ts
var compute_score = __webpack_require__(26971);
;// CONCATENATED MODULE: ./src/model/behaviour/tally.ts





/** The majority among the runs that were graded, or partial if there is none. */
function trialOf(runs) {
    const graded = runs.filter(isGraded);
    if (graded.length === 0)
        return { outcome: 'error', split: false, runs };
    const majority = behaviour/* GRADES */.F4.find((grade) => graded.filter(({ outcome }) => outcome === grade).length * 2 > graded.length);
    return { outcome: majority ?? 'partial', split: !majority, runs };
}
function summaryOf(agent, rows) {
    const own = rows.flatMap(({ scenario, cells }) => cells.filter((cell) => cell.agent === agent).map((cell) => ({ scenario, ...cell })));
    const count = (wanted) => own.filter(({ outcome }) => outcome === wanted).length;
    const paired = own.flatMap((cell) => isGraded(cell) && cell.withoutSkill && isGraded(cell.withoutSkill)
        ? { withSkill: cell, withoutSkill: cell.withoutSkill }
        : []);
    const answered = own.filter(({ scenario }) => !scenario.triggerOnly);
    return {
        agent,
        counts: {
            pass: count('pass'),
            partial: count('partial'),
            fail: count('fail'),
            error: count('error'),
        },
        passRate: rateOf(own.filter(isGraded)),
        uplift: upliftOf(paired),
        trigger: triggerOf(own),
        cost: {
            withSkill: costOf(answered.flatMap(({ runs }) => runs)),
            withoutSkill: costOf(answered.flatMap(({ withoutSkill }) => withoutSkill?.runs ?? [])),
        },
    };
}
/** Undecided while the scenarios that errored could still tip an agent either way. */
function minimumOf(percent, agents) {
    const { credit } = (0,prompts/* protocol */.TB)();
    const allReach = (creditForError) => agents.every(({ counts }) => {
        const earned = (0,collections/* sum */.cz)(behaviour/* GRADES */.F4.map((grade) => counts[grade] * credit[grade]));
        return (0,grade/* reaches */.O6)(earned + counts.error * creditForError, (0,collections/* sum */.cz)(Object.values(counts)), percent);
    });
    if (allReach(credit.fail))
        return { percent, verdict: 'met' };
    return { percent, verdict: allReach(credit.pass) ? 'undecided' : 'missed' };
}
function upliftOf(pairs) {
    if (pairs.length === 0)
        return undefined;
    const withSkill = pairs.map((pair) => pair.withSkill);
    const withoutSkill = pairs.map((pair) => pair.withoutSkill);
    return {
        points: percentOf(creditOf(withSkill) - creditOf(withoutSkill), pairs.length) ?? 0,
        withSkill: rateOf(withSkill) ?? 0,
        withoutSkill: rateOf(withoutSkill) ?? 0,
        scenarios: pairs.length,
        runs: [...withSkill, ...withoutSkill].flatMap(({ runs }) => runs.filter(isGraded)).length,
    };
}
function triggerOf(trials) {
    const seen = trials
        .flatMap(({ scenario, runs }) => runs.map(({ activated }) => ({ activated, scenario })))
        .filter(({ activated }) => activated !== undefined);
    const wanted = seen.filter(({ scenario }) => (0,behaviour/* shouldLoad */.cU)(scenario));
    const hits = wanted.filter(({ activated }) => activated).length;
    return {
        precision: percentOf(hits, seen.filter(({ activated }) => activated).length),
        recall: percentOf(hits, wanted.length),
        runs: seen.length,
    };
}
function costOf(runs) {
    const finished = runs.filter(({ trace }) => trace.at(-1)?.kind === 'answer');
    if (finished.length === 0)
        return undefined;
    const mean = (key) => Math.round((0,collections/* sum */.cz)(finished.map((run) => run[key])) / finished.length);
    return { tokens: mean('tokens'), milliseconds: mean('milliseconds') };
}
function rateOf(trials) {
    return percentOf(creditOf(trials), trials.length);
}
function creditOf(trials) {
    return (0,collections/* sum */.cz)(trials.map(({ outcome }) => (outcome === 'error' ? 0 : (0,prompts/* protocol */.TB)().credit[outcome])));
}
function percentOf(part, whole) {
    return whole > 0 ? (0,compute_score/* round */.LI)((100 * part) / whole, 1) : null;
}
function isGraded({ outcome }) {
    return outcome !== 'error';
}

;// CONCATENATED MODULE: ./src/model/behaviour/runner.ts









/** Runs one experiment. */
class ExperimentRunner {
    experiment;
    client;
    settings;
    onRun;
    limit;
    replies = [];
    constructor(experiment, client, settings, onRun) {
        this.experiment = experiment;
        this.client = client;
        this.settings = settings;
        this.onRun = onRun;
        // Few runs are under way at once, so a cap or an interruption leaves few of them half done.
        this.limit = (0,p_limit/* default */.A)(settings['model-concurrency']);
    }
    async run() {
        const { cases, agents, grader, runs, temperature, environments, overrides, notes } = this.experiment;
        const rows = await Promise.all(cases.map((each) => this.rowOf(each)));
        const summaries = agents.map((agent) => summaryOf(agent, rows));
        const scenarios = cases.map(({ scenario }) => scenario);
        const minimum = this.settings['min-pass-rate'];
        return {
            rows,
            agents: summaries,
            shortfalls: shortfallsOf(scenarios, agents.length, runs),
            minimum: minimum === undefined ? minimum : minimumOf(parseFloat(minimum), summaries),
            notes: [...notes, ...overrides.notesFor(agents), ...notesOnRuns(rows)],
            method: {
                protocol: (0,prompts/* protocol */.TB)().name,
                date: new Date().toISOString().slice(0, 10),
                runs,
                temperature,
                prompt: environments.with.system,
                agents: agents.map((agent) => this.versionOf('agent', agent)),
                grader: this.versionOf('grader', grader),
            },
        };
    }
    async rowOf(testCase) {
        const cellOf = async (agent) => {
            const [trial, withoutSkill] = await Promise.all([
                this.trial(testCase, agent, false),
                testCase.hasBaseline ? this.trial(testCase, agent, true) : undefined,
            ]);
            return { agent, ...trial, withoutSkill };
        };
        const { scenario, change } = testCase;
        return { scenario, change, cells: await Promise.all(this.experiment.agents.map(cellOf)) };
    }
    async trial(testCase, agent, isBaseline) {
        const runs = Array.from({ length: this.experiment.runs }, (_, index) => this.limit(() => this.runOnce(testCase, agent, isBaseline, index + 1)));
        return trialOf(await Promise.all(runs));
    }
    async runOnce({ scenario, message }, agent, isBaseline, run) {
        const { client } = this;
        const { skill, environments, grader, temperature, overrides } = this.experiment;
        const environment = isBaseline ? environments.without : environments.with;
        const sample = `${agent} ${isBaseline ? 'without' : 'with'} ${run}`;
        const task = { prompt: message, temperature, sample, triggerOnly: scenario.triggerOnly };
        const attempt = await runAgent(client, agent, environment, task);
        const { trace, replies, isLoaded, failure } = attempt;
        const grading = { client, model: grader, skill };
        const { reply, ...grade } = await gradeAttempt(grading, scenario, task, attempt);
        for (const each of replies)
            this.replies.push({ role: 'agent', model: agent, reply: each });
        if (reply)
            this.replies.push({ role: 'grader', model: grader, reply });
        this.onRun?.();
        const isObserved = !isBaseline && !environment.isPreloaded && (isLoaded || !failure);
        return overrides.apply({ scenario: scenario.id, agent, run, 'without-skill': isBaseline }, {
            ...grade,
            activated: isObserved ? isLoaded : undefined,
            trace,
            // It starts with a letter so that YAML reads it as text.
            digest: `t${(0,digest/* digestOf */.o)([message, trace], 11)}`,
            tokens: (0,collections/* sum */.cz)(replies.map((each) => each.inputTokens + each.outputTokens)),
            milliseconds: (0,collections/* sum */.cz)(replies.map((each) => each.milliseconds)),
        });
    }
    versionOf(role, model) {
        const own = this.replies.filter((each) => each.role === role && each.model === model);
        return {
            model,
            versions: [...new Set(own.map(({ reply }) => reply.modelVersion))].sort(util_text/* compareText */.n6),
            released: this.settings['model-release-dates'][model],
            ...(role === 'agent' &&
                own.some(({ reply }) => reply.ownTemperature) && { ownTemperature: true }),
        };
    }
}


/***/ }),

/***/ 71070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S$: () => (/* binding */ scenarioId),
/* harmony export */   vh: () => (/* binding */ scenariosOf),
/* harmony export */   xv: () => (/* binding */ SCENARIOS_FILE)
/* harmony export */ });
/* unused harmony export scenariosSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27846);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);
/* harmony import */ var _util_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41140);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10626);
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68360);






const SCENARIOS_FILE = 'evals/scenarios.yml';
const sentences = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? [value] : value), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1)));
const scenarioId = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === 'number' ? String(value) : value), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).max(80));
const scenariosSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    temperature: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0).max(2).optional().describe("In place of the protocol's 0.3."),
    scenarios: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        id: scenarioId,
        category: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_behaviour_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6),
        prompt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().describe('What the user says. While it is empty, it is not run.'),
        expect: sentences.default([]).describe('What the grader looks for in the response.'),
        'red-flag': zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional().describe("Which of the skill's red flags it raises."),
        files: sentences.default([]).describe("Text files to attach, from the skill's folder."),
    })),
});
/** Every scenario of a skill. A file that is not valid is a `UsageError` that names its line. */
function scenariosOf(skill) {
    const notes = [];
    const file = skill.files.find(({ relativePath }) => /^evals\/scenarios\.ya?ml$/.test(relativePath));
    const own = file && readOwn(skill, file, notes);
    const scenarios = own?.scenarios ?? [];
    const ids = new Set(scenarios.map(({ id }) => id));
    const queries = new Set();
    for (const other of skill.files.filter(_import_js__WEBPACK_IMPORTED_MODULE_3__/* .isEvaluationFile */ .t)) {
        for (const scenario of (0,_import_js__WEBPACK_IMPORTED_MODULE_3__/* .importScenarios */ .v)(skill, other, notes)) {
            // The training and validation queries are often a split of a third file.
            if (scenario.triggerOnly && queries.has(scenario.prompt))
                continue;
            if (scenario.triggerOnly)
                queries.add(scenario.prompt);
            let { id } = scenario;
            for (let copy = 2; ids.has(id); copy++)
                id = `${scenario.id}-${copy}`;
            ids.add(id);
            scenarios.push({ ...scenario, id });
        }
        (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .checkSize */ .C1)(other.path, scenarios);
    }
    return { scenarios, temperature: own?.temperature ?? temperatureOf(skill), notes };
}
function readOwn(skill, file, notes) {
    const yaml = (0,_util_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYamlFile */ .BU)(file.path, (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(file), scenariosSchema);
    (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .checkSize */ .C1)(file.path, yaml.data.scenarios);
    const ids = new Set();
    const all = yaml.data.scenarios.map(({ 'red-flag': redFlag, ...given }, index) => {
        if (ids.has(given.id))
            throw yaml.fault(['scenarios', index, 'id'], `"${given.id}" is used twice`);
        ids.add(given.id);
        const missing = given.files.find((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .bundledText */ .QZ)(skill, path) === undefined);
        if (missing !== undefined) {
            const problem = `"${missing}" is not a text file in the skill's folder`;
            throw yaml.fault(['scenarios', index, 'files'], problem);
        }
        return { ...given, redFlag: redFlag?.trim() || undefined, triggerOnly: false };
    });
    const scenarios = all.filter(({ prompt }) => prompt);
    if (scenarios.length < all.length) {
        const count = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(all.length - scenarios.length, 'scenario');
        notes.push(`Left out ${count} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file.relativePath)} with an empty prompt.`);
    }
    return { scenarios, temperature: yaml.data.temperature };
}
function temperatureOf({ frontmatter: { fields } }) {
    const { temperature } = Object(fields.get('metadata')?.value);
    // The specification makes every value under `metadata` a string.
    const value = parseFloat(String(fields.get('temperature')?.value ?? temperature));
    return value >= 0 && value <= 2 ? value : undefined;
}


/***/ }),

/***/ 71184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ ModelClient)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/model/access.ts
var access = __webpack_require__(3179);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(42891);
;// CONCATENATED MODULE: ./src/model/budget.ts


/** Counts a run's calls and tokens, and refuses the request that would pass a cap. */
class Budget {
    caps;
    usage = { calls: 0, cached: 0, inputTokens: 0, outputTokens: 0 };
    reserved = 0;
    constructor(caps) {
        this.caps = caps;
    }
    /** An answer's length is unknown beforehand, so requests in flight may exceed the cap on tokens. */
    async spend(inputTokens, request) {
        const { 'model-max-calls': calls, 'model-max-tokens': tokens } = this.caps;
        const { usage } = this;
        if (usage.calls >= calls)
            throw new model_failure/* ModelFailure */.c(`the cap of ${(0,util_text/* plural */.LS)(calls, 'call')} was reached (\`model-max-calls\`)`);
        if (usage.inputTokens + usage.outputTokens + this.reserved + inputTokens > tokens)
            throw new model_failure/* ModelFailure */.c(`the cap of ${(0,util_text/* plural */.LS)(tokens, 'token')} would be passed (\`model-max-tokens\`)`);
        usage.calls++;
        this.reserved += inputTokens;
        try {
            return await request();
        }
        finally {
            this.reserved -= inputTokens;
        }
    }
    record(inputTokens, outputTokens) {
        this.usage.inputTokens += inputTokens;
        this.usage.outputTokens += outputTokens;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
;// CONCATENATED MODULE: ./src/model/exchange.ts

const replySchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    reasoning: schemas/* string */.YjP(),
    toolCalls: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), input: schemas/* unknown */.L5J() })),
    /** The reply as it must be sent back, with the provider's signatures. */
    messages: schemas/* array */.YOg(schemas/* custom */.IeY()),
    modelVersion: schemas/* string */.YjP(),
    /** The temperature that was asked for was not used. */
    ownTemperature: schemas/* boolean */.zMY(),
    inputTokens: schemas/* number */.aig(),
    outputTokens: schemas/* number */.aig(),
    milliseconds: schemas/* number */.aig(),
});

;// CONCATENATED MODULE: ./src/model/cache.ts







const entrySchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), reply: replySchema });
/** By default outside the checkout, where a pull request cannot plant answers. */
function cacheFolder(configured, cwd, env) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    const expanded = configured?.replace(/^~(?=\/)/, () => home);
    if (expanded)
        return (0,external_node_path_.resolve)(cwd, expanded);
    const { XDG_CACHE_HOME: caches = '' } = env;
    return (0,external_node_path_.resolve)(cwd, caches || (0,external_node_path_.join)(home, '.cache'), 'skill-scorecard');
}
/** One file an answer, written as soon as it arrives, so an interrupted run loses none. */
class AnswerCache {
    folder;
    /** Why answers are not being kept, if they are not. */
    problem;
    constructor(folder) {
        this.folder = folder;
    }
    /** An entry that was left half written, or is of another version, is a miss. */
    async read(key) {
        try {
            return entrySchema.parse(JSON.parse(await (0,promises_.readFile)(this.pathOf(key), 'utf8'))).reply;
        }
        catch {
            return undefined;
        }
    }
    async write(key, reply) {
        try {
            await (0,promises_.mkdir)(this.folder, { recursive: true });
            await (0,promises_.writeFile)(this.pathOf(key), JSON.stringify({ version: 1, reply }));
        }
        catch (error) {
            this.problem ??= `The model's answers could not be cached, so the next run will ask again: ${(0,util_text/* quote */.hD)((0,errors/* messageOf */.bD)(error), 200)}.`;
        }
    }
    pathOf(key) {
        return (0,external_node_path_.join)(this.folder, `${key}.json`);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/ai/dist/index.mjs + 22 modules
var dist = __webpack_require__(1824);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider-utils/dist/index.mjs
var provider_utils_dist = __webpack_require__(55542);
// EXTERNAL MODULE: ./src/analysis/language/token-count.ts + 1 modules
var token_count = __webpack_require__(64197);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider/dist/index.mjs
var provider_dist = __webpack_require__(21098);
;// CONCATENATED MODULE: ./src/model/diagnose.ts





const OUT_OF_CREDIT = /insufficient_quota|enforced_spend_limit_reached|PerDay/;
const QUIRKS = [
    ['no-max-tokens', /max_completion_tokens/],
    ['no-temperature', /temperature/i],
    ['no-tools-in-chat', /reasoning_effort|\/v1\/responses/],
    ['no-schema', /schema|response_format|output_config|output format|grammar/i],
];
const errorBody = schemas/* object */.Ikc({
    error: schemas/* union */.KCZ([
        schemas/* string */.YjP().transform((message) => ({ message, code: undefined })),
        schemas/* object */.Ikc({ message: schemas/* string */.YjP(), code: schemas/* unknown */.L5J().optional() }),
    ]),
});
/** What a failed request means, and what to do about it. `mask` hides the key in quoted text. */
function diagnose(error, mask) {
    const quoted = (text) => (0,util_text/* quote */.hD)(mask(text), 200);
    if (!provider_dist/* APICallError */.hL.isInstance(error))
        return new model_failure/* ModelFailure */.c(`the request failed: ${quoted((0,errors/* messageOf */.bD)(error))}`);
    if (error.statusCode === undefined) {
        const problem = `the server could not be reached: ${quoted(error.message)}`;
        return new model_failure/* ModelFailure */.c(problem, { kind: 'retry' });
    }
    const body = error.responseBody ?? '';
    const inner = (0,errors/* attempt */.CD)(() => errorBody.parse(JSON.parse(body)).error);
    // OpenRouter sends errors inside a 200.
    const status = error.statusCode === 200 && typeof inner?.code === 'number' ? inner.code : error.statusCode;
    const failure = (problem, remedy) => new model_failure/* ModelFailure */.c(`${problem} (HTTP ${status}, ${quoted(inner?.message ?? error.message)})`, remedy);
    if (status === 402 || (status === 429 && OUT_OF_CREDIT.test(body)))
        return failure("the account's quota is used up", { kind: 'give-up' });
    if (status === 401 || status === 403 || body.includes('API_KEY_INVALID'))
        return failure('the key was refused', { kind: 'give-up' });
    if (status === 404 || (status >= 300 && status < 400))
        return failure('there is no such model at that address', { kind: 'give-up' });
    const quirk = QUIRKS.find(([, sign]) => sign.test(inner?.message ?? body))?.[0];
    if (quirk && [400, 422, 500].includes(status))
        return failure('the request was rejected', { kind: 'adapt', quirk });
    if (status < 300)
        return failure("the server's reply was not in the provider's format");
    const isTemporary = [408, 409, 429].includes(status) || status >= 500;
    if (!isTemporary)
        return failure('the request was rejected');
    const problem = status === 429 ? 'the rate limit was reached' : 'the server failed';
    const headers = error.responseHeaders ?? {};
    if (headers['x-should-retry'] === 'false')
        return failure(problem);
    return failure(problem, { kind: 'retry', afterMilliseconds: delayOf(headers, body) });
}
function delayOf(headers, body) {
    const after = headers['retry-after'] ?? 'absent';
    return [
        Number(headers['retry-after-ms']),
        Number(after) * 1000,
        Math.max(0, Date.parse(after) - Date.now()),
        // Gemini gives its delay only in the body.
        Number(/"retryDelay": ?"([\d.]+)s"/.exec(body)?.[1]) * 1000,
    ].find((delay) => delay >= 0);
}

// EXTERNAL MODULE: ./node_modules/@ai-sdk/anthropic/dist/index.mjs
var anthropic_dist = __webpack_require__(57401);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/google/dist/index.mjs
var google_dist = __webpack_require__(91984);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai/dist/index.mjs + 2 modules
var openai_dist = __webpack_require__(50119);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai-compatible/dist/index.mjs + 1 modules
var openai_compatible_dist = __webpack_require__(92323);
// EXTERNAL MODULE: ./src/model/transport.ts
var transport = __webpack_require__(1596);
;// CONCATENATED MODULE: ./src/model/providers.ts





/** The address and the key are always passed, so the SDK never looks for its own. */
function sdkModelFor(endpoint, quirks, maxOutputTokens) {
    const { provider, modelId, baseUrl, apiKey, proxy } = endpoint;
    const options = { baseURL: baseUrl, apiKey, fetch: (0,transport/* fetchThrough */.s)(proxy) };
    switch (provider) {
        case 'anthropic':
            return {
                model: (0,anthropic_dist/* createAnthropic */.nM)(options)(modelId),
                maxOutputTokens,
                // The SDK's other way is a forced tool, which recent models refuse.
                providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            };
        case 'openai': {
            if (quirks.has('no-tools-in-chat')) {
                return {
                    model: (0,openai_dist/* createOpenAI */.ry)(options).responses(modelId),
                    maxOutputTokens,
                    // A saved step must replay without anything that OpenAI keeps.
                    providerOptions: { openai: { store: false } },
                };
            }
            const model = (0,openai_dist/* createOpenAI */.ry)(options).chat(modelId);
            // The SDK picks the parameter by the model's name, which a deployment or a gateway hides.
            return quirks.has('no-max-tokens')
                ? { model, providerOptions: { openai: { maxCompletionTokens: maxOutputTokens } } }
                : { model, maxOutputTokens };
        }
        case 'google':
            return { model: (0,google_dist/* createGoogleGenerativeAI */.sw)(options)(modelId), maxOutputTokens };
        case 'openai-compatible': {
            const server = (0,openai_compatible_dist/* createOpenAICompatible */.jr)({
                ...options,
                name: provider,
                supportsStructuredOutputs: true,
                transformRequestBody: (body) => quirks.has('no-max-tokens')
                    ? { ...body, max_tokens: undefined, max_completion_tokens: maxOutputTokens }
                    : body,
            });
            return { model: server(modelId), maxOutputTokens };
        }
    }
}

;// CONCATENATED MODULE: ./src/model/send.ts







// The SDK would print its warnings into the report, on standard output.
globalThis.AI_SDK_LOG_WARNINGS ??= false;
/** Ollama's smallest context window, give or take. A lower count is not a sign of cut input. */
const SMALLEST_WINDOW = 2000;
/** Shorter keys are placeholders, such as `ollama`, and masking them would garble answers. */
const SHORTEST_KEY = 8;
/** Makes exactly one request. Anything but a complete answer is a `ModelFailure`. */
async function send(request, options) {
    const { endpoint, quirks, settings, budget } = options;
    const { 'model-max-output-tokens': maxOutputTokens, 'model-timeout': timeoutSeconds } = settings;
    const { apiKey = '' } = endpoint;
    const mask = (text) => (0,redact/* maskCredentials */.B)(apiKey.length < SHORTEST_KEY ? text : text.replaceAll(apiKey, '***'));
    const abortSignal = AbortSignal.timeout(timeoutSeconds * 1000);
    const started = performance.now();
    const result = await (0,dist/* generateText */.Df)({
        ...sdkModelFor(endpoint, quirks, maxOutputTokens),
        ...sdkOptionsOf(request, options),
        maxRetries: 0,
        abortSignal,
    }).catch((error) => {
        if (!abortSignal.aborted)
            throw diagnose(error, mask);
        const problem = `no answer came within ${timeoutSeconds} s (\`model-timeout\`)`;
        throw new model_failure/* ModelFailure */.c(problem, { kind: 'timeout' });
    });
    const milliseconds = Math.round(performance.now() - started);
    const inputTokens = result.usage.inputTokens ?? estimateRequestTokens(request);
    const outputTokens = result.usage.outputTokens ?? (0,token_count/* estimateTokens */.b)(result.text);
    // An answer that turns out to be unusable has still been paid for.
    budget.record(inputTokens, outputTokens);
    checkEnding(result, maxOutputTokens);
    if (endpoint.provider === 'openai-compatible')
        checkInputRead(inputTokens, request);
    return {
        text: mask(result.text),
        reasoning: mask(result.reasoningText ?? ''),
        toolCalls: result.toolCalls.map(({ toolCallId, toolName, input }) => ({
            id: toolCallId,
            name: toolName,
            input,
        })),
        messages: result.toolCalls.length > 0 ? result.response.messages.filter(isFromAssistant) : [],
        modelVersion: versionOf(result.response),
        ownTemperature: quirks.has('no-temperature') ||
            (result.warnings ?? []).some((each) => 'feature' in each && each.feature === 'temperature'),
        inputTokens,
        outputTokens,
        milliseconds,
    };
}
/** About how many tokens a request's text holds. */
function estimateRequestTokens({ system, preamble = '', prompt, history }) {
    return (0,token_count/* estimateTokens */.b)([system, preamble, prompt, JSON.stringify(history ?? '')].join('\n'));
}
function sdkOptionsOf(request, { endpoint, quirks }) {
    const { schema, tools = {}, history = [] } = request;
    // A compatible server may ignore the schema and still answer 200, so it is spelt out as well.
    const putsSchemaInPrompt = schema && (quirks.has('no-schema') || endpoint.provider === 'openai-compatible');
    const offered = Object.entries(tools).map(([name, { description, input }]) => [name, (0,provider_utils_dist/* tool */.z6)({ description, inputSchema: (0,provider_utils_dist/* jsonSchema */.Og)(input) })]);
    return {
        system: putsSchemaInPrompt
            ? `${request.system}\n\nAnswer with JSON that fits this schema: ${JSON.stringify(schema)}`
            : request.system,
        messages: [promptOf(request, endpoint), ...history],
        tools: offered.length > 0 ? Object.fromEntries(offered) : undefined,
        temperature: quirks.has('no-temperature') ? undefined : request.temperature,
        // The SDK's object output would throw on bad JSON before the stop reason could be read.
        output: {
            ...dist/* Output */.k7.text(),
            ...(schema &&
                !quirks.has('no-schema') && {
                responseFormat: Promise.resolve({ type: 'json', name: 'answer', schema }),
            }),
        },
    };
}
function promptOf({ preamble, prompt }, { provider }) {
    if (!preamble)
        return { role: 'user', content: prompt };
    if (provider !== 'anthropic')
        return { role: 'user', content: `${preamble}\n\n${prompt}` };
    const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
    return {
        role: 'user',
        content: [
            { type: 'text', text: preamble, providerOptions },
            { type: 'text', text: prompt },
        ],
    };
}
function checkEnding({ finishReason, rawFinishReason }, maxOutputTokens) {
    if (finishReason === 'stop' || finishReason === 'tool-calls')
        return;
    if (finishReason === 'content-filter')
        throw new model_failure/* ModelFailure */.c('the model refused to answer');
    if (finishReason !== 'length')
        throw new model_failure/* ModelFailure */.c(`the model stopped with ${(0,util_text/* quote */.hD)(rawFinishReason ?? finishReason)}`);
    throw new model_failure/* ModelFailure */.c(`the answer was cut off, by the context window or at ${(0,util_text/* formatNumber */.ZV)(maxOutputTokens)} tokens (\`model-max-output-tokens\`)`);
}
/** Ollama drops the input that does not fit, and says nothing. */
function checkInputRead(read, request) {
    const sent = estimateRequestTokens(request);
    if (read < SMALLEST_WINDOW || read >= sent * 0.6)
        return;
    throw new model_failure/* ModelFailure */.c(`the server read only ${(0,util_text/* formatNumber */.ZV)(read)} of about ${(0,util_text/* formatNumber */.ZV)(sent)} tokens; give it a larger context window`);
}
/** The SDK passes on every provider's version but Gemini's. */
function versionOf({ modelId, body }) {
    const { modelVersion } = Object(body);
    return typeof modelVersion === 'string' ? modelVersion : modelId;
}
// The SDK adds a result of its own for a call to a tool that does not exist.
function isFromAssistant({ role }) {
    return role === 'assistant';
}

;// CONCATENATED MODULE: ./src/model/connection.ts



const MOST_RETRIES = 3;
const FIRST_DELAY = 500;
const LONGEST_DELAY = 60_000;
/** After this many requests in a row have gone unanswered, the rest are not made. */
const MOST_OUTAGES = 3;
/** Sends requests to one model. It retries, drops options that the model refuses, and gives up. */
class ModelConnection {
    endpoint;
    settings;
    budget;
    quirks = new Set();
    /** A server that refuses one schema, as too large for example, may accept the next. */
    refusedSchemas = new Set();
    outages = 0;
    /** Why no more requests are made, once that is so. */
    givenUp;
    constructor(endpoint, settings, budget) {
        this.endpoint = endpoint;
        this.settings = settings;
        this.budget = budget;
    }
    async ask(request) {
        const schema = JSON.stringify(request.schema ?? {});
        for (let retries = 0; !this.givenUp;) {
            const quirks = new Set(this.quirks);
            if (this.refusedSchemas.has(schema))
                quirks.add('no-schema');
            const result = await (0,model_failure/* orFailure */.w)(this.attempt(request, quirks));
            if (!(result instanceof model_failure/* ModelFailure */.c)) {
                this.outages = 0;
                return result;
            }
            const { remedy } = result;
            if (remedy.kind === 'adapt' &&
                !quirks.has(remedy.quirk) &&
                this.helps(remedy.quirk, request)) {
                if (remedy.quirk === 'no-schema')
                    this.refusedSchemas.add(schema);
                else
                    this.quirks.add(remedy.quirk);
                continue;
            }
            if (remedy.kind === 'retry' && retries < MOST_RETRIES) {
                const delay = remedy.afterMilliseconds ?? FIRST_DELAY * 2 ** retries;
                retries++;
                if (delay <= LONGEST_DELAY) {
                    await (0,external_node_timers_promises_.setTimeout)(delay);
                    continue;
                }
            }
            const isOutage = remedy.kind === 'retry' || remedy.kind === 'timeout';
            if (remedy.kind === 'give-up' || (isOutage && ++this.outages >= MOST_OUTAGES))
                this.givenUp = result;
            throw result;
        }
        throw this.givenUp;
    }
    attempt(request, quirks) {
        const { endpoint, settings, budget } = this;
        return budget.spend(estimateRequestTokens(request), () => send(request, { endpoint, quirks, settings, budget }));
    }
    helps(quirk, { temperature, schema, tools }) {
        if (quirk === 'no-max-tokens')
            return this.endpoint.provider.startsWith('openai');
        if (quirk === 'no-temperature')
            return temperature !== undefined;
        if (quirk === 'no-schema')
            return schema !== undefined;
        return tools !== undefined && this.endpoint.provider === 'openai';
    }
}

// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(95305);
;// CONCATENATED MODULE: ./src/model/client.ts







/** Every request of a run goes through one client, which holds the cache and the caps. */
class ModelClient {
    options;
    budget;
    cache;
    limit;
    connections = new Map();
    pending = new Map();
    constructor(options) {
        this.options = options;
        const { settings, cwd, env } = options;
        this.budget = new Budget(settings);
        this.cache = new AnswerCache(cacheFolder(settings['model-cache'], cwd, env));
        this.limit = (0,p_limit/* default */.A)(settings['model-concurrency']);
    }
    get usage() {
        return { ...this.budget.usage };
    }
    get notes() {
        return this.cache.problem ? [this.cache.problem] : [];
    }
    /** The models that could not be asked at all, or are asked no more, each with the reason. */
    get givenUp() {
        return new Map([...this.connections].flatMap(([model, connection]) => {
            const failure = connection instanceof model_failure/* ModelFailure */.c ? connection : connection.givenUp;
            return failure ? [[model, failure.message]] : [];
        }));
    }
    async ask(model, request, read) {
        const key = (0,digest/* digestOf */.o)([model, (0,access/* addressOf */.c)(model, this.options), request]);
        // Identical requests share one answer. The cache keeps only one, and the next run must agree.
        const reply = this.pending.get(key) ??
            this.replyTo(model, request, key, read).finally(() => this.pending.delete(key));
        this.pending.set(key, reply);
        return read(await reply);
    }
    async replyTo(model, request, key, check) {
        const cached = await this.cache.read(key);
        if (cached) {
            this.budget.usage.cached++;
            return cached;
        }
        if (this.options.isOffline)
            throw new model_failure/* ModelFailure */.c('it has not been asked yet');
        const connection = this.connectionTo(model);
        return this.limit(async () => {
            const reply = await connection.ask(request);
            check(reply);
            await this.cache.write(key, reply);
            return reply;
        });
    }
    connectionTo(model) {
        const connection = this.connections.get(model) ?? this.connect(model);
        this.connections.set(model, connection);
        if (connection instanceof model_failure/* ModelFailure */.c)
            throw connection;
        return connection;
    }
    connect(model) {
        const endpoint = (0,access/* endpointOf */.X)(model, this.options);
        if (endpoint instanceof model_failure/* ModelFailure */.c)
            return endpoint;
        return new ModelConnection(endpoint, this.options.settings, this.budget);
    }
}


/***/ }),

/***/ 95305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function digestOf(value, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', JSON.stringify(value)).slice(0, length);
}


/***/ }),

/***/ 42891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ ModelFailure),
/* harmony export */   w: () => (/* binding */ orFailure)
/* harmony export */ });
/** Why there is no answer, as a clause: "the answer was cut off". It is never a score. */
class ModelFailure extends Error {
    remedy;
    name = 'ModelFailure';
    constructor(message, remedy = { kind: 'none' }) {
        super(message);
        this.remedy = remedy;
    }
}
/** The result, or the failure in its place. Any other error is a fault of ours, and is thrown. */
async function orFailure(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof ModelFailure)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 84764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ byId),
/* harmony export */   IG: () => (/* binding */ unansweredIn),
/* harmony export */   PW: () => (/* binding */ questionsOf),
/* harmony export */   ZY: () => (/* binding */ describeSkill),
/* harmony export */   Zu: () => (/* binding */ answersShape),
/* harmony export */   pU: () => (/* binding */ requestFor)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _detectors_detector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16737);
/* harmony import */ var _analysis_language_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34311);
/* harmony import */ var _rubric_compute_score_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26971);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33459);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31894);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95909);








const verdictShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    findings: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ quote: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    verdict: (0,_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .y)(['pass', 'fail', 'not-applicable', 'unsure']),
});
const sectionShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ mark: (0,_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .y)(_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .MARKS */ .j7) });
const markShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ quote: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), points: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() });
/** Undefined when the rubric leaves nothing about this skill to judgement. */
function questionsOf(scored, card) {
    const dimensions = scored.rubric.dimensions.filter(({ question, bands }) => question && bands);
    const criteria = scored.assessments
        .filter((each) => needsJudgement(each, dimensions) && mayDecide(scored, each))
        .map(({ criterion }) => criterion);
    const questions = { criteria, dimensions, sections: (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionsToMark */ .X1)(card) };
    return Object.values(questions).some(({ length }) => length > 0) ? questions : undefined;
}
/** An estimated criterion is not asked about when the model scores its whole dimension. */
function needsJudgement({ criterion, reason }, marked) {
    if (criterion.question !== undefined || reason === _detectors_detector_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_LANGUAGE */ .Sg.reason)
        return true;
    return criterion.estimated === true && !marked.some(({ id }) => id === criterion.dimension);
}
/** A model may not overrule an error or a cap, and cannot judge files that it is not shown. */
function mayDecide({ skill, rubric }, assessment) {
    const { criterion, outcome, findings, waived } = assessment;
    if (outcome === 'not-applicable' || waived.length > 0)
        return false;
    const isErrorOrCap = criterion.severity === 'error' ||
        criterion.fatal === true ||
        criterion.capDimension !== undefined ||
        (0,_rubric_compute_score_js__WEBPACK_IMPORTED_MODULE_7__/* .totalCap */ .zi)(rubric, assessment) < Infinity;
    return (outcome !== 'failed' || (!isErrorOrCap && findings.every(({ path }) => path === skill.path)));
}
/** Lists, since a property for each question would make a schema larger than providers accept. */
function answersShape({ criteria, dimensions, sections }) {
    const idsOf = (items) => items.map(({ id }) => id);
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        ...listById('criteria', idsOf(criteria), verdictShape),
        ...listById('sections', sections.map(_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionId */ .F2), sectionShape),
        ...listById('dimensions', idsOf(dimensions), markShape),
    });
}
/** A part of a shape with a list of answers to these ids, or nothing when there are no ids. */
function listById(name, ids, each) {
    if (ids.length === 0)
        return {};
    return { [name]: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: (0,_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .y)(ids), ...each.shape })) };
}
function byId(answers = []) {
    return new Map(answers.map((answer) => [answer.id, answer]));
}
/** The ids that were asked about and have no answer. */
function unansweredIn({ criteria, dimensions }, answers) {
    const missing = (asked, given = []) => asked.map(({ id }) => id).filter((id) => !given.some((answer) => answer.id === id));
    return [...missing(criteria, answers.criteria), ...missing(dimensions, answers.dimensions)];
}
/** The skill's path is left out, so a skill that only moves is not judged again. */
function requestFor(scored, { criteria, dimensions, sections }) {
    const wording = (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRules */ .T_)();
    const { skill, rubric, scoring } = scored;
    const isTranslated = rubric.dimensions.some((each) => each.translations?.[scoring.language]);
    const language = (0,_analysis_language_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languages */ .e)().find(({ id }) => isTranslated && id === scoring.language)?.name;
    const titles = sections.map((each) => `${(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionId */ .F2)(each)}: ${each.title}`);
    const flagged = flaggedUnder(scored, criteria);
    return {
        system: (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(wording.judge, criteria.length > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(wording.criteria, wording.limits), ...criteria.map(({ id, title, why, question = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(wording.derivedQuestion, { title }) }) => `${id}: ${question.trim()} (${why.trim()})`), sections.length > 0 && wording.sections, dimensions.length > 0 && wording.dimensions, ...dimensions.map(describeDimension), language && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(wording.language, { language })),
        prompt: (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(describeSkill(skill), sections.length > 0 && (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .asData */ .F8)('Its sections', titles.join('\n')), flagged && (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .asData */ .F8)('What automatic checks have flagged', flagged)),
    };
}
/** A pass clears these findings, so the model has to see them. */
function flaggedUnder({ assessments }, criteria) {
    const lineOf = ({ rule, message, evidence }) => `- ${rule}: ${message}${evidence ? ` At: ${evidence}` : ''}`;
    return assessments
        .filter(({ criterion }) => criteria.includes(criterion))
        .flatMap(({ findings }) => findings.slice(0, (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRules */ .T_)().limits.findings).map(lineOf))
        .join('\n');
}
function describeSkill({ text, lines, files, hasFolder }) {
    const listed = files.slice(0, (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRules */ .T_)().limits.files).map((file) => file.relativePath);
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)((0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .asData */ .F8)(`The SKILL.md, of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(lines.length, 'line')}`, text), hasFolder && (0,_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .asData */ .F8)('The files bundled with it', listed.join('\n') || '(none)'));
}
function describeDimension({ id, name, max, question = '', bands = [] }) {
    return [
        `${id} (${name}, 0 to ${max}): ${question.trim()}`,
        ...bands.map((band) => `- ${band.min} to ${band.max}: ${band.meaning.trim()}`),
    ].join('\n');
}


/***/ }),

/***/ 95909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ markedRatio),
/* harmony export */   F2: () => (/* binding */ sectionId),
/* harmony export */   X1: () => (/* binding */ sectionsToMark),
/* harmony export */   j7: () => (/* binding */ MARKS)
/* harmony export */ });
/* harmony import */ var _detectors_guidance_knowledge_ratio_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1472);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31894);


const MARKS = ['E', 'A', 'R'];
/** The sections of a rubric that shows an Expert:Activation:Redundant ratio. */
function sectionsToMark({ measures }) {
    const sections = measures[_detectors_guidance_knowledge_ratio_js__WEBPACK_IMPORTED_MODULE_0__/* .knowledgeRatio */ .g2.id]?.sections ?? [];
    return sections.length <= (0,_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeRules */ .T_)().limits.sections ? sections : [];
}
function sectionId({ line }) {
    return `line-${line}`;
}
/** The ratio again, from a model's marks in place of the estimated ones. */
function markedRatio(estimated, marks) {
    if (marks.size === 0)
        return {};
    const sections = estimated.map((each) => ({
        ...each,
        mark: marks.get(sectionId(each))?.mark ?? each.mark,
    }));
    const isWhole = estimated.every((each) => marks.has(sectionId(each)));
    return { [_detectors_guidance_knowledge_ratio_js__WEBPACK_IMPORTED_MODULE_0__/* .knowledgeRatio */ .g2.id]: { sections, ...(0,_detectors_guidance_knowledge_ratio_js__WEBPACK_IMPORTED_MODULE_0__/* .ratioOf */ .pO)(sections), estimated: !isWhole } };
}


/***/ }),

/***/ 31894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ez: () => (/* binding */ behaviourWording),
/* harmony export */   F8: () => (/* binding */ asData),
/* harmony export */   QV: () => (/* binding */ reviewRules),
/* harmony export */   TB: () => (/* binding */ protocol),
/* harmony export */   T_: () => (/* binding */ judgeRules),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _behaviour_behaviour_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27846);
/* harmony import */ var _rubric_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49736);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79244);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95305);






const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim();
const count = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive();
function load(name, shape) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(shape).extend({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1) });
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRules */ .A7)(`model/${name}`, schema).data);
}
const judgeRules = load('judge', {
    limits: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        skillTokens: count,
        files: count,
        sections: count,
        findings: count,
        rewrites: count,
        rewriteLines: count,
    }),
    judge: text,
    criteria: text,
    language: text,
    derivedQuestion: text,
    dimensions: text,
    sections: text,
    rewriter: text,
    description: text,
    passages: text,
});
const defectKind = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    meaning: text,
    title: text,
    why: text,
    places: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz([1, 2]),
});
const reviewRules = load('review', {
    limits: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        defects: count,
        files: count,
        known: count,
        diffShare: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().gt(0).lt(1),
        diffLines: count,
    }),
    ignored: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text),
    secret: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text),
    kinds: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), defectKind),
    material: text,
    reviewer: text,
    reviewerOfChange: text,
    refuter: text,
    refuterOfChange: text,
});
const protocol = load('protocol', {
    name: text,
    scenarios: count,
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_behaviour_behaviour_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6), count),
    agents: count,
    runs: count,
    temperature: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    credit: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ pass: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), partial: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), fail: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
    limits: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        scenarios: count,
        attachments: count,
        steps: count,
        neighbours: count,
        files: count,
        fileCharacters: count,
    }),
});
const behaviourWording = load('behaviour', {
    agent: text,
    catalogue: text,
    invoked: text,
    tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ load: text, read: text }),
    grader: text,
    falseActivation: text,
    drafter: text,
});
/** Untrusted text, with credentials masked. Its tag is named after its hash, so it cannot close it. */
function asData(label, content) {
    const masked = (0,_rubric_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .maskCredentials */ .B)(content);
    const tag = `data-${(0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(masked, 12)}`;
    return `${label}:\n<${tag}>\n${masked.trimEnd()}\n</${tag}>`;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 3916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   Og: () => (/* binding */ occurrencesOf),
/* harmony export */   ZO: () => (/* binding */ tidyModelText),
/* harmony export */   vK: () => (/* binding */ placeOfQuote)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _rubric_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49736);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54528);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);




const LONGEST_REMARK = 600;
const MOST_OCCURRENCES = 100;
/** The file as the model saw it, on one line, and where each of its lines starts there. */
const flattened = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((file) => {
    const starts = [];
    let text = '';
    for (const line of (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)((0,_rubric_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .maskCredentials */ .B)(file.text)).map(flatten)) {
        starts.push(text.length);
        if (line)
            text += `${line} `;
    }
    return { text, starts };
});
/** Where a quote first stands, or undefined if it does not. An empty one is about the whole file. */
function placeOfQuote(file, quote) {
    const evidence = flatten(quote);
    if (!evidence)
        return {};
    const [first] = occurrencesOf(file, quote);
    return first && { ...first, evidence };
}
/** The lines of each occurrence of a quote. Only white space may differ. */
function occurrencesOf(file, quote) {
    const wanted = flatten(quote);
    const { text, starts } = flattened(file);
    const lineAt = (offset) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lastIndexAtMost */ .vP)(starts, offset) + 1;
    const found = [];
    let index = wanted ? text.indexOf(wanted) : -1;
    while (index >= 0 && found.length < MOST_OCCURRENCES) {
        found.push({ line: lineAt(index), endLine: lineAt(index + wanted.length - 1) });
        index = text.indexOf(wanted, index + wanted.length);
    }
    return found;
}
function flatten(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .onOneLine */ .GJ)(text).trim();
}
/** A model's own words, fit for a report. */
function tidyModelText(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(flatten(text), LONGEST_REMARK);
}


/***/ }),

/***/ 1596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor),
/* harmony export */   s: () => (/* binding */ fetchThrough)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);


/** A proxy on another machine could not reach a model that runs on this one. */
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];
/**
 * The proxy that the environment names for an address, if any. undici's `EnvHttpProxyAgent` would
 * choose it too, but prints a warning that it is experimental.
 */
function proxyFor(baseUrl, env) {
    if (!URL.canParse(baseUrl))
        return new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c("the model's address is not a URL");
    const { protocol, hostname, host } = new URL(baseUrl);
    const read = (name) => (env[name] || env[name.toUpperCase()] || '').trim();
    const variable = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const given = read(variable);
    const isExempt = (entry) => entry === '*' ||
        [hostname, host].some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, '')}`));
    const named = read('no_proxy').toLowerCase();
    const exempt = [...LOCAL_HOSTS, ...named.split(/[\s,]+/)];
    if (!given || exempt.some(isExempt))
        return undefined;
    const address = given.includes('://') ? given : `http://${given}`;
    // The value is not quoted, because it may hold a password.
    if (!URL.canParse(address) || !/^https?:/i.test(address))
        return new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c(`\`${variable}\` is not an http or https address`);
    return address;
}
function fetchThrough(proxy) {
    return async (url, options) => {
        const send = proxy ? await proxiedFetch(proxy) : fetch;
        // A redirect would carry a key in `x-api-key` along to wherever it led.
        return send(url, { ...options, redirect: 'manual' });
    };
}
const proxiedFetch = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(async (proxy) => {
    const undici = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19));
    const dispatcher = new undici.ProxyAgent(proxy);
    // Node's own fetch accepts a dispatcher only from the version of undici that it was built with.
    const send = undici.fetch;
    return ((url, options) => send(url, { ...options, dispatcher }));
});


/***/ })

};
