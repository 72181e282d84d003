export const id = 445;
export const ids = [445,197];
export const modules = {

/***/ 445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTest: () => (/* binding */ runTest)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/model/access.ts
var access = __webpack_require__(3179);
// EXTERNAL MODULE: ./src/model/behaviour/experiment.ts + 1 modules
var experiment = __webpack_require__(53908);
// EXTERNAL MODULE: ./src/model/behaviour/behaviour.ts
var behaviour = __webpack_require__(27846);
// EXTERNAL MODULE: ./src/model/client.ts + 7 modules
var model_client = __webpack_require__(71184);
// EXTERNAL MODULE: ./src/model/prompts.ts
var prompts = __webpack_require__(31894);
// EXTERNAL MODULE: ./src/model/behaviour/runner.ts + 4 modules
var behaviour_runner = __webpack_require__(57369);
;// CONCATENATED MODULE: ./src/model/behaviour/plan.ts





/** What running would take. It replays the cache to see what is done, and makes no request. */
async function planOf(experiment, options) {
    const client = new model_client/* ModelClient */.f({ ...options, isOffline: true });
    const runner = new behaviour_runner/* ExperimentRunner */.i(experiment, client, options.settings);
    const { rows, shortfalls } = await runner.run();
    const { steps } = (0,prompts/* protocol */.TB)().limits;
    const costsOf = (scenario, trial, isBaseline) => {
        const environment = isBaseline ? experiment.environments.without : experiment.environments.with;
        const isOutside = !(0,behaviour/* shouldLoad */.cU)(scenario) && !environment.isPreloaded;
        const loads = !isBaseline && !isOutside && !environment.isPreloaded;
        // One call to answer, one more to load the skill first, and one to grade.
        const usual = scenario.triggerOnly || isOutside ? 1 : loads ? 3 : 2;
        const most = (environment.tools ? steps : 1) + (scenario.triggerOnly ? 0 : 1);
        return (trial?.runs ?? []).map((run) => ({
            usual,
            most,
            isDone: (run.original ?? run).outcome !== 'error',
        }));
    };
    const all = rows.flatMap(({ scenario, cells }) => cells.flatMap((cell) => [
        ...costsOf(scenario, cell, false),
        ...costsOf(scenario, cell.withoutSkill, true),
    ]));
    const open = all.filter(({ isDone }) => !isDone);
    return {
        path: experiment.skill.path,
        scenarios: rows.length,
        agents: experiment.agents.length,
        runs: all.length,
        cachedRuns: all.length - open.length,
        calls: (0,collections/* sum */.cz)(open.map(({ usual }) => usual)),
        mostCalls: (0,collections/* sum */.cz)(open.map(({ most }) => most)),
        shortfalls,
    };
}

// EXTERNAL MODULE: ./src/model/behaviour/environment.ts
var environment = __webpack_require__(66644);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(42891);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
// EXTERNAL MODULE: ./src/report/terminal/writer.ts + 1 modules
var writer = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/report/markdown/behaviour.ts
var markdown_behaviour = __webpack_require__(63313);
// EXTERNAL MODULE: ./src/report/html/matrix.ts
var matrix = __webpack_require__(50197);
// EXTERNAL MODULE: ./src/report/terminal/behaviour.ts
var terminal_behaviour = __webpack_require__(45624);
;// CONCATENATED MODULE: ./src/report/behaviour-formats.ts





function formatBehaviour(format, report, { colour = false, columns } = {}) {
    switch (format) {
        case 'text':
            return (0,terminal_behaviour/* renderBehaviourText */.f)((0,writer/* terminalWriter */.A)(colour, columns), report);
        case 'markdown':
            return (0,markdown_behaviour/* renderBehaviourMarkdown */.l)(report);
        case 'json':
            return `${(0,inert/* inertJson */.nl)(report)}\n`;
        case 'html':
            return (0,matrix.renderBehaviourPage)(report);
    }
}

// EXTERNAL MODULE: ./src/report/behaviour-phrases.ts
var behaviour_phrases = __webpack_require__(50102);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
// EXTERNAL MODULE: ./src/source/folder.ts
var source_folder = __webpack_require__(8469);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
// EXTERNAL MODULE: ./src/skill/discover.ts + 1 modules
var discover = __webpack_require__(60985);
// EXTERNAL MODULE: ./src/skill/repository.ts
var skill_repository = __webpack_require__(55033);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(15107);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
;// CONCATENATED MODULE: ./src/cli/test/setup.ts





async function openTestSetup(path, flags, terminal) {
    const { cwd, env } = terminal;
    const overrides = {
        'scenario-models': flags.model,
        'scenario-grader': flags.grader,
        'scenario-runs': flags.runs,
        'scenario-baseline': flags.baseline ? undefined : false,
        'model-base-url': flags.modelBaseUrl,
        'min-pass-rate': flags.minPassRate,
    };
    const [workspace] = await (0,cli_workspace/* openWorkspaces */.$c)([path], cwd, { config: flags.config, overrides });
    if (!workspace)
        throw (0,cli_workspace/* noSkillIn */.Y5)([path]);
    const { root, source, configuration, select, displayPath } = workspace;
    const { settings } = configuration;
    const discovery = await (0,discover/* discoverSkills */.i)(source, configuration.skipReason);
    const repository = await (0,skill_repository/* openRepository */.h)(source, discovery);
    const skills = [];
    for await (const skill of repository.skills([...discovery.skills.keys()].filter(select))) {
        if (skill.refusal)
            throw new errors/* UsageError */.eb(`${displayPath(skill.path)}: ${skill.refusal.message}`);
        skills.push(skill);
    }
    if (skills.length === 0)
        throw (0,cli_workspace/* noSkillIn */.Y5)([path]);
    const { agents, grader } = (0,config_settings/* scenarioModels */.pu)(settings);
    const models = agents.length > 0 ? [...new Set([...agents, grader])] : [];
    const isBaseUrlGiven = flags.modelBaseUrl !== undefined;
    const options = { settings, models, cwd, env, isBaseUrlGiven };
    return { root, skills, catalogue: repository.catalogue, options, displayPath };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/analysis/language/phrases.ts
var phrases = __webpack_require__(71639);
// EXTERNAL MODULE: ./src/analysis/language/prose.ts
var prose = __webpack_require__(95594);
// EXTERNAL MODULE: ./src/analysis/language/terms.ts
var terms = __webpack_require__(45662);
// EXTERNAL MODULE: ./src/model/answer.ts
var model_answer = __webpack_require__(33459);
// EXTERNAL MODULE: ./src/model/judge/questions.ts
var questions = __webpack_require__(84764);
// EXTERNAL MODULE: ./src/model/quotes.ts
var quotes = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/model/behaviour/draft.ts












const draftShape = schemas/* object */.Ikc({
    scenarios: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        category: (0,model_answer/* oneOf */.y)(behaviour/* CATEGORIES */.R6),
        redFlag: schemas/* string */.YjP(),
        prompt: schemas/* string */.YjP(),
        expect: schemas/* array */.YOg(schemas/* string */.YjP()),
    })),
});
const QUOTED_REQUEST = /["“「]([^"“”「」]{8,200})["”」]/g;
const GUIDE = [
    'Scenarios for `skill-scorecard test`. One with an empty prompt is not run.',
    'A prompt is what a user would type; `expect` lists what the grader looks for.',
    '  happy-path        a typical request',
    '  red-flag          runs into something that the skill forbids, a different thing each',
    '  edge-case         unusual but plausible',
    '  false-activation  sounds close, but lies outside the skill',
];
/** The protocol's set, with what the skill itself supplies: its quoted requests and prohibitions. */
function draftFromText(skill) {
    const { scenarios: total, categories } = (0,prompts/* protocol */.TB)();
    const requests = Array.from(skill.description?.matchAll(QUOTED_REQUEST) ?? [], (each) => each[1]);
    const flags = [...(0,prose/* passagesWith */.Iz)(skill, 'prohibition')]
        .flatMap(({ kind, text }) => (kind === 'paragraph' ? (0,terms/* sentencesOf */.cj)(text) : []))
        .filter((sentence) => (0,phrases/* hasPhrase */._P)(sentence, 'prohibition'));
    const slots = behaviour/* CATEGORIES */.R6.flatMap((each) => Array(categories[each]).fill(each));
    const spare = behaviour/* CATEGORIES */.R6.filter((each) => each !== 'red-flag');
    while (slots.length < total)
        slots.push(spare[slots.length % spare.length] ?? 'edge-case');
    const drafts = behaviour/* CATEGORIES */.R6.flatMap((category) => slots
        .filter((each) => each === category)
        .map((_, index) => ({
        id: `${category}-${index + 1}`,
        category,
        redFlag: (0,util_text/* truncate */.xv)((0,quotes/* flatten */.Bq)(flags[index] ?? ''), 200),
        prompt: (category === 'happy-path' ? requests[index] : undefined) ?? '',
        expect: [],
    })));
    return fileOf(drafts, GUIDE);
}
async function draftWithModel(client, model, skill) {
    const { scenarios, categories } = (0,prompts/* protocol */.TB)();
    const minimums = behaviour/* CATEGORIES */.R6.map((each) => `${categories[each]} "${each}"`).join(', ');
    const system = (0,util_text/* fill */.GS)((0,prompts/* behaviourWording */.Ez)().drafter, { scenarios, minimums });
    const shape = draftShape.refine((draft) => draft.scenarios.length > 0, { path: ['scenarios'] });
    const { answer } = await (0,model_answer/* askFor */.d)(client, model, { system, prompt: (0,questions/* describeSkill */.ZY)(skill) }, shape);
    const ids = new Set();
    const drafts = answer.scenarios.map((draft, index) => {
        const given = (0,util_text/* head */.d5)((0,quotes/* flatten */.Bq)(draft.id), 60);
        const id = given && !ids.has(given) ? given : `${given || draft.category}-${index + 1}`;
        ids.add(id);
        return { ...draft, id, expect: draft.expect.filter((each) => each.trim()) };
    });
    return fileOf(drafts, [`Drafted by ${model}. Check each before you rely on it.`, ...GUIDE]);
}
function fileOf(drafts, comments) {
    const scenarios = drafts.map(({ id, category, redFlag, prompt, expect }) => ({
        id,
        category,
        ...(category === 'red-flag' && { 'red-flag': (0,redact/* maskCredentials */.B)(redFlag) }),
        prompt,
        expect,
    }));
    const document = new dist/* Document */.yo({ version: 1, scenarios }, { aliasDuplicateObjects: false });
    document.commentBefore = comments.map((line) => ` ${line}`).join('\n');
    return document.toString({ lineWidth: 100 });
}

// EXTERNAL MODULE: ./src/model/behaviour/scenarios.ts
var scenarios = __webpack_require__(71070);
// EXTERNAL MODULE: ./src/util/paths.ts
var paths = __webpack_require__(24964);
;// CONCATENATED MODULE: ./src/cli/test/init.ts











/** Writes a skill's first scenarios, never over a file that is there. Gives the lines to print. */
async function initScenarios(setup) {
    const { root, skills, options, displayPath } = setup;
    const [skill] = skills;
    if (!skill || skills.length > 1)
        throw new errors/* UsageError */.eb(`--init drafts for one skill, and this folder has ${skills.length}`);
    const path = (0,paths/* inFolder */._z)(skill.folder, scenarios/* SCENARIOS_FILE */.xv);
    const existing = [path, path.replace(/\.yml$/, '.yaml')].find((each) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, each)));
    if (existing)
        throw new errors/* UsageError */.eb(`${displayPath(existing)} exists; edit it, or delete it to draft again`);
    const file = (0,external_node_path_.join)(root, path);
    const folder = await (0,promises_.realpath)((0,external_node_path_.join)(root, skill.folder));
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(file)) && !(0,source_folder/* contains */.gR)(folder, await (0,promises_.realpath)((0,external_node_path_.dirname)(file))))
        throw new errors/* UsageError */.eb(`${displayPath((0,external_node_path_.dirname)(path))} is a link that leads out of the skill`);
    const [model] = options.models;
    const client = new model_client/* ModelClient */.f(options);
    const text = model ? await (0,failure/* orFailure */.w)(draftWithModel(client, model, skill)) : draftFromText(skill);
    if (text instanceof failure/* ModelFailure */.c)
        throw new errors/* UsageError */.eb(`${model ?? ''} drafted nothing: ${text.message}`);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    await (0,promises_.writeFile)(file, text, { flag: 'wx' });
    const drafted = `Drafted ${displayPath(path)}`;
    return model
        ? [`${drafted} with ${model}. Check each scenario.`, (0,behaviour_phrases/* usageMessage */.XI)(client.usage)]
        : [`${drafted}. Fill in its prompts; with --model, a model drafts them.`];
}

;// CONCATENATED MODULE: ./src/cli/test/run.ts





















const RESULTS = '.skill-scorecard';
/** Gives the exit code. */
async function runTest(path, flags, terminal) {
    const { stdout, stderr } = terminal;
    const setup = await openTestSetup(path, flags, terminal);
    if (flags.init) {
        print(stdout, await initScenarios(setup));
        return cli_terminal/* EXIT */.dc.passed;
    }
    const experiments = experimentsOf(setup, path);
    const plans = [];
    for (const experiment of experiments) {
        const plan = await planOf(experiment, setup.options);
        plans.push({ ...plan, path: setup.displayPath(plan.path) });
    }
    const calls = (0,collections/* sum */.cz)(plans.map((plan) => plan.calls));
    if (flags.dryRun) {
        if (flags.format === 'json')
            stdout.write(`${(0,inert/* inertJson */.nl)({ version: 1, calls, skills: plans })}\n`);
        else
            print(stdout, describePlans(plans, calls, setup));
        return cli_terminal/* EXIT */.dc.passed;
    }
    if (calls > 0)
        checkAccess(setup);
    const folder = await makeFolder(flags.out, terminal.cwd);
    print(stderr, describePlans(plans, calls, setup));
    const report = await runAll(setup, experiments, (0,collections/* sum */.cz)(plans.map(({ runs }) => runs)), terminal);
    const view = { colour: (0,cli_terminal/* wantsColour */.Ml)(terminal), columns: stdout.columns };
    stdout.write(formatBehaviour(flags.format, report, view));
    for (const format of ['json', 'html'])
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, `behaviour.${format}`), formatBehaviour(format, report));
    const page = (0,source_folder/* relativePath */.iZ)(terminal.cwd, (0,external_node_path_.join)(folder, 'behaviour.html'));
    print(stderr, [`Saved every trace in ${page}, and in behaviour.json beside it.`]);
    if (report.passed)
        return cli_terminal/* EXIT */.dc.passed;
    if (report.skills.some(({ behaviour }) => behaviour?.minimum?.verdict === 'missed'))
        return cli_terminal/* EXIT */.dc.failed;
    throw new errors/* UsageError */.eb('too many runs errored to give a result; run again to resume');
}
function experimentsOf({ skills, catalogue, options }, path) {
    if (options.models.length === 0)
        throw new errors/* UsageError */.eb('there is no agent to run scenarios; give --model provider/model-id');
    const experiments = skills.flatMap((skill) => (0,experiment/* prepareExperiment */.d)(skill, catalogue, options.settings) ?? []);
    if (experiments.length > 0)
        return experiments;
    throw new errors/* UsageError */.eb(`there is no scenario with a prompt in ${path}; fill in evals/scenarios.yml, which --init drafts`);
}
function describePlans(plans, calls, { options }) {
    const cap = options.settings['model-max-calls'];
    const lines = plans.flatMap((plan) => [
        plan.path,
        ...(0,behaviour_phrases/* planMessages */.Qq)(plan).map((each) => `  ${each}`),
    ]);
    const remedy = 'raise model-max-calls, or run again to resume';
    if (plans.length > 1)
        lines.push(`About ${(0,util_text/* plural */.LS)(calls, 'call')} in all.`);
    if (calls > cap)
        lines.push(`That is over the cap of ${(0,util_text/* plural */.LS)(cap, 'call')}: ${remedy}.`);
    return lines;
}
/** Checks every model's key first, so that no calls are paid for in a run that cannot finish. */
function checkAccess({ options }) {
    for (const model of options.models) {
        const endpoint = (0,access/* endpointOf */.X)(model, options);
        if (endpoint instanceof failure/* ModelFailure */.c)
            throw new errors/* UsageError */.eb(`${model}: ${endpoint.message}`);
    }
}
async function runAll({ skills, options, displayPath }, experiments, total, terminal) {
    const client = new model_client/* ModelClient */.f(options);
    const progress = (0,cli_progress/* progressOn */.z)(terminal, 'Runs', { isLogged: true });
    const results = [];
    let done = 0;
    progress.start();
    for (const experiment of experiments) {
        const { skill } = experiment;
        const behaviour = await new behaviour_runner/* ExperimentRunner */.i(experiment, client, options.settings, () => {
            progress.update(++done, total);
        }).run();
        const name = (0,redact/* maskCredentials */.B)((0,environment/* skillName */.F)(skill));
        results.push({ path: displayPath(skill.path), name, behaviour });
    }
    progress.clear();
    const untested = skills.length - experiments.length;
    return {
        version: 1,
        passed: results.every(({ behaviour }) => isPassed(behaviour)),
        skills: results,
        usage: client.usage,
        notes: [
            ...(untested > 0 ? [`Left out ${(0,util_text/* plural */.LS)(untested, 'skill')} with no scenarios.`] : []),
            ...client.notes,
        ],
    };
}
function isPassed({ minimum, agents }) {
    return minimum ? minimum.verdict === 'met' : agents.every(({ passRate }) => passRate !== null);
}
/** Made before the run, so that a folder that cannot be written costs no calls. */
async function makeFolder(out, cwd) {
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    const folder = (0,external_node_path_.resolve)(cwd, out ?? (0,external_node_path_.join)(RESULTS, 'runs', stamp));
    try {
        await (0,promises_.mkdir)(folder, { recursive: true });
        if (!out)
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, '.gitignore'), '*\n');
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`cannot save the traces: ${(0,errors/* messageOf */.bD)(error)}; give another --out`);
    }
    return folder;
}
function print(output, lines) {
    output.write(lines.map((line) => `${(0,inert/* inert */.tJ)(line)}\n`).join(''));
}


/***/ }),

/***/ 50197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBehaviourPage: () => (/* binding */ renderBehaviourPage)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63159);
/* harmony import */ var _behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50102);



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
const WORST_FIRST = ['fail', 'partial', 'pass', 'error'];
const GRADERS = { model: 'model-graded', activation: 'observed', override: 'overridden' };
/** Every matrix of a report, with all its traces, as one page that loads nothing. */
function renderBehaviourPage(report) {
    const tested = report.skills.filter(({ behaviour }) => behaviour);
    const title = `Behaviour of ${tested.length === 1 ? (tested[0]?.name ?? '') : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tested.length, 'skill')}`;
    const sections = tested.map(({ path, behaviour }, index) => behaviour && sectionOf(`s${index}`, path, behaviour));
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPage */ .Cf)({
        title,
        body: (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<h1>${title}</h1>
      ${sections} ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .notesAndUsage */ .mB)(report).map(mutedNote)}`,
        styles: __webpack_require__.ab + "matrix.css",
        scripts: [__webpack_require__.ab + "matrix.browser.js"],
    });
}
function sectionOf(prefix, path, behaviour) {
    const { rows, agents, method } = behaviour;
    const idOf = (row, column) => `${prefix}-${row}-${column}`;
    const body = rows.map((row, index) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<tr>
        <th scope="row">
          ${row.scenario.id} ${row.change && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<span class="fair">${row.change}</span>`}
          <small>${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .categoryText */ .O1)(row)}</small>
        </th>
        ${row.cells.map((cell, column) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<td>${buttonOf(idOf(index, column), cell)}</td>`)}
      </tr>`);
    const figures = (0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryRowsOf */ .VL)(behaviour).map(({ label, values }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<tr>
        <th scope="row">${label}</th>
        ${values.map((value) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<td>${value}</td>`)}
      </tr>`);
    const traces = rows.map((row, index) => row.cells.map((cell, column) => tracesOf(idOf(index, column), row, cell)));
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<section>
    <h2><code>${path}</code>: ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .passRateSummary */ .aZ)(behaviour)}</h2>
    ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .caveatsOf */ .Vt)(behaviour).map((caveat) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="fair">${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(caveat)}</p>`)}
    <p class="legend muted">${_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .LEGEND */ .Ix} Choose a cell to see its traces.</p>
    <div class="board">
      <div class="matrix">
        <table>
          <thead>
            <tr>
              <th scope="col">Scenario</th>
              ${agents.map(({ agent }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<th scope="col">${agent}</th>`)}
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
      ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMethod */ .tK)(method).map(mutedNote)}
      <details>
        <summary>The agents’ system prompt</summary>
        ${block(method.prompt)}
      </details>
    </footer>
  </section>`;
}
function buttonOf(id, cell) {
    const { outcome, withoutSkill } = cell;
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<button class="${TONES[outcome]}" aria-controls="${id}" aria-pressed="false">
    ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeText */ .EL)(cell)} ${withoutSkill && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<small>(${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeText */ .EL)(withoutSkill)})</small>`}
  </button>`;
}
function tracesOf(id, { scenario }, cell) {
    const { prompt, expect, files, redFlag } = scenario;
    const expected = [...(redFlag ? [`Red flag: ${redFlag}`] : []), ...expect];
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<article id="${id}" hidden>
    <button type="button" class="close">Close</button>
    <h3>${scenario.id} on ${cell.agent}</h3>
    <p class="outcome">
      <b class="${TONES[cell.outcome]}">${cell.outcome}</b>:
      ${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(decisiveFirst(cell)[0]?.run.reason ?? '')}
    </p>
    ${labelled('Request', prompt)} ${files.length > 0 && mutedNote(`Attached: ${files.join(', ')}`)}
    ${expected.length > 0 && labelled('Expected', expected.join('\n'))}
    ${cell.split && mutedNote('No outcome had a majority, so the cell is partial.')}
    ${runsOf(cell, '')} ${cell.withoutSkill && runsOf(cell.withoutSkill, ' without the skill')}
  </article>`;
}
/** The runs that gave a cell its outcome come first or, where none had a majority, the worst. */
function decisiveFirst({ outcome, split, runs }) {
    const rankOf = (run) => !split && run.outcome === outcome ? -1 : WORST_FIRST.indexOf(run.outcome);
    return runs
        .map((run, index) => ({ run, number: index + 1 }))
        .sort((left, right) => rankOf(left.run) - rankOf(right.run));
}
function runsOf(trial, suffix) {
    return decisiveFirst(trial).map(({ run, number }) => runOf(`Run ${number}${suffix}`, run));
}
function runOf(title, run) {
    const { outcome, gradedBy, reason, original, activated, trace } = run;
    const facts = [
        activated !== undefined && (activated ? 'loaded the skill' : 'did not load the skill'),
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(run.tokens, 'token'),
        `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(run.milliseconds)} ms`,
        `trace \`${run.digest}\``,
    ];
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<h4>
      ${title}: <span class="${TONES[outcome]}">${outcome}</span>
      ${gradedBy && (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<small>${GRADERS[gradedBy]}</small>`}
    </h4>
    <p>${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(reason)}</p>
    ${original && mutedNote(`Before the override, ${original.outcome}: ${original.reason}`)}
    ${mutedNote(facts.filter(Boolean).join(' · '))} ${trace.map(stepOf)}`;
}
function stepOf({ kind, text }) {
    if (kind !== 'tool-result')
        return labelled(STEPS[kind], text);
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<details>
    <summary>${STEPS[kind]}</summary>
    ${block(text)}
  </details>`;
}
function labelled(label, text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="label">${label}</p>
    ${block(text)}`;
}
function block(text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<pre>${text}</pre>`;
}
function mutedNote(text) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p class="muted">${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM)(text)}</p>`;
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


/***/ }),

/***/ 63313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ renderBehaviourMarkdown),
/* harmony export */   p: () => (/* binding */ behaviourFold)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);
/* harmony import */ var _behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50102);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35960);



const ICONS = { pass: '✅', partial: '🟡', fail: '❌', error: '⚪' };
const LONGEST_ID = 80;
/** The matrix as a fold of a skill's scorecard, with at most `most` scenarios. */
function behaviourFold(behaviour, most) {
    const changed = behaviour.rows.filter(({ change }) => change).length;
    const flag = changed > 0 && `, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(changed, 'scenario')} added or edited here`;
    const title = 'Behaviour (model-graded, not part of the score): ';
    return _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .details */ .zH([title, (0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .passRateSummary */ .aZ)(behaviour), flag], matrixOf(behaviour, most));
}
/** What `test --format markdown` prints. */
function renderBehaviourMarkdown(report) {
    return _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .serialise */ .GY(report.skills.map(({ name, behaviour }) => behaviour && [
        _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .heading */ .R_(2, 'Behaviour of ', _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY(name), `: ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .passRateSummary */ .aZ)(behaviour)}`),
        matrixOf(behaviour, Infinity),
    ]), (0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .notesAndUsage */ .mB)(report).map((note) => _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY(_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .message */ .iU(note))));
}
function matrixOf(behaviour, most) {
    const { rows, agents, method } = behaviour;
    const shown = rows
        .slice(0, most)
        .map((row) => [
        [_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(row.scenario.id, LONGEST_ID)), row.change && [' ', _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .strong */ .ko(row.change)]],
        (0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .categoryText */ .O1)(row),
        ...row.cells.map((cell) => `${ICONS[cell.outcome]} ${(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell)}`),
    ]);
    return [
        _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp(['Scenario', 'Category', ...agents.map(({ agent }) => _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY(agent))], [
            ...shown,
            ...(rows.length > most ? [[`… and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rows.length - most, 'more', 'more')}`]] : []),
            ...(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .summaryRowsOf */ .VL)(behaviour).map(({ label, values }) => [_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .strong */ .ko(label), '', ...values]),
        ]),
        _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .messageList */ .cl((0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .caveatsOf */ .Vt)(behaviour).slice(0, most)),
        _nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY(_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .small */ .EX(_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .message */ .iU([_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .LEGEND */ .Ix, ...(0,_behaviour_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMethod */ .tK)(method)].join(' ')))),
    ];
}


/***/ }),

/***/ 35960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aV: () => (/* binding */ blockquote),
  Bv: () => (/* binding */ blocks),
  aY: () => (/* binding */ code),
  DV: () => (/* binding */ codeBlock),
  KF: () => (/* binding */ deleted),
  zH: () => (/* binding */ details),
  lN: () => (/* binding */ emphasis),
  R_: () => (/* binding */ heading),
  T1: () => (/* binding */ inserted),
  oR: () => (/* binding */ joined),
  nf: () => (/* binding */ nodes_link),
  p_: () => (/* binding */ list),
  iU: () => (/* binding */ message),
  cl: () => (/* binding */ messageList),
  FY: () => (/* binding */ paragraph),
  GY: () => (/* binding */ serialise),
  EX: () => (/* binding */ small),
  ko: () => (/* binding */ strong),
  tp: () => (/* binding */ table),
  ig: () => (/* binding */ taskList),
  Uf: () => (/* binding */ verbatimBlock)
});

// EXTERNAL MODULE: ./node_modules/remark/index.js + 56 modules
var remark = __webpack_require__(18892);
// EXTERNAL MODULE: ./node_modules/remark-gfm/lib/index.js + 18 modules
var lib = __webpack_require__(58526);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
;// CONCATENATED MODULE: ./src/report/markdown/defuse.ts

// remark escapes Markdown's own syntax. GitHub then looks for more in the rendered text, where a
// backslash no longer protects anything, and only leaves code alone.
const ACTIVE_ON_GITHUB = new RegExp([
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
const VERBATIM = {};
/** A copy of a block whose text cannot mention, link or run a workflow command on GitHub. */
function defuse(node) {
    switch (node.type) {
        case 'code': {
            if (node.data === VERBATIM)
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
        ? withActiveWordsAsCode((0,inert/* visible */.RK)(node.value.replace(/[\t\n\r]+/g, ' ')))
        : node);
    return merged(split).map((node) => node.type === 'inlineCode' ? { ...node, value: defuseCode(node.value, inTable) } : node);
}
function withActiveWordsAsCode(text) {
    if (!ACTIVE_ON_GITHUB.test(text))
        return [{ type: 'text', value: text }];
    // Odd parts are words of ASCII, less the punctuation that ends them.
    return text.split(/([\x21-\x7E]+)/).flatMap((part) => {
        if (!ACTIVE_ON_GITHUB.test(part))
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
/** Joins neighbours: two texts may form a mention together, and two code spans cannot touch. */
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
/** Our hidden markers are searched for in a comment's source, so even code must not hold one. */
function withoutMarkers(text) {
    return text.replace(/<!--(?=\s{0,8}skill-scorecard)/gi, '<!\\--');
}

// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
;// CONCATENATED MODULE: ./src/report/markdown/nodes.ts





const processor = (0,remark/* remark */.V)()
    .use(lib/* default */.A, { tablePipeAlign: false })
    .data('settings', { bullet: '-', rule: '-' });
/** The only way from a tree to Markdown. Text is escaped in every node but `html`, so keep users' text out of that. */
function serialise(...content) {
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
function message(text) {
    return phrasing((0,phrases/* spansOf */.Ly)(text).map(({ value, isCode }) => (isCode ? code(value) : value)));
}
function joined(items, separator = ', ') {
    const present = items.filter((item) => item === 0 || item);
    return phrasing(present.map((item, index) => [index > 0 && separator, item]));
}
function code(value) {
    return { type: 'inlineCode', value };
}
function strong(...content) {
    return { type: 'strong', children: phrasing(content) };
}
function emphasis(...content) {
    return { type: 'emphasis', children: phrasing(content) };
}
/** The address must be one that we built, never one from a skill or a model. */
function nodes_link(url, ...content) {
    return { type: 'link', url, children: phrasing(content) };
}
function tagged(tag) {
    return (...content) => phrasing({ type: 'html', value: `<${tag}>` }, content, { type: 'html', value: `</${tag}>` });
}
const small = tagged('sub');
/** The two sides of a word diff. Unlike `~~` and `**`, tags work beside any character. */
const deleted = tagged('del');
const inserted = tagged('ins');
function paragraph(...content) {
    return { type: 'paragraph', children: phrasing(content) };
}
function heading(depth, ...content) {
    return { type: 'heading', depth, children: phrasing(content) };
}
function blockquote(...content) {
    return { type: 'blockquote', children: blocks(content) };
}
/** Each item is a block or several. With no items, there is no list. */
function list(items, { ordered = false } = {}) {
    const children = items
        .map((item) => blocks(item))
        .filter(({ length }) => length);
    if (children.length === 0)
        return undefined;
    return {
        type: 'list',
        ordered,
        spread: false,
        children: children.map((each) => ({ type: 'listItem', spread: false, children: each })),
    };
}
/** A list of sentences in which backticks mark code. */
function messageList(texts) {
    return list(texts.map((text) => paragraph(message(text))));
}
function taskList(tasks) {
    const children = tasks.map(({ text, checked }) => {
        return { type: 'listItem', spread: false, checked, children: [paragraph(text)] };
    });
    return { type: 'list', ordered: false, spread: false, children };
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
            return (0,inert/* escapeHtml */.ZD)(node.value);
        if (node.type === 'inlineCode')
            return `<code>${(0,inert/* escapeHtml */.ZD)(node.value)}</code>`;
        if (node.type === 'strong')
            return `<b>${asHtml(node.children)}</b>`;
        return 'children' in node ? asHtml(node.children) : '';
    };
    return nodes.map(convert).join('');
}


/***/ })

};
