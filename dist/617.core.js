export const id = 617;
export const ids = [617];
export const modules = {

/***/ 82617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/report/terminal/writer.ts + 1 modules
var terminal_writer = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/review/review.ts + 28 modules
var review = __webpack_require__(61127);
// EXTERNAL MODULE: ./src/source/folder.ts
var folder = __webpack_require__(8469);
// EXTERNAL MODULE: ./src/source/source.ts
var source_source = __webpack_require__(44396);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/reports.ts
var reports = __webpack_require__(69533);
// EXTERNAL MODULE: ./src/cli/targets.ts
var targets = __webpack_require__(43892);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(15107);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/review/queries.ts
var queries = __webpack_require__(48160);
;// CONCATENATED MODULE: ./src/cli/init/templates.ts
const OWNER_PLACEHOLDER = 'OWNER';
/** The workflow of examples/workflows/pull-request.yml. `setsGate` is false when the config does. */
function workflowText(owner, setsGate) {
    const gate = `        with:
          gate: regressions # new skills must reach the threshold; old ones must not get worse
`;
    return `# Reviews the skills in every pull request, and gates the merge queue.
# There is no \`paths:\` filter: a required check that never starts blocks the merge.
name: Skills

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, labeled, unlabeled]
  merge_group:

permissions: {}

# Runs take turns. Cancelling one, as a new label would, can leave "cancelled" as the required result.
concurrency:
  group: skills-\${{ github.event.pull_request.number || github.sha }}

jobs:
  review:
    # Not the name of the status, or requiring one would require both.
    name: Review skills
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      pull-requests: write # to comment
      statuses: write # to set the status
    steps:
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: ${owner}/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
${setsGate ? gate : ''}`;
}
function configText(agents) {
    return `# Settings for skill-scorecard. Every key is optional.

# The agents that the skills are for. What one of them would refuse is an error.
${agents.length > 0 ? `agents: [${agents.join(', ')}]` : '# agents: [claude-code, codex]'}

# threshold: B # the lowest passing grade; C by default
# exclude: [vendor] # skills to skip
# version-bump: true # a changed skill's version, or its plugin's, must rise
# index: README.md # this file must name every skill, and none that is gone

# Findings that you accept. "skill-scorecard score" prints the line to paste here.
waivers:
`;
}

;// CONCATENATED MODULE: ./src/cli/init/describe.ts




const MOST_LISTED = 5;
const LONGEST_REASON = 200;
/** What each gate does about the faults that are there today. */
const GATE_EFFECTS = {
    regressions: 'You need not mend these first. The gate is `regressions`, so a pull request passes if it leaves them no worse, and is blocked by a new error or a new skill below the threshold.',
    threshold: 'A pull request that touches one of these is blocked until it is mended.',
    off: 'These block nothing, since the gate is `off`.',
};
/** The grades, and what fails today. */
function auditParagraphs(writer, report, rubrics, gate) {
    const { skills, skipped, findings, threshold } = report;
    const scored = skills.length > 0
        ? `Scored ${(0,util_text/* plural */.LS)(skills.length, 'skill')}. ${(0,phrases/* describeGrades */.Ci)(report, rubrics)}`
        : 'Found no SKILL.md to score.';
    const opening = writer.wrap(0, scored, 'bold');
    if (skipped[0]) {
        const { path, reason } = skipped[0];
        const sentence = `Skipped ${(0,util_text/* formatNumber */.ZV)(skipped.length)}, such as ${path}: ${reason}.`;
        opening.push(...writer.wrap(0, sentence, 'dim'));
    }
    const failing = (0,queries/* worstFirst */.md)(skills.filter(({ passed }) => !passed));
    const errors = (0,queries/* ofSeverity */.Z3)(findings, 'error');
    if (failing.length + errors.length === 0)
        return [opening, writer.wrap(0, 'Nothing would block today.', 'green')];
    const counts = [
        ...(failing.length > 0 ? [(0,util_text/* plural */.LS)(failing.length, 'skill')] : []),
        ...(errors.length > 0 ? [`${(0,util_text/* plural */.LS)(errors.length, 'error')} outside the skills`] : []),
    ];
    const title = `Would block today, at a threshold of ${threshold}: ${(0,util_text/* listOf */.c3)(counts)}`;
    const ofErrors = errors.map((error) => ({ title: (0,phrases/* locationOf */.hD)(error), reason: error.message }));
    const ofSkills = failing.map((skill) => ({
        title: `${skill.path}  ${(0,phrases/* gradeAndPoints */.Yq)(skill.scorecards[0])}`,
        reason: reasonOf(skill),
    }));
    return [
        opening,
        [...writer.wrap(0, title, 'red'), ...firstFew(writer, ofErrors), ...firstFew(writer, ofSkills)],
        writer.wrap(0, GATE_EFFECTS[gate] ?? ''),
    ];
}
function nextSteps(writer, report, setUp) {
    const { written, withoutOwner, statusName, root } = setUp;
    const findings = (0,queries/* allFindings */.c4)(report);
    const safe = findings.filter(({ fix }) => fix?.safe).length;
    const command = (name) => `\`${['skill-scorecard', name, root].join(' ').trim()}\``;
    const steps = [
        withoutOwner &&
            `In ${withoutOwner}, replace ${OWNER_PLACEHOLDER} with the GitHub account that hosts skill-scorecard. The workflow cannot run until then.`,
        safe > 0 && `Run ${command('fix')} to apply ${(0,util_text/* plural */.LS)(safe, 'safe fix', 'safe fixes')}.`,
        findings.length > 0 &&
            `Run ${command('score')} to read ${(0,util_text/* plural */.LS)(findings.length, 'finding')}, or give it one skill's folder.`,
        written.length > 0 &&
            `Commit ${(0,util_text/* listOf */.c3)(written)}. The settings apply to pull requests once they are merged.`,
        `To block merges, require the status \`${statusName}\` in the branch's rules on GitHub.`,
    ].filter((step) => typeof step === 'string');
    return [
        writer.paint('bold', 'Next:'),
        ...steps.flatMap((step, index) => writer.wrap(2, `${index + 1}. ${step}`)),
    ];
}
/** Its first error, or else what would gain most. */
function reasonOf(skill) {
    const [error] = (0,queries/* ofSeverity */.Z3)((0,queries/* gatingFindings */.dh)(skill), 'error');
    const [step] = (0,phrases/* stepsOf */.B_)(skill.scorecards[0]);
    return error?.message ?? (step ? `To gain most: ${(0,phrases/* titleOf */.Gg)(step)}` : skill.failures.join(', '));
}
function firstFew(writer, items) {
    const more = items.length - MOST_LISTED;
    return [
        ...items
            .slice(0, MOST_LISTED)
            .flatMap(({ title, reason }) => [
            `  ${writer.paint('plain', title)}`,
            ...writer.wrap(4, (0,util_text/* truncate */.xv)(reason, LONGEST_REASON), 'dim'),
        ]),
        ...(more > 0 ? writer.wrap(2, `… and ${(0,util_text/* formatNumber */.ZV)(more)} more`, 'dim') : []),
    ];
}

// EXTERNAL MODULE: ./src/analysis/manifests/formats.ts
var formats = __webpack_require__(1179);
// EXTERNAL MODULE: ./src/source/git.ts
var git = __webpack_require__(55521);
// EXTERNAL MODULE: ./src/rules.ts
var rules = __webpack_require__(79244);
;// CONCATENATED MODULE: ./src/cli/init/survey.ts






const ACCOUNT = String.raw `\w[\w-]{0,38}`;
const IN_ADDRESS = new RegExp(String.raw `github(?:\.com[/:]|:)(${ACCOUNT})/skill-scorecard(?![\w-])`);
const IN_WORKFLOW = new RegExp(String.raw `^[ \t-]*uses:[ \t"']*(${ACCOUNT})/skill-scorecard@`, 'm');
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** The files in which a repository says where it gets this tool. */
const NAMING_THE_TOOL = ['.pre-commit-config.yaml', 'package.json'];
function isAccountName(text) {
    return new RegExp(`^${ACCOUNT}$`).test(text);
}
/** The agents whose folders or manifests the repository has, outside its fixtures. */
function agentsIn({ source, configuration }) {
    const paths = [...source.files.map(({ path }) => path), ...(source.folderLinks?.keys() ?? [])];
    return Object.entries((0,formats/* manifestFormats */.uq)().agentPaths).flatMap(([id, signs]) => {
        const sign = signs.find((each) => paths.some((path) => `/${path}/`.includes(`/${each}/`) && !configuration.isExcluded(path, source)));
        return sign === undefined ? [] : { id, sign };
    });
}
/** A workflow that already runs the action, and the account that it takes it from. */
async function workflowIn(source) {
    for (const { path } of source.files.filter((file) => WORKFLOW_FILE.test(file.path))) {
        const owner = IN_WORKFLOW.exec((await (0,source_source/* readText */.yR)(source, path)) ?? '')?.[1];
        if (owner)
            return { path, owner };
    }
    return undefined;
}
/** The account that hosts the action: by the repository's own files, or by this copy's origin. */
async function findOwner(source) {
    const texts = await Promise.all(NAMING_THE_TOOL.map((path) => (0,source_source/* readText */.yR)(source, path)));
    // Installed inside another repository, this copy must not take that one's origin for its own.
    const origin = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(rules/* packageFolder */.n4, '.git')) ? (0,git/* originOf */.yv)(rules/* packageFolder */.n4) : undefined;
    return [...texts, origin].map((text = '') => IN_ADDRESS.exec(text)?.[1]).find(Boolean);
}

;// CONCATENATED MODULE: ./src/cli/init/run.ts

















/** The second is for a repository that has the first already, for something else. */
const WORKFLOW_PATHS = ['.github/workflows/skills.yml', '.github/workflows/skill-scorecard.yml'];
/** Writes the workflow and the config file where they are missing, and audits the repository. */
async function init(flags, terminal) {
    if (flags.owner !== undefined && !isAccountName(flags.owner))
        throw new errors/* UsageError */.eb(`--owner: "${flags.owner}" is not a GitHub account; give the name alone`);
    const root = (0,targets/* findAbove */.nM)(terminal.cwd, '.git');
    if (root === undefined)
        throw new errors/* UsageError */.eb(`${terminal.cwd} is not in a git repository; run init in the one that has the skills`);
    const open = async () => (await (0,cli_workspace/* openWorkspaces */.$c)([root], root, { overrides: {} }))[0];
    const displayPath = (path) => (0,folder/* relativePath */.iZ)(terminal.cwd, (0,external_node_path_.join)(root, path));
    const writer = (0,cli_terminal/* writerFor */.PZ)(terminal);
    const found = await open();
    const workflow = await setUpWorkflow(found, flags.owner);
    const files = [workflow, setUpConfig(found)];
    const lines = files.flatMap(({ path, isWritten, detail }) => writer.wrap(0, `${isWritten ? 'Wrote' : 'Kept'} ${displayPath(path)}${detail}.`));
    terminal.stdout.write(`${(0,terminal_writer/* joinParagraphs */.m)([lines])}\n`);
    // Opened again, so that the audit is under the settings just written.
    const workspace = await open();
    const progress = (0,cli_progress/* progressOn */.z)(terminal, 'Scoring');
    const audit = await (0,review/* review */.N)({ ...workspace, onProgress: progress.update }).finally(progress.clear);
    const report = (0,reports/* withPathsFromCwd */.XE)(audit, root, terminal.cwd);
    const steps = nextSteps(writer, report, {
        written: files.filter(({ isWritten }) => isWritten).map(({ path }) => displayPath(path)),
        withoutOwner: workflow.owner === OWNER_PLACEHOLDER ? displayPath(workflow.path) : undefined,
        statusName: workspace.configuration.settings['status-name'],
        root: displayPath(''),
    });
    const { rubrics } = workspace.configuration;
    terminal.stdout.write((0,terminal_writer/* joinParagraphs */.m)([...auditParagraphs(writer, report, rubrics, workflow.gate), steps]));
}
/** `gate` is the one that pull requests get. */
async function setUpWorkflow({ root, source, configuration }, given) {
    const existing = await workflowIn(source);
    if (existing) {
        const text = await (0,source_source/* readText */.yR)(source, existing.path);
        const gate = /^ +gate:[ "']*(\w+)/m.exec(text ?? '')?.[1] ?? configuration.settings.gate;
        return { ...existing, isWritten: false, detail: ', which runs the action already', gate };
    }
    const path = WORKFLOW_PATHS.find((each) => !isTaken(root, each));
    if (path === undefined)
        throw new errors/* UsageError */.eb(`${(0,util_text/* listOf */.c3)(WORKFLOW_PATHS)} are both there, and neither runs the action; rename one`);
    const owner = given ?? (await findOwner(source)) ?? OWNER_PLACEHOLDER;
    // An input would override the gate that a config file has chosen.
    const configs = await Promise.all(settings/* DEFAULT_CONFIG_PATHS */._X.map((each) => (0,source_source/* readText */.yR)(source, each)));
    const hasGate = configs.some((text = '') => /^["']?gate["']?\s*:/m.test(text));
    create(root, path, workflowText(owner, !hasGate));
    const detail = owner === OWNER_PLACEHOLDER
        ? ', but could not find the account that hosts the action'
        : `, which runs ${owner}/skill-scorecard@v1`;
    const gate = hasGate ? configuration.settings.gate : 'regressions';
    return { path, owner, isWritten: true, detail, gate };
}
function setUpConfig(workspace) {
    const existing = settings/* DEFAULT_CONFIG_PATHS */._X.find((path) => isTaken(workspace.root, path));
    if (existing)
        return { path: existing, isWritten: false, detail: ', which was there already' };
    const agents = agentsIn(workspace);
    create(workspace.root, settings/* DEFAULT_CONFIG_PATH */.Bi, configText(agents.map(({ id }) => id)));
    const detail = agents.length > 0
        ? `, for ${(0,util_text/* listOf */.c3)(agents.map(({ id, sign }) => `${id} (${sign})`))}`
        : ". No agent's folder or manifest was found, so the skills are checked for any agent";
    return { path: settings/* DEFAULT_CONFIG_PATH */.Bi, isWritten: true, detail };
}
/** A link that leads nowhere takes the name too. */
function isTaken(root, path) {
    return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false }) !== undefined;
}
function create(root, path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
    }
    catch (error) {
        throw new Error(`could not write ${path}: ${(0,errors/* messageOf */.bD)(error)}`, { cause: error });
    }
}


/***/ })

};
