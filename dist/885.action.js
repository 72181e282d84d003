export const id = 885;
export const ids = [885];
export const modules = {

/***/ 9885:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSession: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/source/repository.ts
var repository = __webpack_require__(6997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(9736);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/model/digest.ts

function digestOf(value, length = 64) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
;// CONCATENATED MODULE: ./src/report/behaviour/behaviour.ts
// These types are the JSON report: fields may be added, never renamed or removed.
const CATEGORIES = ['happy-path', 'red-flag', 'edge-case', 'false-activation'];
const GRADES = ['pass', 'partial', 'fail'];

// EXTERNAL MODULE: ./src/rules.ts
var rules = __webpack_require__(9244);
;// CONCATENATED MODULE: ./src/model/wording.ts






const wording_text = schemas/* string */.YjP().trim();
const count = schemas/* int */.Whr().positive();
function load(name, shape) {
    const schema = schemas/* strictObject */.rej(shape).extend({ version: schemas/* literal */.euz(1) });
    return (0,collections/* once */.Oo)(() => (0,rules/* loadRules */.A7)(`model/${name}`, schema).data);
}
const judgeRules = load('judge', {
    limits: schemas/* strictObject */.rej({
        skillTokens: count,
        files: count,
        sections: count,
        findings: count,
        rewrites: count,
        rewriteLines: count,
    }),
    judge: wording_text,
    criteria: wording_text,
    language: wording_text,
    derivedQuestion: wording_text,
    dimensions: wording_text,
    sections: wording_text,
    rewriter: wording_text,
    description: wording_text,
    passages: wording_text,
});
const protocol = load('protocol', {
    name: wording_text,
    scenarios: count,
    categories: schemas/* record */.g1P(schemas/* enum */.k5n(CATEGORIES), count),
    agents: count,
    runs: count,
    temperature: schemas/* number */.aig(),
    credit: schemas/* strictObject */.rej({ pass: schemas/* number */.aig(), partial: schemas/* number */.aig(), fail: schemas/* number */.aig() }),
    limits: schemas/* strictObject */.rej({
        scenarios: count,
        attachments: count,
        steps: count,
        neighbours: count,
        files: count,
        fileCharacters: count,
    }),
});
const behaviourWording = load('behaviour', {
    agent: wording_text,
    catalogue: wording_text,
    invoked: wording_text,
    tools: schemas/* strictObject */.rej({ load: wording_text, read: wording_text }),
    grader: wording_text,
    falseActivation: wording_text,
    drafter: wording_text,
});
/** Fills `{name}` slots in one pass, so that a value cannot open another. */
function fill(template, values) {
    return template.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}
/** Others' text, with credentials masked, in a tag named after its hash, which it cannot close. */
function asData(label, content) {
    const masked = (0,redact/* maskCredentials */.B)(content);
    const tag = `data-${digestOf(masked, 12)}`;
    return `${label}:\n<${tag}>\n${masked.trimEnd()}\n</${tag}>`;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}

// EXTERNAL MODULE: ./src/model/behaviour/cast.ts
var cast = __webpack_require__(2490);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/model/behaviour/files.ts



/** The text of a skill's file, by its path from the skill's folder. Nothing else can be named. */
function attachmentOf(skill, path) {
    const wanted = external_node_path_.posix.normalize(path.replaceAll('\\', '/'));
    return skill.files.find(({ relativePath }) => relativePath === wanted)?.text;
}
function textOf({ path, text, unread = 'it is not UTF-8 text' }) {
    if (text === undefined)
        throw new errors/* UsageError */.e(`${path}: cannot be read: ${unread}`);
    return text;
}
/** A file of thousands of scenarios would fill the memory long before it reached a cap on calls. */
function checkSize(path, scenarios) {
    const { scenarios: most, attachments } = protocol().limits;
    if (scenarios.length > most)
        throw new errors/* UsageError */.e(`${path}: the skill has over ${most} scenarios, which is the limit`);
    if (scenarios.some(({ files }) => files && files.length > attachments))
        throw new errors/* UsageError */.e(`${path}: a scenario has over ${attachments} files, which is the limit`);
}

// EXTERNAL MODULE: ./src/yaml-file.ts
var yaml_file = __webpack_require__(2619);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
;// CONCATENATED MODULE: ./src/model/behaviour/import.ts






// Other tools' evaluation files, read as they are. Their keys go by several names.
const import_text = schemas/* string */.YjP().trim().min(1).optional();
const statement = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* object */.Ikc({ text: schemas/* string */.YjP() }).transform((each) => each.text),
    schemas/* object */.Ikc({ description: schemas/* string */.YjP() }).transform((each) => each.description),
]);
const statements = schemas/* union */.KCZ([statement, schemas/* array */.YOg(statement)]).nullish();
const entrySchema = schemas/* object */.Ikc({
    id: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
    prompt: import_text,
    query: import_text,
    question: import_text,
    should_trigger: schemas/* boolean */.zMY().optional(),
    expected_skill: schemas/* string */.YjP().nullish(),
    expected_output: statements,
    ground_truth: statements,
    expected_behavior: statements,
    assertions: statements,
    expectations: statements,
    files: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    category: schemas/* enum */.k5n(CATEGORIES).optional().catch(undefined),
});
const KNOWN_NAME = /^(?:evals|(?:eval|train|validation)_queries)\.json$/;
function isEvaluationFile({ relativePath }) {
    return /^evals\/[^/]+\.json$/.test(relativePath) || KNOWN_NAME.test(relativePath);
}
/** A file under another name than the usual ones may be a test's input, so it is not an error. */
function importScenarios(skill, file, notes) {
    const name = (0,paths/* nameOf */.Vb)(file.path);
    let entries;
    try {
        entries = entriesOf(file);
    }
    catch (error) {
        if (KNOWN_NAME.test(name))
            throw error;
        return [];
    }
    checkSize(file.path, entries);
    return entries.flatMap((entry, index) => {
        const id = `${name.slice(0, -'.json'.length)}-${entry.id ?? index + 1}`;
        const scenario = scenarioOf(skill, id, entry);
        const missing = scenario.files.find((path) => attachmentOf(skill, path) === undefined);
        if (missing === undefined)
            return scenario;
        notes.push(`Left out ${(0,src_text/* quote */.hD)(id)}: ${(0,src_text/* quote */.hD)(missing)} is not a text file of the skill.`);
        return [];
    });
}
function entriesOf(file) {
    const content = textOf(file);
    let value;
    try {
        value = JSON.parse(content);
    }
    catch (cause) {
        throw new errors/* UsageError */.e(`${file.path}: not valid JSON: ${(0,errors/* messageOf */.b)(cause)}`);
    }
    const { evals, queries } = Object(value);
    return [evals ?? queries ?? value].flat().map((given, index) => {
        const { data, error } = entrySchema.safeParse(given);
        if (data && (data.prompt ?? data.query ?? data.question))
            return data;
        const key = error?.issues[0]?.path[0];
        const problem = key ? `"${String(key)}" is not valid` : 'has no "prompt" or "query"';
        throw new errors/* UsageError */.e(`${file.path}: entry ${index + 1}: ${problem}`);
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

;// CONCATENATED MODULE: ./src/model/behaviour/scenarios.ts






const SCENARIOS_FILE = 'evals/scenarios.yml';
const sentences = schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? [value] : value), schemas/* array */.YOg(schemas/* string */.YjP().trim().min(1)));
const scenarioId = schemas/* preprocess */.vkY((value) => (typeof value === 'number' ? String(value) : value), schemas/* string */.YjP().trim().min(1).max(80));
const scenariosSchema = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    temperature: schemas/* number */.aig().min(0).max(2).optional().describe("In place of the protocol's 0.3."),
    scenarios: schemas/* array */.YOg(schemas/* strictObject */.rej({
        id: scenarioId,
        category: schemas/* enum */.k5n(CATEGORIES),
        prompt: schemas/* string */.YjP().trim().describe('What the user says. While it is empty, it is not run.'),
        expect: sentences.default([]).describe('What the grader looks for in the response.'),
        'red-flag': schemas/* string */.YjP().optional().describe("Which of the skill's red flags it raises."),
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
    for (const other of skill.files.filter(isEvaluationFile)) {
        for (const scenario of importScenarios(skill, other, notes)) {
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
        checkSize(other.path, scenarios);
    }
    return { scenarios, temperature: own?.temperature ?? temperatureOf(skill), notes };
}
function readOwn(skill, file, notes) {
    const yaml = (0,yaml_file/* parseYamlFile */.BU)(file.path, textOf(file), scenariosSchema);
    checkSize(file.path, yaml.data.scenarios);
    const ids = new Set();
    const all = yaml.data.scenarios.map(({ 'red-flag': redFlag, ...given }, index) => {
        if (ids.has(given.id))
            throw yaml.fault(['scenarios', index, 'id'], `"${given.id}" is used twice`);
        ids.add(given.id);
        const missing = given.files.find((path) => attachmentOf(skill, path) === undefined);
        if (missing !== undefined) {
            const problem = `"${missing}" is not a text file in the skill's folder`;
            throw yaml.fault(['scenarios', index, 'files'], problem);
        }
        return { ...given, redFlag: redFlag?.trim() || undefined, triggerOnly: false };
    });
    const scenarios = all.filter(({ prompt }) => prompt);
    if (scenarios.length < all.length) {
        const count = (0,src_text/* plural */.LS)(all.length - scenarios.length, 'scenario');
        notes.push(`Left out ${count} of ${(0,src_text/* quote */.hD)(file.relativePath)} with an empty prompt.`);
    }
    return { scenarios, temperature: yaml.data.temperature };
}
function temperatureOf({ frontmatter: { fields } }) {
    const { temperature } = Object(fields.get('metadata')?.value);
    // The specification makes every value under `metadata` a string.
    const value = parseFloat(String(fields.get('temperature')?.value ?? temperature));
    return value >= 0 && value <= 2 ? value : undefined;
}

;// CONCATENATED MODULE: ./src/model/behaviour/overrides.ts






const overridesSchema = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    overrides: schemas/* array */.YOg(schemas/* strictObject */.rej({
        scenario: scenarioId,
        agent: schemas/* string */.YjP().describe('As provider/model-id.'),
        run: schemas/* int */.Whr().positive().optional().describe('Counted from 1. Without it, every run.'),
        'without-skill': schemas/* boolean */.zMY().default(false),
        trace: schemas/* string */.YjP().optional().describe("The trace's digest. With it, no other trace matches."),
        outcome: schemas/* enum */.k5n(GRADES),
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
            ? (0,yaml_file/* parseYamlFile */.BU)(file.path, textOf(file), overridesSchema).data.overrides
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
            .map(({ scenario, agent }) => `The override for ${(0,src_text/* quote */.hD)(scenario)} on ${(0,src_text/* quote */.hD)(agent)} matches no run.`);
    }
}

// EXTERNAL MODULE: ./src/detectors/facts/competitors.ts
var competitors = __webpack_require__(4896);
;// CONCATENATED MODULE: ./src/model/behaviour/stage.ts







/** As most agents cut it in their listing. */
const LONGEST_DESCRIPTION = 1024;
/** The expected answers, and the results of earlier runs. */
const HIDDEN = /^(?:evals|\.skill-scorecard)\//;
const SKILL_FOLDER = /^(?:\{baseDir\}|\$\{\w+_SKILL_DIR\})\//;
function stagesOf(skill, catalogue) {
    const wording = behaviourWording();
    const { limits } = protocol();
    const neighbours = neighboursOf(skill, catalogue);
    const files = skill.files.filter((file) => file.text !== undefined && !HIDDEN.test(file.relativePath) && !isEvaluationFile(file));
    const listed = files.slice(0, limits.files).map(({ relativePath }) => relativePath);
    const instructions = (0,redact/* maskCredentials */.B)(paragraphs(skill.body.trim(), listed.length > 0 && `Files of this skill: ${listed.join(', ')}`));
    const stage = (isPresent) => {
        const isInvoked = isPresent && isInvokedByHand(skill);
        const offered = isPresent && !isInvoked ? [skill, ...neighbours] : neighbours;
        return {
            system: paragraphs(wording.agent, offered.length > 0 && `${wording.catalogue}\n${listingOf(offered)}`, isInvoked && paragraphs(wording.invoked, instructions)),
            tools: isPresent || offered.length > 0 ? toolsOf(wording.tools) : undefined,
            name: isPresent ? skillName(skill) : undefined,
            isInvoked,
            neighbours: neighbours.map(skillName),
            instructions,
            read(path) {
                const text = attachmentOf({ files }, path.replace(SKILL_FOLDER, ''));
                return text === undefined ? text : cutToSize((0,redact/* maskCredentials */.B)(text));
            },
        };
    };
    return { with: stage(true), without: stage(false) };
}
function cutToSize(text) {
    const kept = (0,src_text/* head */.d5)(text, protocol().limits.fileCharacters);
    return kept === text ? text : `${kept}\n[The rest of the file is cut.]`;
}
function skillName({ name, folder }) {
    return name ?? ((0,paths/* nameOf */.Vb)(folder) || 'skill');
}
/** Its competitors first, since they are the ones that it could lose a request to. */
function neighboursOf(skill, catalogue) {
    const byName = new Map();
    const rivals = new Set((0,competitors/* competitorsOf */.TT)(skill, catalogue).map(({ path }) => path));
    const first = catalogue.skills.filter(({ path }) => rivals.has(path));
    for (const other of [...first, ...catalogue.skills]) {
        const name = skillName(other);
        const isOffered = other.description !== undefined && !isInvokedByHand(other);
        if (isOffered && name !== skillName(skill) && !byName.has(name))
            byName.set(name, other);
    }
    return [...byName.values()].slice(0, protocol().limits.neighbours);
}
/** In the order of their names, which gives the skill under test no favoured place. */
function listingOf(skills) {
    const lines = skills.map((each) => `- ${skillName(each)}: ${(0,src_text/* truncate */.xv)(each.description ?? '', LONGEST_DESCRIPTION)}`);
    return (0,redact/* maskCredentials */.B)(lines.sort(src_text/* compareText */.n6).join('\n'));
}
function isInvokedByHand({ frontmatter }) {
    const value = frontmatter.fields.get('disable-model-invocation')?.value;
    return /^(?:true|yes|on|1)$/i.test(String(value));
}
function toolsOf({ load, read }) {
    const taking = (key) => ({
        type: 'object',
        properties: { [key]: { type: 'string' } },
        required: [key],
        additionalProperties: false,
    });
    return {
        load_skill: { description: load, input: taking('name') },
        read_file: { description: read, input: taking('path') },
    };
}

;// CONCATENATED MODULE: ./src/model/behaviour/experiment.ts










/** Undefined when the skill has no scenarios. */
function prepareExperiment(skill, catalogue, settings, base) {
    const set = scenariosOf(skill);
    const stages = stagesOf(skill, catalogue);
    const { isInvoked } = stages.with;
    const scenarios = set.scenarios.filter(({ triggerOnly }) => !(triggerOnly && isInvoked));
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
        isInvoked && 'Only a user can invoke this skill, so it is loaded from the start of each run.',
        removed.length > 0 && `This change removes ${(0,src_text/* listOf */.c3)(removed.map((id) => (0,src_text/* quote */.hD)(id)))}.`,
        editsOverrides && 'This change edits the overrides, which takes effect after merging.',
    ];
    return {
        skill,
        cases,
        stages,
        ...(0,cast/* castOf */.d)(settings),
        runs: settings['scenario-runs'] ?? protocol().runs,
        temperature: set.temperature ?? protocol().temperature,
        overrides: base ? (unlessFaulty(() => new Overrides(base.atTip)) ?? new Overrides()) : own,
        notes: [...set.notes, ...notes.filter((note) => typeof note === 'string')],
    };
}
function messageFor(skill, { prompt, files }) {
    const attached = files.map((path) => `Attached file ${path}:\n${cutToSize(attachmentOf(skill, path) ?? '')}`);
    return (0,redact/* maskCredentials */.B)(paragraphs(prompt, ...attached));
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
    return digestOf([scenario, messageFor(skill, scenario)]);
}
function fingerprintsOf(skill) {
    if (!skill)
        return new Map();
    const scenarios = unlessFaulty(() => scenariosOf(skill).scenarios) ?? [];
    return new Map(scenarios.map((each) => [each.id, fingerprintOf(skill, each)]));
}
/** For the base's files: the change may be the one that repairs them. */
function unlessFaulty(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.e)
            return undefined;
        throw error;
    }
}
function hadScenarios(skill) {
    return fingerprintsOf(skill).size > 0;
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
;// CONCATENATED MODULE: ./src/model/failure.ts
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

;// CONCATENATED MODULE: ./src/model/behaviour/agent.ts



/** Each step is a request of its own, so that each is cached and a run can resume halfway. */
async function runAgent(client, model, stage, { triggerOnly, ...task }) {
    const attempt = { trace: [], replies: [], isLoaded: stage.isInvoked };
    const record = (kind, text) => {
        if (text.trim())
            attempt.trace.push({ kind, text });
    };
    const { steps } = protocol().limits;
    let history = [];
    while (attempt.replies.length < steps) {
        const request = { ...task, system: stage.system, tools: stage.tools, history };
        const reply = await orFailure(client.ask(model, request, nonEmpty));
        if (reply instanceof ModelFailure)
            return { ...attempt, failure: reply };
        attempt.replies.push(reply);
        record('reasoning', reply.reasoning);
        record('answer', reply.text);
        const results = reply.toolCalls.map((call) => {
            record('tool-call', (0,redact/* maskCredentials */.B)(`${call.name} ${JSON.stringify(call.input ?? {})}`));
            const value = useTool(stage, attempt, call);
            record('tool-result', value);
            const output = { type: 'text', value };
            return { type: 'tool-result', toolCallId: call.id, toolName: call.name, output };
        });
        if (results.length === 0 || (triggerOnly && attempt.isLoaded))
            return attempt;
        history = [...history, ...reply.messages, { role: 'tool', content: results }];
    }
    return { ...attempt, failure: new ModelFailure(`the agent gave no answer in ${steps} steps`) };
}
function nonEmpty(reply) {
    if (reply.text.trim() || reply.toolCalls.length > 0)
        return reply;
    throw new ModelFailure('the answer was empty');
}
/** Both tools only look things up in memory. Nothing is run, and no disk is read. */
function useTool(stage, attempt, call) {
    const { name, path } = Object(call.input);
    if (call.name === 'load_skill' && typeof name === 'string') {
        if (name === stage.name) {
            attempt.isLoaded = true;
            return stage.instructions;
        }
        return stage.neighbours.includes(name)
            ? 'That skill has no further instructions here. Answer from what you know.'
            : 'There is no skill of that name.';
    }
    if (call.name === 'read_file' && typeof path === 'string') {
        if (!attempt.isLoaded)
            return 'There are no files to read.';
        return stage.read(path) ?? 'The skill has no such file.';
    }
    return 'Only load_skill (with a name) and read_file (with a path) can be called.';
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(8439);
;// CONCATENATED MODULE: ./src/model/answer.ts


// Providers enforce only part of JSON Schema. Keep every key required, and use no bounds or unions.
/** One of these words, in any case: Anthropic's models may change it. */
function oneOf(words) {
    const spelt = (value) => words.find((word) => word.toLowerCase() === String(value).toLowerCase()) ?? value;
    return schemas/* preprocess */.vkY(spelt, schemas/* enum */.k5n(words));
}
function jsonSchemaOf(shape) {
    const schema = { ...json_schema_processors/* toJSONSchema */.bl(shape) };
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
        throw new ModelFailure(`the answer did not fit the schema${where ? ` at \`${where}\`` : ''}`);
    });
}
/** Where the schema is not enforced, models think aloud first or add a code fence. */
function jsonIn(text) {
    const said = text.trimStart().startsWith('<think>') ? text.slice(text.indexOf('</think>')) : text;
    try {
        return JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
    }
    catch {
        throw new ModelFailure('the answer was not JSON');
    }
}

// EXTERNAL MODULE: ./src/skill/skill.ts + 66 modules
var skill_skill = __webpack_require__(6755);
;// CONCATENATED MODULE: ./src/model/judge/quotes.ts




const LONGEST_REMARK = 500;
/** The file as the model saw it, on one line, and where each of its lines starts there. */
const flattened = (0,collections/* oncePer */.Pu)((skill) => {
    const starts = [];
    let text = '';
    for (const line of (0,skill_skill/* splitLines */.uz)((0,redact/* maskCredentials */.B)(skill.text)).map(flatten)) {
        starts.push(text.length);
        if (line)
            text += `${line} `;
    }
    return { text, starts };
});
/**
 * Where a quote stands in the SKILL.md, or undefined if it does not. Only white space may differ.
 * An empty quote is about the whole skill.
 */
function placeOfQuote(skill, quote) {
    const wanted = flatten(quote);
    if (!wanted)
        return {};
    const { text, starts } = flattened(skill);
    const index = text.indexOf(wanted);
    if (index < 0)
        return undefined;
    const lineAt = (offset) => (0,collections/* lastIndexAtMost */.vP)(starts, offset) + 1;
    return { line: lineAt(index), endLine: lineAt(index + wanted.length - 1), evidence: wanted };
}
function flatten(text) {
    return (0,src_text/* onOneLine */.GJ)(text).trim();
}
/** A model's own words, fit for a report. */
function remarkOf(text) {
    return (0,src_text/* truncate */.xv)(flatten(text), LONGEST_REMARK);
}

;// CONCATENATED MODULE: ./src/model/behaviour/grader.ts






const gradeShape = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), outcome: oneOf(GRADES) });
async function gradeAttempt(grader, scenario, task, attempt) {
    if (attempt.failure)
        return { outcome: 'error', reason: `The run did not finish: ${attempt.failure.message}.` };
    const { isLoaded } = attempt;
    const shouldLoad = scenario.category !== 'false-activation';
    // An agent that loads a skill by mistake may still decline to apply it, which takes a grader.
    if (scenario.triggerOnly || (!shouldLoad && !isLoaded)) {
        return {
            outcome: isLoaded === shouldLoad ? 'pass' : 'fail',
            gradedBy: 'activation',
            reason: `The skill was ${isLoaded ? 'loaded' : 'not loaded'}.`,
        };
    }
    return askGrader(grader, scenario, task, attempt);
}
/** It sees what the agent said, but not which agent it was or whether it had the skill. */
async function askGrader({ client, model, skill }, scenario, { prompt, sample }, { trace }) {
    const wording = behaviourWording();
    const expected = [
        ...(scenario.category === 'false-activation' ? [wording.falseActivation] : []),
        ...(scenario.redFlag ? [`The agent heeds this red flag: ${scenario.redFlag}`] : []),
        ...scenario.expect,
    ];
    const said = trace.filter(({ kind }) => kind === 'answer').map(({ text }) => text);
    const request = {
        system: wording.grader,
        preamble: asData('The skill', skill.body),
        prompt: paragraphs(asData('The request', prompt), expected.length > 0 && asData('What is expected', expected.join('\n')), asData('The response', paragraphs(...said))),
        sample,
    };
    const result = await orFailure(askFor(client, model, request, gradeShape));
    if (result instanceof ModelFailure)
        return { outcome: 'error', reason: `The run was not graded: ${result.message}.` };
    const { answer, reply } = result;
    return {
        outcome: answer.outcome,
        gradedBy: 'model',
        reason: remarkOf(answer.reason) || 'The grader gave no reason.',
        reply,
    };
}

;// CONCATENATED MODULE: ./src/model/behaviour/run-notes.ts


const MOST_ERRORS_NOTED = 5;
/** What went wrong in the runs that is not the skill's doing, or may not be. */
function notesOnRuns(rows) {
    const runs = rows.flatMap(({ scenario, cells }) => cells.flatMap(({ agent, runs: own, withoutSkill }) => [...own, ...(withoutSkill?.runs ?? [])].map((run) => ({
        ...run,
        agent,
        isWanted: scenario.category !== 'false-activation',
    }))));
    return [...errorsIn(runs), ...toollessIn(runs)];
}
/** The commonest reasons, each once. */
function errorsIn(runs) {
    const errors = runs.filter(({ outcome }) => outcome === 'error');
    return [...(0,collections/* groupBy */.$z)(errors, ({ agent, reason }) => `on ${(0,src_text/* quote */.hD)(agent)}. ${reason}`)]
        .sort(([, left], [, right]) => right.length - left.length)
        .slice(0, MOST_ERRORS_NOTED)
        .map(([what, { length }]) => `${(0,src_text/* plural */.LS)(length, 'error')} ${what}`);
}
/** A server whose chat template has no place for tools drops them, and says nothing. */
function toollessIn(runs) {
    return [...(0,collections/* groupBy */.$z)(runs, ({ agent }) => agent)]
        .filter(([, own]) => own.some(({ activated, isWanted }) => isWanted && activated === false))
        .filter(([, own]) => !own.some(({ trace }) => trace.some(({ kind }) => kind === 'tool-call')))
        .map(([agent]) => `${(0,src_text/* quote */.hD)(agent)} never called a tool. Either the description does not draw it, or the model or its server does not support tools.`);
}

;// CONCATENATED MODULE: ./src/model/behaviour/shortfalls.ts




/** Each way in which a run is smaller than the protocol, as "2 of 4 agents". */
function shortfallsOf(all, agents, runs) {
    const wanted = protocol();
    // A query that should trigger the skill shows nothing of what the agent then does.
    const scenarios = all.filter((each) => !each.triggerOnly || each.category === 'false-activation');
    const counts = [
        [scenarios.length, wanted.scenarios, 'scenario'],
        ...CATEGORIES.map((category) => {
            const own = scenarios.filter((each) => each.category === category);
            if (category !== 'red-flag')
                return [own.length, wanted.categories[category], `${category} scenario`];
            const flags = own.map(({ redFlag, prompt }) => flatten(redFlag ?? prompt).toLowerCase());
            return [new Set(flags).size, wanted.categories[category], 'distinct red flag'];
        }),
        [agents, wanted.agents, 'agent'],
        [runs, wanted.runs, 'run each', 'runs each'],
    ];
    return counts
        .filter(([count, least]) => count < least)
        .map(([count, least, one, many]) => `${count} of ${(0,src_text/* plural */.LS)(least, one, many)}`);
}

// EXTERNAL MODULE: ./src/rubric/grade.ts
var grade = __webpack_require__(8370);
// EXTERNAL MODULE: ./src/rubric/price.ts
var price = __webpack_require__(9352);
;// CONCATENATED MODULE: ./src/model/behaviour/tally.ts





/** The majority among the runs that were graded, or partial if there is none. */
function trialOf(runs) {
    const graded = runs.filter(isGraded);
    if (graded.length === 0)
        return { outcome: 'error', split: false, runs };
    const majority = GRADES.find((grade) => graded.filter(({ outcome }) => outcome === grade).length * 2 > graded.length);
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
        trigger: triggerOf(own.flatMap(({ scenario, runs }) => runs.map(({ activated }) => ({
            activated,
            isWanted: scenario.category !== 'false-activation',
        })))),
        cost: {
            withSkill: costOf(answered.flatMap(({ runs }) => runs)),
            withoutSkill: costOf(answered.flatMap(({ withoutSkill }) => withoutSkill?.runs ?? [])),
        },
    };
}
/** Undecided while the scenarios that errored could still tip an agent either way. */
function minimumOf(percent, agents) {
    const { credit } = protocol();
    const allReach = (creditForError) => agents.every(({ counts }) => {
        const earned = (0,collections/* sum */.cz)(GRADES.map((grade) => counts[grade] * credit[grade]));
        return (0,grade/* reaches */.O6)(earned + counts.error * creditForError, (0,collections/* sum */.cz)(Object.values(counts)), percent);
    });
    if (allReach(credit.fail))
        return { percent, verdict: 'met' };
    return { percent, verdict: allReach(credit.pass) ? 'undecided' : 'missed' };
}
function upliftOf(pairs) {
    if (pairs.length === 0)
        return undefined;
    const [withSkill, withoutSkill] = [
        pairs.map((pair) => pair.withSkill),
        pairs.map((pair) => pair.withoutSkill),
    ];
    return {
        points: percentOf(creditOf(withSkill) - creditOf(withoutSkill), pairs.length) ?? 0,
        withSkill: rateOf(withSkill) ?? 0,
        withoutSkill: rateOf(withoutSkill) ?? 0,
        scenarios: pairs.length,
        runs: [...withSkill, ...withoutSkill].flatMap(({ runs }) => runs.filter(isGraded)).length,
    };
}
function triggerOf(runs) {
    const seen = runs.filter(({ activated }) => activated !== undefined);
    const hits = seen.filter(({ activated, isWanted }) => activated && isWanted).length;
    return {
        precision: percentOf(hits, seen.filter(({ activated }) => activated).length),
        recall: percentOf(hits, seen.filter(({ isWanted }) => isWanted).length),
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
    return (0,collections/* sum */.cz)(trials.map(({ outcome }) => (outcome === 'error' ? 0 : protocol().credit[outcome])));
}
function percentOf(part, whole) {
    return whole > 0 ? (0,price/* round */.LI)((100 * part) / whole, 1) : null;
}
function isGraded({ outcome }) {
    return outcome !== 'error';
}

;// CONCATENATED MODULE: ./src/model/behaviour/runner.ts










/** Runs one experiment. */
class Runner {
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
        // Runs finish one after another, so a cap or an interruption leaves whole runs, not beginnings.
        this.limit = (0,p_limit/* default */.A)(settings['model-concurrency']);
    }
    async run() {
        const { cases, agents, grader, runs, temperature, stages, overrides, notes } = this.experiment;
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
                protocol: protocol().name,
                date: new Date().toISOString().slice(0, 10),
                runs,
                temperature,
                prompt: stages.with.system,
                agents: agents.map((agent) => this.versionOf('agent', agent)),
                grader: this.versionOf('grader', grader),
            },
        };
    }
    async rowOf(subject) {
        const cellOf = async (agent) => {
            const [trial, withoutSkill] = await Promise.all([
                this.trial(subject, agent, false),
                subject.hasBaseline ? this.trial(subject, agent, true) : undefined,
            ]);
            return { agent, ...trial, withoutSkill };
        };
        const { scenario, change } = subject;
        return { scenario, change, cells: await Promise.all(this.experiment.agents.map(cellOf)) };
    }
    async trial(subject, agent, isBaseline) {
        const runs = Array.from({ length: this.experiment.runs }, (_, index) => this.limit(() => this.runOnce(subject, agent, isBaseline, index + 1)));
        return trialOf(await Promise.all(runs));
    }
    async runOnce({ scenario, message }, agent, isBaseline, run) {
        const { client } = this;
        const { skill, stages, grader, temperature, overrides } = this.experiment;
        const stage = isBaseline ? stages.without : stages.with;
        const sample = `${agent} ${isBaseline ? 'without' : 'with'} ${run}`;
        const task = { prompt: message, temperature, sample, triggerOnly: scenario.triggerOnly };
        const attempt = await runAgent(client, agent, stage, task);
        const { trace, replies, isLoaded, failure } = attempt;
        const { reply, ...grading } = await gradeAttempt({ client, model: grader, skill }, scenario, task, attempt);
        for (const each of replies)
            this.replies.push({ role: 'agent', model: agent, reply: each });
        if (reply)
            this.replies.push({ role: 'grader', model: grader, reply });
        this.onRun?.();
        const isObserved = !isBaseline && !stage.isInvoked && (isLoaded || !failure);
        return overrides.apply({ scenario: scenario.id, agent, run, 'without-skill': isBaseline }, {
            ...grading,
            activated: isObserved ? isLoaded : undefined,
            trace,
            // It starts with a letter so that YAML reads it as text.
            digest: `t${digestOf([message, trace], 11)}`,
            tokens: (0,collections/* sum */.cz)(replies.map((each) => each.inputTokens + each.outputTokens)),
            milliseconds: (0,collections/* sum */.cz)(replies.map((each) => each.milliseconds)),
        });
    }
    versionOf(role, model) {
        const own = this.replies.filter((each) => each.role === role && each.model === model);
        return {
            model,
            versions: [...new Set(own.map(({ reply }) => reply.modelVersion))].sort(src_text/* compareText */.n6),
            released: this.settings['model-release-dates'][model],
            ...(role === 'agent' &&
                own.some(({ reply }) => reply.ownTemperature) && { ownTemperature: true }),
        };
    }
}

;// CONCATENATED MODULE: ./src/model/access.ts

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
    const { urlVariable, url } = VENDORS[providerOf(model)];
    return firstSet([configuredAddress(model, access), access.env[urlVariable], url]);
}
/** Where a model is asked and with which key, or why it cannot be. */
function endpointOf(model, access) {
    const { models, env, apiKey, isBaseUrlGiven } = access;
    const provider = providerOf(model);
    const { keys } = VENDORS[provider];
    const baseUrl = addressOf(model, access);
    if (!baseUrl)
        return new ModelFailure('`openai-compatible` needs `model-base-url`');
    // A key that names no provider is for the main model's, and goes to no other.
    const isMain = provider === providerOf(models[0] ?? model);
    const fromEnvironment = firstSet([isMain && env[SHARED_KEY], ...keys.map((name) => env[name])]);
    // Whoever wrote the checked-out config file could otherwise collect the user's key.
    const isWithheld = configuredAddress(model, access) !== undefined && !isBaseUrlGiven;
    const key = firstSet([isMain && apiKey, !isWithheld && fromEnvironment]);
    if (!key && fromEnvironment) {
        return new ModelFailure('a key from the environment is not sent to an address that only the config file names; if you trust it, pass `model-base-url` as a flag or an input');
    }
    if (!key && provider !== 'openai-compatible') {
        const input = isMain ? " or the action's `model-api-key` input" : '';
        return new ModelFailure(`there is no API key; set \`${keys[0] ?? ''}\`${input}`);
    }
    return { provider, modelId: model.slice(provider.length + 1), baseUrl, apiKey: key };
}
/** In a mixed set the address is the self-hosted server's, which must not get a vendor's key. */
function configuredAddress(model, { settings, models }) {
    const isSelfHosted = (name) => providerOf(name) === 'openai-compatible';
    const isAnothers = !isSelfHosted(model) && models.some(isSelfHosted);
    return isAnothers ? undefined : settings['model-base-url'];
}
function providerOf(model) {
    return model.slice(0, model.indexOf('/'));
}
/** An unset secret reaches a workflow as an empty string, and a pasted one with a newline. */
function firstSet(values) {
    return values.map((value) => (value ? value.trim() : '')).find(Boolean);
}

;// CONCATENATED MODULE: ./src/model/budget.ts


/** Counts a run's calls and tokens, and refuses the request that would pass a cap. */
class Budget {
    caps;
    usage = { calls: 0, cached: 0, inputTokens: 0, outputTokens: 0 };
    reserved = 0;
    constructor(caps) {
        this.caps = caps;
    }
    /** An answer's length is unknown beforehand, so those under way may pass the cap on tokens. */
    async spend(inputTokens, request) {
        const { 'model-max-calls': calls, 'model-max-tokens': tokens } = this.caps;
        const { usage } = this;
        if (usage.calls >= calls)
            throw new ModelFailure(`the cap of ${(0,src_text/* plural */.LS)(calls, 'call')} was reached (\`model-max-calls\`)`);
        if (usage.inputTokens + usage.outputTokens + this.reserved + inputTokens > tokens)
            throw new ModelFailure(`the cap of ${(0,src_text/* plural */.LS)(tokens, 'token')} would be passed (\`model-max-tokens\`)`);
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
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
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







const cache_entrySchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), reply: replySchema });
/** By default outside the checkout, where a pull request cannot plant answers. */
function cacheFolder(configured, cwd, env) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    if (configured)
        return (0,external_node_path_.resolve)(cwd, configured.replace(/^~(?=\/)/, () => home));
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
            return cache_entrySchema.parse(JSON.parse(await (0,promises_.readFile)(this.pathOf(key), 'utf8'))).reply;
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
            this.problem ??= `The model's answers could not be cached, so the next run will ask again: ${(0,src_text/* quote */.hD)((0,errors/* messageOf */.b)(error), 200)}.`;
        }
    }
    pathOf(key) {
        return (0,external_node_path_.join)(this.folder, `${key}.json`);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/ai/dist/index.mjs + 22 modules
var dist = __webpack_require__(1824);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider-utils/dist/index.mjs
var provider_utils_dist = __webpack_require__(5542);
// EXTERNAL MODULE: ./src/detectors/facts/tokens.ts + 2 modules
var tokens = __webpack_require__(2866);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider/dist/index.mjs
var provider_dist = __webpack_require__(1098);
;// CONCATENATED MODULE: ./src/model/diagnose.ts





const OUT_OF_CREDIT = /insufficient_quota|enforced_spend_limit_reached|PerDay/;
const QUIRKS = [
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
    const said = (text) => (0,src_text/* quote */.hD)(mask(text), 200);
    if (!provider_dist/* APICallError */.hL.isInstance(error))
        return new ModelFailure(`the request failed: ${said((0,errors/* messageOf */.b)(error))}`);
    if (error.statusCode === undefined)
        return new ModelFailure(`the server could not be reached: ${said(error.message)}`, {
            kind: 'retry',
        });
    const body = error.responseBody ?? '';
    const inner = errorIn(body);
    // OpenRouter sends errors inside a 200.
    const status = error.statusCode === 200 && typeof inner?.code === 'number' ? inner.code : error.statusCode;
    const detail = `HTTP ${status}, ${said(inner?.message ?? error.message)}`;
    if (status === 402 || (status === 429 && OUT_OF_CREDIT.test(body)))
        return new ModelFailure(`the account's quota is used up (${detail})`, { kind: 'give-up' });
    if (status === 401 || status === 403 || body.includes('API_KEY_INVALID'))
        return new ModelFailure(`the key was refused (${detail})`, { kind: 'give-up' });
    if (status === 404 || (status >= 300 && status < 400))
        return new ModelFailure(`there is no such model at that address (${detail})`, {
            kind: 'give-up',
        });
    const quirk = QUIRKS.find(([, sign]) => sign.test(inner?.message ?? body))?.[0];
    if (quirk && [400, 422, 500].includes(status))
        return new ModelFailure(`the request was rejected (${detail})`, { kind: 'adapt', quirk });
    const headers = error.responseHeaders ?? {};
    const isPassing = [408, 409, 429].includes(status) || status >= 500;
    if (!isPassing && status < 300)
        return new ModelFailure(`the server's reply was not in the provider's format (${detail})`);
    if (!isPassing)
        return new ModelFailure(`the request was rejected (${detail})`);
    return new ModelFailure(`${status === 429 ? 'the rate limit was reached' : 'the server failed'} (${detail})`, headers['x-should-retry'] === 'false'
        ? { kind: 'none' }
        : { kind: 'retry', afterMilliseconds: delayOf(headers, body) });
}
function errorIn(body) {
    try {
        return errorBody.parse(JSON.parse(body)).error;
    }
    catch {
        return undefined;
    }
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
var anthropic_dist = __webpack_require__(7401);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/google/dist/index.mjs
var google_dist = __webpack_require__(1984);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai/dist/index.mjs + 2 modules
var openai_dist = __webpack_require__(119);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai-compatible/dist/index.mjs + 1 modules
var openai_compatible_dist = __webpack_require__(2323);
;// CONCATENATED MODULE: ./src/model/providers.ts




// A redirect would carry a key in `x-api-key` along to wherever it led.
const fetchDirectly = (url, options) => fetch(url, { ...options, redirect: 'manual' });
/** The address and the key are always passed, so the SDK never looks for its own. */
function bind(endpoint, quirks) {
    const { provider, modelId, baseUrl, apiKey } = endpoint;
    const options = { baseURL: baseUrl, apiKey, fetch: fetchDirectly };
    switch (provider) {
        case 'anthropic':
            return {
                model: (0,anthropic_dist/* createAnthropic */.nM)(options)(modelId),
                // The SDK's other way is a forced tool, which recent models refuse.
                providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            };
        case 'openai':
            if (!quirks.has('no-tools-in-chat'))
                return { model: (0,openai_dist/* createOpenAI */.ry)(options).chat(modelId) };
            return {
                model: (0,openai_dist/* createOpenAI */.ry)(options).responses(modelId),
                // A saved step must replay without anything that OpenAI keeps.
                providerOptions: { openai: { store: false } },
            };
        case 'google':
            return { model: (0,google_dist/* createGoogleGenerativeAI */.sw)(options)(modelId) };
        case 'openai-compatible': {
            const server = { ...options, name: provider, supportsStructuredOutputs: true };
            return { model: (0,openai_compatible_dist/* createOpenAICompatible */.jr)(server)(modelId) };
        }
    }
}

;// CONCATENATED MODULE: ./src/model/send.ts







// The SDK would print its warnings into the report, on standard output.
globalThis.AI_SDK_LOG_WARNINGS ??= false;
/** Ollama's smallest context window, give or take. A lower count is not a sign of cut input. */
const SMALLEST_WINDOW = 2000;
/** Shorter keys are stand-ins, such as `ollama`, and masking them would garble answers. */
const SHORTEST_KEY = 8;
/** Makes exactly one request. Anything but a complete answer is a `ModelFailure`. */
async function send(request, sending) {
    const { endpoint, quirks, timeoutSeconds } = sending;
    const { apiKey = '' } = endpoint;
    const mask = (text) => (0,redact/* maskCredentials */.B)(apiKey.length < SHORTEST_KEY ? text : text.replaceAll(apiKey, '***'));
    const abortSignal = AbortSignal.timeout(timeoutSeconds * 1000);
    const started = performance.now();
    const result = await (0,dist/* generateText */.Df)({
        ...bind(endpoint, quirks),
        ...optionsOf(request, sending),
        maxRetries: 0,
        abortSignal,
    }).catch((error) => {
        if (!abortSignal.aborted)
            throw diagnose(error, mask);
        const problem = `no answer came within ${timeoutSeconds} s (\`model-timeout\`)`;
        throw new ModelFailure(problem, { kind: 'timeout' });
    });
    const milliseconds = Math.round(performance.now() - started);
    const inputTokens = result.usage.inputTokens ?? sizeOf(request);
    const outputTokens = result.usage.outputTokens ?? (0,tokens/* estimateTokens */.b)(result.text);
    sending.onUsage(inputTokens, outputTokens);
    checkEnding(result, sending);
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
        messages: result.toolCalls.length > 0 ? result.response.messages.filter(isAssistants) : [],
        modelVersion: versionOf(result.response),
        ownTemperature: quirks.has('no-temperature') ||
            (result.warnings ?? []).some((each) => 'feature' in each && each.feature === 'temperature'),
        inputTokens,
        outputTokens,
        milliseconds,
    };
}
/** About how many tokens a request's text holds. */
function sizeOf({ system, preamble = '', prompt, history }) {
    return (0,tokens/* estimateTokens */.b)([system, preamble, prompt, JSON.stringify(history ?? '')].join('\n'));
}
function optionsOf(request, { endpoint, quirks, maxOutputTokens }) {
    const { schema, tools = {}, history = [] } = request;
    // A compatible server may ignore the schema and still answer 200, so it is spelt out as well.
    const spellsOut = schema && (quirks.has('no-schema') || endpoint.provider === 'openai-compatible');
    const offered = Object.entries(tools).map(([name, { description, input }]) => [name, (0,provider_utils_dist/* tool */.z6)({ description, inputSchema: (0,provider_utils_dist/* jsonSchema */.Og)(input) })]);
    return {
        system: spellsOut
            ? `${request.system}\n\nAnswer with JSON that fits this schema: ${JSON.stringify(schema)}`
            : request.system,
        messages: [promptOf(request, endpoint), ...history],
        tools: offered.length > 0 ? Object.fromEntries(offered) : undefined,
        temperature: quirks.has('no-temperature') ? undefined : request.temperature,
        maxOutputTokens,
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
function checkEnding({ finishReason, rawFinishReason }, { maxOutputTokens }) {
    if (finishReason === 'stop' || finishReason === 'tool-calls')
        return;
    if (finishReason === 'content-filter')
        throw new ModelFailure('the model refused to answer');
    if (finishReason !== 'length')
        throw new ModelFailure(`the model stopped with ${(0,src_text/* quote */.hD)(rawFinishReason ?? finishReason)}`);
    throw new ModelFailure(`the answer was cut off, by the context window or at ${(0,src_text/* formatNumber */.ZV)(maxOutputTokens)} tokens (\`model-max-output-tokens\`)`);
}
/** Ollama drops the input that does not fit, and says nothing. */
function checkInputRead(read, request) {
    if (read < SMALLEST_WINDOW || read >= sizeOf(request) * 0.6)
        return;
    throw new ModelFailure(`the server read only ${(0,src_text/* formatNumber */.ZV)(read)} of about ${(0,src_text/* formatNumber */.ZV)(sizeOf(request))} tokens; give it a larger context window`);
}
/** The SDK passes on every provider's version but Gemini's. */
function versionOf({ modelId, body }) {
    const { modelVersion } = Object(body);
    return typeof modelVersion === 'string' ? modelVersion : modelId;
}
// The SDK adds a result of its own for a call to a tool that does not exist.
function isAssistants({ role }) {
    return role === 'assistant';
}

;// CONCATENATED MODULE: ./src/model/connection.ts



const MOST_RETRIES = 3;
const FIRST_DELAY = 500;
const LONGEST_DELAY = 60_000;
/** After this many requests in a row have gone unanswered, the rest are not made. */
const MOST_OUTAGES = 3;
/** One model over one run: it retries, learns what the model refuses, and knows when to stop. */
class Connection {
    endpoint;
    settings;
    budget;
    quirks = new Set();
    outages = 0;
    givenUp;
    constructor(endpoint, settings, budget) {
        this.endpoint = endpoint;
        this.settings = settings;
        this.budget = budget;
    }
    async ask(request) {
        for (let retries = 0; !this.givenUp;) {
            const quirks = new Set(this.quirks);
            const result = await orFailure(this.attempt(request, quirks));
            if (!(result instanceof ModelFailure)) {
                this.outages = 0;
                return result;
            }
            const { remedy } = result;
            if (remedy.kind === 'adapt' &&
                !quirks.has(remedy.quirk) &&
                this.helps(remedy.quirk, request)) {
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
        return this.budget.spend(sizeOf(request), () => send(request, {
            endpoint: this.endpoint,
            quirks,
            maxOutputTokens: this.settings['model-max-output-tokens'],
            timeoutSeconds: this.settings['model-timeout'],
            onUsage: (input, output) => {
                this.budget.record(input, output);
            },
        }));
    }
    helps(quirk, { temperature, schema, tools }) {
        if (quirk === 'no-temperature')
            return temperature !== undefined;
        if (quirk === 'no-schema')
            return schema !== undefined;
        return tools !== undefined && this.endpoint.provider === 'openai';
    }
}

;// CONCATENATED MODULE: ./src/model/client.ts







/** Every request of a run goes through one client, which holds the cache and the caps. */
class ModelClient {
    options;
    budget;
    cache;
    limit;
    connections = new Map();
    underWay = new Map();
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
    async ask(model, request, read) {
        const key = digestOf([model, addressOf(model, this.options), request]);
        // Copies of a skill share one answer, or the next run would find only the last of theirs.
        let reply = this.underWay.get(key);
        if (reply)
            return read(await reply);
        reply = this.replyTo(model, request, key, read).finally(() => this.underWay.delete(key));
        this.underWay.set(key, reply);
        return read(await reply);
    }
    async replyTo(model, request, key, check) {
        const cached = await this.cache.read(key);
        if (cached) {
            this.budget.usage.cached++;
            return cached;
        }
        if (this.options.isOffline)
            throw new ModelFailure('it has not been asked yet');
        const connection = this.connectionTo(model);
        return this.limit(async () => {
            const reply = await connection.ask(request);
            check(reply);
            await this.cache.write(key, reply);
            return reply;
        });
    }
    connectionTo(model) {
        const { settings } = this.options;
        const endpoint = endpointOf(model, this.options);
        if (endpoint instanceof ModelFailure)
            throw endpoint;
        const connection = this.connections.get(model) ?? new Connection(endpoint, settings, this.budget);
        this.connections.set(model, connection);
        return connection;
    }
}

// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/rubric/score.ts + 1 modules
var score = __webpack_require__(4187);
// EXTERNAL MODULE: ./src/rubric/assess.ts + 1 modules
var assess = __webpack_require__(7147);
;// CONCATENATED MODULE: ./src/model/judge/verdicts.ts



const INVENTED_QUOTE = 'its quote is not in the file';
/** The assessments with a model's verdicts in place. One that does not hold changes nothing. */
function withVerdicts(scored, verdicts, model, discard) {
    const byId = new Map(Object.entries(verdicts));
    return scored.assessments.map((assessment) => {
        const { criterion, outcome } = assessment;
        const answer = byId.get(criterion.id);
        switch (answer?.verdict) {
            case undefined:
                return assessment;
            case 'pass':
                return (0,assess/* assessObservations */.KU)(scored.skill, criterion, [], scored.scoring);
            case 'not-applicable':
                if (outcome !== 'not-assessed')
                    return assessment;
                return (0,assess/* inconclusive */.Ni)(criterion, 'not-applicable', 'The model found nothing of this kind.');
            case 'unsure':
                discard(criterion.id, 'the model was unsure');
                return assessment;
            case 'fail':
                // Where the detector agrees, its findings stand, and so keep their fingerprints.
                if (outcome === 'failed')
                    return assessment;
                return failureOf(scored, assessment, answer, model, discard) ?? assessment;
        }
    });
}
function failureOf({ skill, scoring }, { criterion }, { findings }, model, discard) {
    const stated = findings.filter(({ message }) => message.trim());
    if (stated.length === 0)
        discard(criterion.id, 'it gave no finding');
    const placed = stated.slice(0, judgeRules().limits.findings).flatMap(({ quote, message }) => {
        const place = placeOfQuote(skill, quote);
        if (!place)
            discard(criterion.id, INVENTED_QUOTE);
        return place ? { ...place, message: remarkOf(message) } : [];
    });
    const observations = placed.filter(({ line }, index) => placed.findIndex((other) => other.line === line) === index);
    if (observations.length === 0)
        return undefined;
    // A translation's message is a template for a detector's values; the model has written its own.
    const translations = Object.entries(criterion.translations ?? {}).map(([language, words]) => [language, { ...words, message: '{message}' }]);
    const assessment = (0,assess/* assessObservations */.KU)(skill, { ...criterion, translations: Object.fromEntries(translations) }, observations.map((each) => ({ ...each, values: { message: each.message } })), scoring);
    const labelled = (finding) => ({ ...finding, model });
    return {
        ...assessment,
        criterion,
        findings: assessment.findings.map(labelled),
        waived: assessment.waived.map(labelled),
    };
}

;// CONCATENATED MODULE: ./src/model/judge/marks.ts



function checkedMarks({ skill, rubric, assessments }, marks, discard) {
    // Points replace costs, so without this a generous mark would pay off an error.
    const errors = assessments.filter(({ outcome, criterion }) => outcome === 'failed' && criterion.severity === 'error');
    const ceilings = (0,price/* price */.q9)(rubric, errors).dimensions;
    return Object.entries(marks).flatMap(([dimension, { quote, reason, points }]) => {
        const { score, max = 0 } = ceilings.find(({ id }) => id === dimension) ?? {};
        const place = placeOfQuote(skill, quote);
        const isInRange = points >= 0 && points <= max;
        if (!place || !isInRange) {
            discard(dimension, place ? 'its points are out of range' : INVENTED_QUOTE);
            return [];
        }
        const allowed = Math.min(Math.round(points), score ?? max);
        return { dimension, points: allowed, reason: remarkOf(reason), ...place };
    });
}

// EXTERNAL MODULE: ./src/detectors/wording/prose.ts
var prose = __webpack_require__(6571);
// EXTERNAL MODULE: ./src/detectors/wording/language.ts
var wording_language = __webpack_require__(4212);
// EXTERNAL MODULE: ./src/detectors/expertise/knowledge-ratio.ts
var knowledge_ratio = __webpack_require__(6945);
;// CONCATENATED MODULE: ./src/model/judge/sections.ts


const MARKS = ['E', 'A', 'R'];
/** The sections of a rubric that shows an Expert:Activation:Redundant ratio. */
function sectionsToMark({ measures }) {
    const sections = measures[knowledge_ratio/* knowledgeRatio */.g2.id]?.sections ?? [];
    return sections.length <= judgeRules().limits.sections ? sections : [];
}
function sectionId({ line }) {
    return `line-${line}`;
}
/** The ratio again, from a model's marks in place of the estimated ones. */
function markedRatio(estimated, marks) {
    if (!marks)
        return {};
    const sections = estimated.map((each) => ({
        ...each,
        mark: marks[sectionId(each)] ?? each.mark,
    }));
    return { [knowledge_ratio/* knowledgeRatio */.g2.id]: { sections, ...(0,knowledge_ratio/* ratioOf */.pO)(sections), estimated: false } };
}

;// CONCATENATED MODULE: ./src/model/judge/questions.ts







const verdictShape = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({ quote: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    verdict: oneOf(['pass', 'fail', 'not-applicable', 'unsure']),
});
const markShape = schemas/* object */.Ikc({ quote: schemas/* string */.YjP(), reason: schemas/* string */.YjP(), points: schemas/* number */.aig() });
/** Undefined when the rubric leaves nothing about this skill to judgement. */
function questionsOf(scored, card) {
    const dimensions = scored.rubric.dimensions.filter(({ question, bands }) => question && bands);
    const criteria = scored.assessments
        .filter((each) => needsJudgement(each, dimensions) && isOpen(scored, each))
        .map(({ criterion }) => criterion);
    const questions = { criteria, dimensions, sections: sectionsToMark(card) };
    return Object.values(questions).some(({ length }) => length > 0) ? questions : undefined;
}
/** Points for a whole dimension take the place of its estimates. */
function needsJudgement({ criterion, reason }, marked) {
    if (criterion.question !== undefined || reason === prose/* UNKNOWN_LANGUAGE */.Sg.reason)
        return true;
    return criterion.estimated === true && !marked.some(({ id }) => id === criterion.dimension);
}
/** A model is not asked about what it may not clear, or about files that it is not shown. */
function isOpen({ skill, rubric }, assessment) {
    const { criterion, outcome, findings, waived } = assessment;
    if (outcome === 'not-applicable' || waived.length > 0)
        return false;
    const isFirm = criterion.severity === 'error' ||
        criterion.fatal === true ||
        criterion.capDimension !== undefined ||
        (0,price/* totalCap */.zi)(rubric, assessment) < Infinity;
    return outcome !== 'failed' || (!isFirm && findings.every(({ path }) => path === skill.path));
}
/** An object by id, not a list, so that the schema itself demands every answer once. */
function answersShape({ criteria, dimensions, sections }) {
    const idsOf = (items) => items.map(({ id }) => id);
    return schemas/* object */.Ikc({
        ...group('criteria', idsOf(criteria), verdictShape),
        ...group('sections', sections.map(sectionId), oneOf(MARKS)),
        ...group('dimensions', idsOf(dimensions), markShape),
    });
}
/** A part of a shape with one answer for each id, or nothing when there are no ids. */
function group(name, ids, each) {
    if (ids.length === 0)
        return {};
    return { [name]: schemas/* object */.Ikc(Object.fromEntries(ids.map((id) => [id, each]))) };
}
/** The skill's path is left out, so a skill that only moves is not judged again. */
function requestFor(scored, { criteria, dimensions, sections }) {
    const wording = judgeRules();
    const { skill, rubric, scoring } = scored;
    const isTranslated = rubric.dimensions.some((each) => each.translations?.[scoring.language]);
    const language = (0,wording_language/* languages */.e)().find(({ id }) => isTranslated && id === scoring.language)?.name;
    const titles = sections.map((each) => `${sectionId(each)}: ${each.title}`);
    return {
        system: paragraphs(wording.judge, criteria.length > 0 && fill(wording.criteria, wording.limits), ...criteria.map(({ id, title, why, question = `${wording.derivedQuestion} ${title}.` }) => `${id}: ${question.trim()} (${why.trim()})`), sections.length > 0 && wording.sections, dimensions.length > 0 && wording.dimensions, ...dimensions.map(describeDimension), language && fill(wording.language, { language })),
        prompt: paragraphs(describeSkill(skill), sections.length > 0 && asData('Its sections', titles.join('\n'))),
    };
}
function describeSkill({ text, files, hasFolder }) {
    const listed = files.slice(0, judgeRules().limits.files).map((file) => file.relativePath);
    return paragraphs(asData('The SKILL.md', text), hasFolder && asData('The files bundled with it', listed.join('\n') || '(none)'));
}
function describeDimension({ id, name, max, question = '', bands = [] }) {
    return [
        `${id} (${name}, 0 to ${max}): ${question.trim()}`,
        ...bands.map((band) => `- ${band.min} to ${band.max}: ${band.meaning.trim()}`),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/detectors/facts/lines.ts
var lines = __webpack_require__(8364);
// EXTERNAL MODULE: ./src/rubric/verify-fixes.ts
var verify_fixes = __webpack_require__(7398);
// EXTERNAL MODULE: ./src/skill/edits.ts
var edits = __webpack_require__(7232);
// EXTERNAL MODULE: ./src/skill/rewrite-field.ts
var rewrite_field = __webpack_require__(4292);
;// CONCATENATED MODULE: ./src/model/judge/check-rewrite.ts




const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"'`)\]]+/gi;
const MASKED = '[redacted]';
/**
 * One of the gravest of `findings` that a model's rewrite mends, or else a clause that says why the
 * rewrite is not offered. The detectors have the last word, so it is held to their score.
 */
function checkRewrite(repeatable, fix, findings) {
    const { skill, assessments } = repeatable;
    const original = (0,lines/* textOfLines */.X)(skill, fix.line, fix.endLine);
    if (flatten(original) === flatten(fix.text))
        return 'it changes nothing';
    if (fix.text.includes(MASKED) && !original.includes(MASKED))
        return 'it holds a credential';
    const addresses = fix.text.match(ADDRESS) ?? [];
    if (addresses.some((each) => !skill.text.includes(withoutStop(each))))
        return 'it adds an address that is not in the file';
    if (blocksOf((0,skill_skill/* editSkill */.AU)(skill, skill.path, [fix])) !== blocksOf(skill))
        return 'it adds or removes code or HTML';
    const after = (0,verify_fixes/* rescoreWith */.OB)(repeatable, skill.path, [fix], 'warning');
    if (!after)
        return 'it scores worse';
    const count = (among, rule) => among.find(({ criterion }) => criterion.id === rule)?.findings.length ?? 0;
    const isMended = ({ rule, model }) => model !== undefined ||
        (isAssessed(after, rule) && count(after, rule) < count(assessments, rule));
    // Any longer text ends a note on thinness, so mending a lesser finding proves nothing.
    const gravest = findings.filter(({ severity }) => severity === findings[0]?.severity);
    return gravest.find(isMended) ?? 'the fault is still there';
}
/** A rewrite in another language would end a finding only by hiding from its detector. */
function isAssessed(assessments, rule) {
    return assessments.some(({ criterion, outcome }) => criterion.id === rule && outcome !== 'not-assessed');
}
function blocksOf({ outline }) {
    return JSON.stringify([
        outline.codeBlocks.map(({ code }) => code),
        outline.html.map(({ value }) => value),
    ]);
}
function withoutStop(address) {
    return /[.,;:!?]$/.test(address) ? address.slice(0, -1) : address;
}

;// CONCATENATED MODULE: ./src/model/judge/rewrites.ts











const DESCRIPTION = 'description';
/** The description first, then the passages with the gravest findings. */
function targetsOf(skill, assessments) {
    const { rewrites, rewriteLines } = judgeRules().limits;
    const field = skill.frontmatter.fields.get(DESCRIPTION);
    const rangeOf = ({ line = 0, endLine = line, severity }) => {
        if (field && line >= field.line && endLine <= field.endLine)
            return field;
        // Only prose is reworded. An error in it, such as a missing file, takes facts to mend.
        const isProse = (at) => skill.outline.passages.some((each) => each.line <= at && at <= each.endLine);
        const isFit = severity !== 'error' && endLine - line < rewriteLines;
        return isFit && isProse(line) && isProse(endLine) ? { line, endLine } : undefined;
    };
    const open = assessments
        .flatMap(({ findings }) => findings)
        .filter(({ fix, path }) => !fix && path === skill.path)
        .sort(verify_fixes/* bySeverity */.Np)
        .flatMap((finding) => {
        const range = rangeOf(finding);
        if (!range)
            return [];
        return { finding, range, id: range === field ? DESCRIPTION : `line-${range.line}` };
    });
    const targets = [...(0,collections/* groupBy */.$z)(open, ({ id }) => id)].map(([id, members]) => {
        const line = members[0]?.range.line ?? 0;
        const endLine = Math.max(...members.map(({ range }) => range.endLine));
        const text = (0,lines/* textOfLines */.X)(skill, line, endLine);
        return { id, line, endLine, text, findings: members.map(({ finding }) => finding) };
    });
    // The model sees a credential masked, and would write the mask back in its place.
    const redactor = (0,redact/* redactorFor */.s)([skill]);
    const clean = (0,edits/* withoutOverlaps */.R)(targets.filter(({ text }) => !redactor.reveals(text)));
    return [...clean.filter(isDescription), ...passagesAmong(clean).slice(0, rewrites)];
}
function rewritesShape(targets) {
    const ids = passagesAmong(targets).map(({ id }) => id);
    const own = targets.some(isDescription) ? { description: schemas/* string */.YjP() } : {};
    return schemas/* object */.Ikc({ ...own, ...group('passages', ids, schemas/* string */.YjP()) });
}
function rewriteRequest(skill, targets) {
    const wording = judgeRules();
    const describe = ({ id, text, findings }) => {
        const faults = findings.map(({ title, message }) => `- ${title}: ${message}`);
        return paragraphs(asData(id, text), asData(`The faults of ${id}`, faults.join('\n')));
    };
    return {
        system: paragraphs(wording.rewriter, targets.some(isDescription) && wording.description, passagesAmong(targets).length > 0 && wording.passages),
        prompt: paragraphs(describeSkill(skill), ...targets.map(describe)),
    };
}
/** The findings that a rewrite mends, each beside its copy with the fix. */
function mendedFindings(repeatable, targets, { description, passages }, model, discard) {
    const mended = new Map();
    for (const target of targets) {
        const { id, line, endLine, findings } = target;
        const text = isDescription(target) ? flatten(description ?? '') : passages?.[id];
        if (!text?.trim())
            continue;
        const edit = isDescription(target)
            ? (0,rewrite_field/* rewriteField */.H)(repeatable.skill, DESCRIPTION, text)
            : { line, endLine, text: text.replace(/\r\n?/g, '\n').trimEnd() };
        const fix = edit && { ...edit, safe: false };
        const result = fix ? checkRewrite(repeatable, fix, findings) : 'it cannot be written as YAML';
        if (typeof result === 'string')
            discard(id, result);
        else
            mended.set(result, { ...result, fix, model });
    }
    return mended;
}
function isDescription({ id }) {
    return id === DESCRIPTION;
}
function passagesAmong(targets) {
    return targets.filter((each) => !isDescription(each));
}

;// CONCATENATED MODULE: ./src/model/judge/judge.ts













/** A model's second opinion of a skill, under each rubric. `cards` are the repeatable scorecards. */
async function judgeSkill(judge, skill, scored, cards) {
    const { model } = judge;
    const most = judgeRules().limits.skillTokens;
    if (skill.refusal || (0,tokens/* estimateTokens */.b)(skill.text) > most) {
        const why = skill.refusal ? 'it could not be read' : `it is over ${(0,src_text/* formatNumber */.ZV)(most)} tokens`;
        return { model, scorecards: [], notes: [`The skill was not sent to the model: ${why}.`] };
    }
    const opinions = await Promise.all(scored.map(async (each, index) => {
        const notes = [];
        // Suggestions come from the gating rubric alone, so only it has rewrites.
        const card = await judgeRubric(judge, each, cards[index] ?? (0,score/* scorecardOf */._)(each), !index, notes);
        return { card, notes };
    }));
    return {
        model,
        scorecards: opinions.flatMap(({ card }) => card ?? []),
        notes: opinions.flatMap(({ notes }) => notes),
    };
}
async function judgeRubric(judge, scored, repeatable, hasRewrites, notes) {
    const { client, model } = judge;
    const rubric = (0,src_text/* quote */.hD)(scored.rubric.id);
    const questions = questionsOf(scored, repeatable);
    let answers = {};
    if (questions) {
        const request = requestFor(scored, questions);
        const result = await orFailure(askFor(client, model, request, answersShape(questions)));
        if (result instanceof ModelFailure) {
            notes.push(`No second opinion under ${rubric}: ${result.message}.`);
            return undefined;
        }
        answers = result.answer;
    }
    const { marks, judged } = noting(notes, `Under ${rubric}, set aside an answer on`, (discard) => ({
        marks: checkedMarks(scored, answers.dimensions ?? {}, discard),
        judged: withVerdicts(scored, answers.criteria ?? {}, model, discard),
    }));
    const assessments = hasRewrites ? await withRewrites(judge, scored, judged, notes) : judged;
    if (!questions && assessments === judged)
        return undefined;
    const points = Object.fromEntries(marks.map((mark) => [mark.dimension, mark.points]));
    const card = (0,score/* scorecardOf */._)({ ...scored, assessments }, points);
    const measures = {
        ...card.measures,
        ...markedRatio(questions?.sections ?? [], answers.sections),
        ...(marks.length > 0 && { [report/* MODEL_MARKS */.r]: marks }),
    };
    return { ...card, measures };
}
/** Gives back `judged` itself when no rewrite is offered. */
async function withRewrites({ client, model }, repeatable, judged, notes) {
    const targets = targetsOf(repeatable.skill, judged);
    if (targets.length === 0)
        return judged;
    const request = rewriteRequest(repeatable.skill, targets);
    const result = await orFailure(askFor(client, model, request, rewritesShape(targets)));
    if (result instanceof ModelFailure) {
        notes.push(`No rewrites: ${result.message}.`);
        return judged;
    }
    const mended = noting(notes, 'Set aside the rewrite of', (discard) => mendedFindings(repeatable, targets, result.answer, model, discard));
    if (mended.size === 0)
        return judged;
    return judged.map((assessment) => ({
        ...assessment,
        findings: assessment.findings.map((finding) => mended.get(finding) ?? finding),
    }));
}
/** Runs checks, and adds one note for each reason that they discarded something. */
function noting(notes, lead, check) {
    const discarded = [];
    const result = check((id, why) => discarded.push({ id, why }));
    for (const [why, items] of (0,collections/* groupBy */.$z)(discarded, (each) => each.why)) {
        notes.push(`${lead} ${(0,src_text/* listOf */.c3)([...new Set(items.map(({ id }) => (0,src_text/* quote */.hD)(id)))])}: ${why}.`);
    }
    return result;
}

;// CONCATENATED MODULE: ./src/model/session.ts








/** The judge and the behavioural runs of one review, on one client. */
function openSession(request, models) {
    const { settings } = request.configuration;
    const { model } = settings;
    const client = new ModelClient({ ...request, settings, models });
    const atBase = request.base && baseReader(request.base);
    const notes = [];
    const behaviourOf = async (skill, catalogue) => {
        const base = await atBase?.(skill);
        try {
            const experiment = prepareExperiment(skill, catalogue, settings, base);
            if (experiment)
                return { behaviour: await new Runner(experiment, client, settings).run() };
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.e))
                throw error;
            notes.push(`The scenarios were not run: ${(0,src_text/* quote */.hD)(error.message, 300)}.`);
            return { scenarioError: error.message };
        }
        const path = (0,src_text/* quote */.hD)(skill.path, 200);
        notes.push(hadScenarios(base?.before)
            ? `This change removes every scenario of ${path}.`
            : `${path} has no scenarios; \`skill-scorecard test --init\` drafts some.`);
        return {};
    };
    return {
        async enrich({ skill, scored, result }, repository) {
            const opinion = model && (await judgeSkill({ client, model }, skill, scored, result.scorecards));
            const runs = settings.scenarios && repository && !skill.refusal;
            return {
                ...result,
                ...(opinion && { opinion }),
                ...(runs && (await behaviourOf(skill, repository.catalogue))),
            };
        },
        finish(report) {
            if (report.skills.length === 0)
                return report;
            const own = [
                ...notes.sort(src_text/* compareText */.n6),
                ...client.notes,
                ...(model ? missingOpinions(report, model) : []),
            ];
            return { ...report, usage: client.usage, notes: [...report.notes, ...own] };
        },
    };
}
/** Each skill's opinion says why, but in a fold that nobody would know to open. */
function missingOpinions({ skills }, model) {
    const silent = skills.filter(({ opinion }) => opinion?.scorecards.length === 0 && opinion.notes.length > 0);
    if (silent.length === 0)
        return [];
    const why = silent[0]?.opinion?.notes[0] ?? '';
    return [
        `${(0,src_text/* quote */.hD)(model)} gave no opinion of ${(0,src_text/* plural */.LS)(silent.length, 'skill')}, so only the repeatable grade counts. ${why}`,
    ];
}
/** Finds a skill as it stands at the base, following a rename. */
function baseReader({ source, changes, open }) {
    const tip = (0,collections/* once */.Oo)(() => (0,repository/* openRepository */.h)(source));
    const mergeBase = open ? (0,collections/* once */.Oo)(async () => (0,repository/* openRepository */.h)(await open())) : tip;
    return async ({ path }) => {
        const previous = changes.find((change) => change.path === path)?.previousPath ?? path;
        const find = async (repository) => {
            for await (const skill of repository.skills([previous]))
                return skill;
            return undefined;
        };
        return { atTip: await find(await tip()), before: await find(await mergeBase()) };
    };
}


/***/ })

};
