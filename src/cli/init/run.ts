import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_CONFIG_PATH, DEFAULT_CONFIG_PATHS } from '../../config/settings.js';
import { joinParagraphs } from '../../report/terminal/writer.js';
import { review } from '../../review/review.js';
import { relativePath } from '../../source/folder.js';
import { readText } from '../../source/source.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { listOf } from '../../util/text.js';
import { progressOn } from '../progress.js';
import { withPathsFromCwd } from '../reports.js';
import { findAbove } from '../targets.js';
import { writerFor, type Terminal } from '../terminal.js';
import { openWorkspaces, type Workspace } from '../workspace.js';
import { auditParagraphs, nextSteps } from './describe.js';
import { agentsIn, findOwner, isAccountName, workflowIn } from './survey.js';
import { configText, OWNER_PLACEHOLDER, workflowText } from './templates.js';

export interface InitFlags {
  owner?: string;
}

/** The second is for a repository that has the first already, for something else. */
const WORKFLOW_PATHS = ['.github/workflows/skills.yml', '.github/workflows/skill-scorecard.yml'];

/** What became of one of the two files. */
interface SetUpFile {
  path: string;
  isWritten: boolean;
  /** What else a reader should know of it. */
  detail: string;
}

/** Writes the workflow and the config file where they are missing, and audits the repository. */
export async function init(flags: InitFlags, terminal: Terminal): Promise<void> {
  if (flags.owner !== undefined && !isAccountName(flags.owner))
    throw new UsageError(`--owner: "${flags.owner}" is not a GitHub account; give the name alone`);
  const root = findAbove(terminal.cwd, '.git');
  if (root === undefined)
    throw new UsageError(
      `${terminal.cwd} is not in a git repository; run init in the one that has the skills`,
    );
  const open = async () => (await openWorkspaces([root], root, { overrides: {} }))[0] as Workspace;
  const displayPath = (path: string) => relativePath(terminal.cwd, join(root, path));
  const writer = writerFor(terminal);

  const found = await open();
  const workflow = await setUpWorkflow(found, flags.owner);
  const files = [workflow, setUpConfig(found)];
  const lines = files.flatMap(({ path, isWritten, detail }) =>
    writer.wrap(0, `${isWritten ? 'Wrote' : 'Kept'} ${displayPath(path)}${detail}.`),
  );
  terminal.stdout.write(`${joinParagraphs([lines])}\n`);

  // Opened again, so that the audit is under the settings just written.
  const workspace = await open();
  const progress = progressOn(terminal, 'Scoring');
  const audit = await review({ ...workspace, onProgress: progress.update }).finally(progress.clear);
  const report = withPathsFromCwd(audit, root, terminal.cwd);
  const steps = nextSteps(writer, report, {
    written: files.filter(({ isWritten }) => isWritten).map(({ path }) => displayPath(path)),
    withoutOwner: workflow.owner === OWNER_PLACEHOLDER ? displayPath(workflow.path) : undefined,
    statusName: workspace.configuration.settings['status-name'],
    root: displayPath(''),
  });
  const { rubrics } = workspace.configuration;
  terminal.stdout.write(
    joinParagraphs([...auditParagraphs(writer, report, rubrics, workflow.gate), steps]),
  );
}

/** `gate` is the one that pull requests get. */
async function setUpWorkflow(
  { root, source, configuration }: Workspace,
  given: string | undefined,
) {
  const existing = await workflowIn(source);
  if (existing) {
    const text = await readText(source, existing.path);
    const gate = /^ +gate:[ "']*(\w+)/m.exec(text ?? '')?.[1] ?? configuration.settings.gate;
    return { ...existing, isWritten: false, detail: ', which runs the action already', gate };
  }
  const path = WORKFLOW_PATHS.find((each) => !isTaken(root, each));
  if (path === undefined)
    throw new UsageError(
      `${listOf(WORKFLOW_PATHS)} are both there, and neither runs the action; rename one`,
    );
  const owner = given ?? (await findOwner(source)) ?? OWNER_PLACEHOLDER;
  // An input would override the gate that a config file has chosen.
  const configs = await Promise.all(DEFAULT_CONFIG_PATHS.map((each) => readText(source, each)));
  const hasGate = configs.some((text = '') => /^["']?gate["']?\s*:/m.test(text));
  create(root, path, workflowText(owner, !hasGate));
  const detail =
    owner === OWNER_PLACEHOLDER
      ? ', but could not find the account that hosts the action'
      : `, which runs ${owner}/skill-scorecard@v1`;
  const gate = hasGate ? configuration.settings.gate : 'regressions';
  return { path, owner, isWritten: true, detail, gate };
}

function setUpConfig(workspace: Workspace): SetUpFile {
  const existing = DEFAULT_CONFIG_PATHS.find((path) => isTaken(workspace.root, path));
  if (existing) return { path: existing, isWritten: false, detail: ', which was there already' };
  const agents = agentsIn(workspace);
  create(workspace.root, DEFAULT_CONFIG_PATH, configText(agents.map(({ id }) => id)));
  const detail =
    agents.length > 0
      ? `, for ${listOf(agents.map(({ id, sign }) => `${id} (${sign})`))}`
      : ". No agent's folder or manifest was found, so the skills are checked for any agent";
  return { path: DEFAULT_CONFIG_PATH, isWritten: true, detail };
}

/** A link that leads nowhere takes the name too. */
function isTaken(root: string, path: string): boolean {
  return lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
}

function create(root: string, path: string, text: string): void {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  } catch (error) {
    throw new Error(`could not write ${path}: ${messageOf(error)}`, { cause: error });
  }
}
