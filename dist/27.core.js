export const id = 27;
export const ids = [27];
export const modules = {

/***/ 95581:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _cli_program_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4403);
/* harmony import */ var _cli_engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77854);
/* harmony import */ var _cli_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71028);



const stdout = (0,_cli_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .standardOutput */ .wz)();
(0,_cli_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .tuneEngine */ .B)();
// Setting the code instead of exiting lets a pipe drain.
process.exitCode = await (0,_cli_program_js__WEBPACK_IMPORTED_MODULE_0__/* .run */ .e)(process.argv.slice(2), {
    cwd: process.cwd(),
    env: process.env,
    // Getters, because opening a stream that is never used costs start-up time.
    get stdin() {
        return process.stdin;
    },
    stdout,
    get stderr() {
        return process.stderr;
    },
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 77854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tuneEngine)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/** The flag that makes a function run longer before it is optimised, by V8's major version. */
const OPTIMISE_LATER = {
    11: '--interrupt-budget=500000', // Node 20
    12: '--invocation-count-for-turbofan=12000', // Node 22
    13: '--invocation-count-for-turbofan=150000', // Node 24
};
/**
 * Tunes V8 for a run of a few seconds, which saves about a quarter of the CPU on hundreds of skills.
 * Call it after the imports, since a changed flag voids the compiled code of Node's own modules.
 */
function tuneEngine() {
    const optimiseLater = OPTIMISE_LATER[parseInt(process.versions.v8)];
    // V8 complains of a flag that it does not know, so an untried version keeps its defaults.
    if (!optimiseLater)
        return;
    // In a short run, optimising and inlining every warm function costs more than it saves.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(optimiseLater);
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--max-inlined-bytecode-size-cumulative=150');
    // Phrase lists make long expressions, which would be compiled twice: to bytecode, then natively.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--no-regexp-tier-up');
    // Optimising Ruff's WebAssembly takes longer than checking a catalogue's scripts does.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--no-wasm-dynamic-tiering');
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--no-wasm-tier-up');
}


/***/ }),

/***/ 4403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/review/enricher.ts
var enricher = __webpack_require__(53896);
// EXTERNAL MODULE: ./src/report/formats.ts + 6 modules
var formats = __webpack_require__(9722);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/review/review.ts + 28 modules
var review = __webpack_require__(61127);
// EXTERNAL MODULE: ./src/source/git.ts
var git = __webpack_require__(55521);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/reports.ts
var reports = __webpack_require__(69533);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/score.ts











/** Fewer skills than this are scored before a reader could see any progress. */
const FEWEST_WITH_PROGRESS = 40;
/** Gives the exit code. */
async function score(paths, flags, terminal) {
    const scoreWith = paths.includes('-') ? scoreInput : scorePaths;
    const { report, configuration } = await scoreWith(paths, flags, terminal);
    const { rubrics } = configuration;
    const view = { rubrics, colour: (0,cli_terminal/* wantsColour */.Ml)(terminal), columns: terminal.stdout.columns };
    const { format } = flags;
    const pieces = format === 'json' ? (0,json/* jsonPieces */.M)(report) : [await (0,formats/* formatReport */.C)(format, report, view)];
    for (const piece of pieces)
        await terminal.stdout.write(piece);
    return report.passed ? cli_terminal/* EXIT */.dc.passed : cli_terminal/* EXIT */.dc.failed;
}
async function scoreInput(paths, flags, terminal) {
    if (paths.length > 1 || flags.base) {
        throw new errors/* UsageError */.eb('- reads one skill from standard input; give it without other paths or --base');
    }
    const configuration = await (0,workspace/* configureAt */.Od)(terminal.cwd, settingsOf(flags));
    const content = await (0,consumers_.buffer)(terminal.stdin);
    const report = await reviewWith(configuration, flags, terminal, ({ enrich }) => (0,review/* reviewText */.a)(content, configuration, enrich));
    return { report, configuration };
}
async function scorePaths(paths, flags, terminal) {
    let whole;
    const workspaces = await (0,workspace/* openWorkspaces */.$c)(paths, terminal.cwd, settingsOf(flags));
    for (const workspace of workspaces) {
        const base = flags.base === undefined ? undefined : await baseOf(workspace, flags.base);
        const reviewed = await reviewWith(workspace.configuration, flags, terminal, (hooks) => (0,review/* review */.N)({ ...workspace, base, ...hooks }));
        const report = (0,reports/* withPathsFromCwd */.XE)(reviewed, workspace.root, terminal.cwd);
        whole = whole
            ? { ...whole, report: (0,reports/* mergeReports */.C1)(whole.report, report) }
            : { ...workspace, report };
    }
    // A hook names whatever files were committed, and they need not be skills.
    const mayBeEmpty = flags.base ?? flags.forceExclude ?? workspaces.some(({ namesManifest }) => namesManifest);
    if (!whole || (!mayBeEmpty && (0,reports/* isEmpty */.Im)(whole.report)))
        throw (0,workspace/* noSkillIn */.Y5)(paths);
    return whole;
}
/** Runs a review with the model, if one is set, and with progress where it takes a while. */
async function reviewWith(configuration, flags, terminal, run) {
    const { cwd, env } = terminal;
    const isBaseUrlGiven = flags.modelBaseUrl !== undefined;
    const model = await (0,enricher/* createEnricher */.t)({ configuration, cwd, env, isBaseUrlGiven });
    const progress = (0,cli_progress/* progressOn */.z)(terminal, model ? 'Asking the model' : 'Scoring');
    try {
        if (model)
            progress.start();
        const report = await run({
            enrich: model?.enrich,
            onProgress(done, total) {
                if (model ?? total >= FEWEST_WITH_PROGRESS)
                    progress.update(done, total);
            },
        });
        return model ? model.finish(report) : report;
    }
    finally {
        progress.clear();
    }
}
async function baseOf({ root, isRepository }, ref) {
    if (!isRepository)
        throw new errors/* UsageError */.eb(`--base needs a git repository, and ${root} is not in one`);
    const { source, changes } = await (0,git/* gitBase */.Ae)(root, ref);
    return { changes, open: () => Promise.resolve(source) };
}
function settingsOf(flags) {
    const { config, rubric, threshold, gate, agents, lang, model, modelBaseUrl } = flags;
    // Scenarios take hundreds of calls, so here only `test` runs them.
    const models = { model, 'model-base-url': modelBaseUrl, scenarios: false };
    return {
        config,
        forceExclude: flags.forceExclude,
        overrides: { rubric, threshold, gate, agents, language: lang, ...models },
    };
}

// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
;// CONCATENATED MODULE: ./src/cli/program.ts








const CONFIG_HELP = `the config file (default: ${settings/* DEFAULT_CONFIG_PATH */.Bi})`;
/** Runs the command line and gives its exit code. */
async function run(args, terminal) {
    const invocation = { terminal, exitCode: cli_terminal/* EXIT */.dc.passed };
    const program = new esm/* Command */.uB('skill-scorecard')
        .description('Reviews agent skills (SKILL.md files).')
        .version(package_0/* version */.rE)
        .addHelpText('after', '\nExit codes: 0 the gate passed, 1 it failed, 2 the command could not run.')
        .exitOverride()
        .configureOutput({
        writeOut: (text) => terminal.stdout.write(text),
        writeErr: (text) => terminal.stderr.write(text),
        // These quote the arguments, which in a workflow may be a pull request's file names.
        outputError: (text, write) => {
            write(`${(0,inert/* inert */.tJ)(text.trimEnd().replace('\n(Did you mean', ' (did you mean'))}\n`);
        },
    });
    addInitCommand(program, invocation);
    addScoreCommand(program, invocation);
    addFixCommand(program, invocation);
    addTestCommand(program, invocation);
    addExplainCommand(program, invocation);
    try {
        await program.parseAsync(args, { from: 'user' });
        return invocation.exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? cli_terminal/* EXIT */.dc.passed : cli_terminal/* EXIT */.dc.couldNotRun;
        terminal.stderr.write(`${(0,inert/* inert */.tJ)(`error: ${(0,errors/* messageOf */.bD)(error)}`)}\n`);
        return cli_terminal/* EXIT */.dc.couldNotRun;
    }
}
function addScoreCommand(program, invocation) {
    const append = (value, earlier) => (earlier ? `${earlier},${value}` : value);
    program
        .command('score')
        .description('score skills and check them against the threshold')
        .argument('[paths...]', 'SKILL.md files, folders, or - for standard input (default: .)')
        .option('--rubric <rubrics>', 'ids or YAML files, comma-separated; the first gates', append)
        .option('--threshold <grade>', 'the lowest passing grade, or a percentage such as 75%')
        .addOption(new esm/* Option */.c$('--format <format>', 'the report').choices(formats/* FORMATS */.h).default('text'))
        .option('--lang <language>', 'en or zh, for rubrics that have a translation')
        .option('--base <ref>', 'score only what changed since this git ref, and compare')
        .option('--force-exclude', 'apply the excludes to skills that are named too, as a hook needs')
        .option('--gate <gate>', 'threshold, regressions or off')
        .option('--agents <agents>', 'the agents that the skills are for, comma-separated', append)
        .option('--model <provider/id>', 'a model for a second opinion, shown beside the grade')
        .option('--model-base-url <url>', "the provider's endpoint, if not its usual one")
        .option('--config <file>', CONFIG_HELP)
        .action(async (paths, flags) => {
        invocation.exitCode = await score(paths, flags, invocation.terminal);
    });
}
// The other commands import their code when they run, so that `score` starts without it.
function addInitCommand(program, { terminal }) {
    program
        .command('init')
        .description('write the workflow and a config file, and show what would block today')
        .option('--owner <account>', 'the GitHub account that hosts the action (default: looked for)')
        .action(async (flags) => {
        const { init } = await __webpack_require__.e(/* import() */ 617).then(__webpack_require__.bind(__webpack_require__, 82617));
        await init(flags, terminal);
    });
}
function addFixCommand(program, invocation) {
    program
        .command('fix')
        .description('apply the fixes that keep the meaning, and check the result against the threshold')
        .argument('[paths...]', 'SKILL.md files or folders (default: .)')
        .option('--unsafe', 'also apply the fixes that may change the meaning')
        .option('--dry-run', 'show the changes, and write nothing')
        .option('--rubric <rubric>', 'the id or YAML file of the rubric to follow')
        .option('--agents <agents>', 'the agents that the skills are for, comma-separated')
        .option('--config <file>', CONFIG_HELP)
        .action(async (paths, flags) => {
        const { fixPaths } = await __webpack_require__.e(/* import() */ 160).then(__webpack_require__.bind(__webpack_require__, 88160));
        invocation.exitCode = await fixPaths(paths, flags, invocation.terminal);
    });
}
const TEST_FORMATS = ['text', 'markdown', 'json', 'html'];
function addTestCommand(program, invocation) {
    const collect = (value, earlier = []) => [...earlier, value];
    program
        .command('test')
        .description("run a skill's scenarios on models, with and without the skill")
        .argument('<path>', 'a skill, or a folder of skills')
        .option('--model <provider/id>', 'an agent; repeat it for more', collect)
        .option('--model-base-url <url>', "the provider's endpoint, if not its usual one")
        .option('--grader <provider/id>', 'the model that grades (default: the first agent)')
        .option('--runs <count>', 'runs of each scenario on each agent (default: 3)')
        .option('--no-baseline', 'do not also run each scenario without the skill')
        .option('--min-pass-rate <percent>', 'fail unless every agent reaches this, such as 80%')
        .addOption(new esm/* Option */.c$('--format <format>', 'the report').choices(TEST_FORMATS).default('text'))
        .option('--out <folder>', 'where to save the traces (default: under .skill-scorecard/runs)')
        .option('--config <file>', CONFIG_HELP)
        .option('--dry-run', 'print the number of calls, and make none')
        .addOption(new esm/* Option */.c$('--init', 'draft evals/scenarios.yml, with a model if one is set').conflicts('dryRun'))
        .action(async (path, flags) => {
        const { runTest } = await Promise.all(/* import() */[__webpack_require__.e(923), __webpack_require__.e(624), __webpack_require__.e(208), __webpack_require__.e(445)]).then(__webpack_require__.bind(__webpack_require__, 445));
        invocation.exitCode = await runTest(path, flags, invocation.terminal);
    });
}
function addExplainCommand(program, { terminal }) {
    program
        .command('explain')
        .description('show why a rule exists, how it is decided, and examples')
        .argument('<rule>', "a rule's id, as in a finding")
        .option('--rubric <rubrics>', 'look only in these ids or YAML files, comma-separated')
        .action(async (given, { rubric }) => {
        const { explain } = await __webpack_require__.e(/* import() */ 117).then(__webpack_require__.bind(__webpack_require__, 76117));
        await explain(given, terminal, rubric);
    });
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ progressOn)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49997);

const CLEAR_LINE = '\r\u001B[2K';
/**
 * One line on a terminal's standard error, redrawn as work ends. No timer is used, since scoring
 * seldom yields to one. Elsewhere it is silent, or with `isLogged` prints a line each tenth.
 */
function progressOn(terminal, label, { isLogged = false } = {}) {
    let [step, isDrawn] = [0, false];
    const isLive = () => terminal.stderr.isTTY === true && terminal.env.TERM !== 'dumb';
    const draw = (text) => {
        terminal.stderr.write(CLEAR_LINE + text);
        isDrawn = text !== '';
    };
    return {
        start() {
            if (isLive())
                draw(`${label}…`);
        },
        update(done, total) {
            const reached = Math.floor(((isLive() ? 100 : 10) * done) / (total || 1));
            if (reached === step)
                return;
            step = reached;
            const line = `${label}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(done)} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(total)}`;
            if (isLive())
                draw(line);
            else if (isLogged)
                terminal.stderr.write(`${line}\n`);
        },
        clear() {
            if (isDrawn)
                draw('');
        },
    };
}


/***/ }),

/***/ 69533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ mergeReports),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   XE: () => (/* binding */ withPathsFromCwd)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _source_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8469);




/** The report with its paths relative to the working directory instead of the root. */
function withPathsFromCwd(report, root, cwd) {
    if (root === cwd)
        return report;
    const move = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)((path) => (0,_source_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path)));
    const placed = (item) => ({
        ...item,
        path: move(item.path),
    });
    const finding = (item) => ({ ...placed(item), pathFromRoot: item.path });
    const card = (each) => ({
        ...each,
        findings: each.findings.map(finding),
        waived: each.waived.map(placed),
    });
    const defect = (item) => ({
        ...placed(item),
        related: item.related && placed(item.related),
    });
    const skills = report.skills.map(({ change, opinion, review, ...skill }) => ({
        ...placed(skill),
        scorecards: skill.scorecards.map(card),
        loadErrors: skill.loadErrors.map(finding),
        competitors: skill.competitors.map(move),
        change: change && {
            ...change,
            previousPath: change.previousPath && move(change.previousPath),
            fixed: change.fixed.map(placed),
            effects: change.effects.map(placed),
        },
        opinion: opinion && { ...opinion, scorecards: opinion.scorecards.map(card) },
        review: review && {
            ...review,
            defects: review.defects.map(defect),
            waived: review.waived.map(defect),
        },
    }));
    return {
        ...report,
        skills,
        removed: report.removed.map(move),
        skipped: report.skipped.map(placed),
        findings: report.findings.map(finding),
        waived: report.waived.map(placed),
    };
}
/** One report for paths that lie in two repositories. */
function mergeReports(first, second) {
    if (first.rubrics.join() !== second.rubrics.join()) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('these paths lie in repositories that use different rubrics; give --rubric');
    }
    return {
        ...first,
        passed: first.passed && second.passed,
        skills: [...first.skills, ...second.skills],
        removed: [...first.removed, ...second.removed],
        skipped: [...first.skipped, ...second.skipped],
        listings: [...first.listings, ...second.listings],
        findings: [...first.findings, ...second.findings],
        waived: [...first.waived, ...second.waived],
        notes: [...first.notes, ...second.notes],
        warnings: first.warnings?.concat(second.warnings ?? []) ?? second.warnings,
        usage: addUsage(first.usage, second.usage),
    };
}
function addUsage(first, second) {
    if (!first || !second)
        return first ?? second;
    return {
        calls: first.calls + second.calls,
        cached: first.cached + second.cached,
        inputTokens: first.inputTokens + second.inputTokens,
        outputTokens: first.outputTokens + second.outputTokens,
    };
}
/** Whether the paths held nothing to review. */
function isEmpty({ skills, skipped, findings, waived }) {
    return [skills, skipped, findings, waived].every(({ length }) => length === 0);
}


/***/ }),

/***/ 43892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ withoutExcludesFor),
/* harmony export */   GL: () => (/* binding */ rootAbove),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   YD: () => (/* binding */ resolveArgument),
/* harmony export */   nM: () => (/* binding */ findAbove)
/* harmony export */ });
/* unused harmony export spelledAsOnDisk */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _analysis_manifests_formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1179);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24964);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _source_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8469);






function resolveArgument(path, cwd) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`"${path}" does not exist; give a SKILL.md, a folder of skills, or - for standard input`);
    }
    const absolute = spelledAsOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute).isDirectory()) {
        if (!(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(absolute)))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`"${path}" cannot be read; check its permissions`);
        return { folder: absolute, isOneSkill: false };
    }
    const folder = skillFolderOf(absolute);
    if (folder !== undefined)
        return { folder, isOneSkill: true };
    if ((0,_analysis_manifests_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestKindOf */ .DK)(absolute.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/')))
        return { folder: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(absolute), isOneSkill: false, isManifest: true };
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`"${path}" is not a SKILL.md or a file of a skill; to score it as one, pipe it to "score -"`);
}
/** On macOS and Windows a path can be typed in any case, and would make a second skill of the same folder. */
function spelledAsOnDisk(path) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
        return path;
    const [folder, typed] = [spelledAsOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)];
    const names = namesIn(folder);
    if (names.includes(typed))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, typed);
    const folded = (name) => name.normalize().toLowerCase();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, names.find((name) => folded(name) === folded(typed)) ?? typed);
}
/** The nearest folder, from `folder` up, that has an entry of this name. */
function findAbove(folder, name) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : findAbove((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), name);
}
/** Outside git, the working directory is the root; for paths beyond it, the folder above them. */
function rootAbove(targets, cwd) {
    const holdsAll = (root) => targets.every(({ folder }) => (0,_source_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(root, folder));
    if (holdsAll(cwd))
        return cwd;
    let root = targets[0]?.folder ?? cwd;
    while (!holdsAll(root) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(root) !== root)
        root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(root);
    // A skill at the root has no folder name to match, so a named skill is never made the root.
    return skillFilesIn(root).length > 0 ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(root) : root;
}
/** As in discovery: the nearest SKILL.md, or else the outermost one in the wrong case. */
function skillFolderOf(file) {
    let wrongCase;
    for (let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const names = skillFilesIn(folder);
        if (names.includes(_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF))
            return folder;
        if (names.length > 0)
            wrongCase = folder;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return wrongCase;
    }
}
function skillFilesIn(folder) {
    return namesIn(folder).filter(_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isSkillFile */ .C_);
}
function namesIn(folder) {
    return (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? [];
}
/** A test for whether a skill is among those named. The targets' folders are from the root. */
function namedBy(targets) {
    const skills = new Set(targets.filter((each) => each.isOneSkill).map(({ folder }) => folder));
    const folders = new Set(targets.filter((each) => !each.isOneSkill).map(({ folder }) => folder));
    return (path) => skills.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)) || [...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv)(path)].some((folder) => folders.has(folder));
}
/**
 * The configuration, changed so that a skill named on the command line is scored even if excluded.
 * So are the skills of a named folder, when the folder and all its skills are excluded.
 */
function withoutExcludesFor(targets, source, configuration) {
    const isSkipped = (path) => configuration.skipReason(path, source) !== undefined;
    const outOfScope = targets.filter(({ folder, isOneSkill }) => isOneSkill || (folder && isSkipped((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, _util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF))));
    if (outOfScope.length === 0)
        return configuration;
    const inScope = source.files.filter(({ path }) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isSkillFile */ .C_)(path) && !isSkipped(path));
    const foldersWithSkills = new Set(inScope.flatMap(({ path }) => [...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv)(path)]));
    const isAskedFor = namedBy(outOfScope.filter(({ folder, isOneSkill }) => isOneSkill || !foldersWithSkills.has(folder)));
    return {
        ...configuration,
        skipReason: (path, within) => isAskedFor(path) ? undefined : configuration.skipReason(path, within),
    };
}


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ wantsColour),
/* harmony export */   PZ: () => (/* binding */ writerFor),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   wz: () => (/* binding */ standardOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_terminal_writer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16902);


const EXIT = { passed: 0, failed: 1, couldNotRun: 2 };
function wantsColour({ env, stdout }) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb';
}
function writerFor(terminal) {
    return (0,_report_terminal_writer_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalWriter */ .A)(wantsColour(terminal), terminal.stdout.columns);
}
function standardOutput() {
    const { stdout } = process;
    // A reader that closes the pipe early, such as `head`, has all that it wants.
    stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            throw error;
    });
    if (stdout.isTTY)
        return stdout;
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(stdout.fd);
    if (!target.isFile() && !target.isCharacterDevice())
        return { write: (text) => new Promise((resolve) => stdout.write(text, resolve)) };
    // To a file, Node's stream would measure and copy a report of many megabytes before writing it.
    return {
        write(text) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(stdout.fd, text);
        },
    };
}


/***/ }),

/***/ 15107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ openWorkspaces),
/* harmony export */   Od: () => (/* binding */ configureAt),
/* harmony export */   Y5: () => (/* binding */ noSkillIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _analysis_manifests_formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1179);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34225);
/* harmony import */ var _config_configuration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54988);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54661);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24964);
/* harmony import */ var _source_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8469);
/* harmony import */ var _source_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55521);
/* harmony import */ var _util_decode_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49162);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43892);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70017);












async function openWorkspaces(paths, cwd, flags) {
    const targets = (paths.length > 0 ? paths : ['.']).map((path) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveArgument */ .YD)(path, cwd));
    const groups = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(targets, ({ folder }) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .findAbove */ .nM)(folder, '.git'));
    return Promise.all([...groups].map(async ([repository, group]) => {
        const root = repository ?? (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .rootAbove */ .GL)(group, cwd);
        const isRepository = repository !== undefined;
        const named = group.map((each) => ({ ...each, folder: (0,_source_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(root, each.folder) }));
        const configured = await configure(root, cwd, flags);
        const folders = outermostFolders(named);
        const filesInGit = isRepository ? (0,_source_git_js__WEBPACK_IMPORTED_MODULE_6__/* .listAllFiles */ .B3)(root) : [];
        // The rest of a repository is read too, since duplicates and overlaps are found against it.
        const neighbours = folders.includes('') ? [] : filesInGit.filter(isNeighbour);
        const source = (0,_source_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .folderSource */ .WG)(root, folders, neighbours, filesInGit);
        const configuration = flags.forceExclude
            ? configured
            : (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutExcludesFor */ .DA)(named, source, configured);
        return {
            root,
            isRepository,
            source,
            configuration,
            select: (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .namedBy */ .T)(named),
            namesManifest: named.some(({ isManifest }) => isManifest),
            displayPath: (path) => (0,_source_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)),
        };
    }));
}
function noSkillIn(paths) {
    const where = paths.join(', ') || 'this folder';
    return new _util_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`there is no SKILL.md in ${where}; give a skill or a folder of skills`);
}
/** The settings that apply in the working directory, for a command that is given no path. */
function configureAt(cwd, flags) {
    return configure((0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .findAbove */ .nM)(cwd, '.git') ?? cwd, cwd, flags);
}
/** Settings for a root. A path given in a flag starts at `cwd`, and any other at the root. */
function configure(root, cwd, flags) {
    const { config, overrides } = flags;
    const read = (path) => {
        const isConfig = path === config || _config_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONFIG_PATHS */ ._X.includes(path);
        const flag = isConfig ? config : overrides.rubric;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(flag === undefined ? root : cwd, path);
        const isThere = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
        return Promise.resolve(isThere ? (0,_util_decode_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : undefined);
    };
    return (0,_config_configuration_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfiguration */ .v)({ overrides, path: config, read });
}
/** A manifest is compared with the others, as a skill is. */
function isNeighbour(path) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isSkillFile */ .C_)(path) || (path.endsWith('.json') && (0,_analysis_manifests_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Yh)(path));
}
function outermostFolders(targets) {
    const folders = new Set(targets.map(({ folder }) => folder));
    return [...folders].filter((each) => ![...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .foldersAbove */ .Zv)(each)].some((above) => folders.has(above)));
}


/***/ }),

/***/ 53896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ createEnricher)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);


const FORK_NOTE = 'No model was asked, because this pull request comes from a fork. Set `model-forks: true` to allow it.';
/** Undefined when no model is set, and then nothing of the AI SDK is loaded. */
async function createEnricher(request) {
    const { settings } = request.configuration;
    const { agents, grader } = (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .scenarioModels */ .pu)(settings);
    if (settings.scenarios && agents.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('scenarios: there is no agent to run them; set model or scenario-models');
    const models = [settings.model ?? [], settings.scenarios ? [...agents, grader] : []].flat();
    if (models.length === 0)
        return undefined;
    if (request.isFork && !settings['model-forks']) {
        return {
            enrich: ({ result }) => Promise.resolve(result),
            finish: (report) => report.skills.length > 0 ? { ...report, notes: [...report.notes, FORK_NOTE] } : report,
        };
    }
    return (await Promise.all(/* import() */[__webpack_require__.e(624), __webpack_require__.e(208), __webpack_require__.e(651)]).then(__webpack_require__.bind(__webpack_require__, 53651))).openSession(request, models);
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"UU":"skill-scorecard","rE":"1.0.0"}');

/***/ })

};
