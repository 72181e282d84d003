import { groupBy, oncePer } from '../util/collections.js';
import { folderOf, isSkillFile, nameOf } from '../util/paths.js';
import type { Report } from './report.js';
import { gatingFindings } from './queries.js';
import { review } from './review.js';
import type { Finding } from '../rubric/scorecard.js';
import { exactUtf8 } from '../util/decode.js';
import { applyEdits, withoutOverlaps, type Fix } from '../skill/edits.js';
import type { Source } from '../source/source.js';
import type { Configuration } from '../config/configuration.js';
import type { ReviewRequest } from './request.js';

interface FixRequest extends Pick<ReviewRequest, 'source' | 'configuration' | 'select'> {
  /** Also apply the fixes that may change the meaning. */
  unsafe?: boolean;
  /** Why a file must be left alone, if it must. */
  refusalFor?: (path: string) => string | undefined;
}

export interface AppliedFix extends Fix {
  rule: string;
  /** The lines that it replaced, without their endings. */
  replaced: string[];
}

export interface FixedFile {
  path: string;
  before: string;
  after: string;
  /** In the order made. The lines of each are those of the file as earlier rounds left it. */
  applied: AppliedFix[];
}

export interface FixResult {
  files: FixedFile[];
  /** Why each file that has a fix was left alone, by path. */
  refused: Map<string, string>;
  /** The skills as they are with the fixes made. */
  report: Report;
}

interface Edits extends Pick<FixResult, 'refused'> {
  files: Map<string, FixedFile>;
  /** The files that this round has edited, whose lines are no longer those of its findings. */
  editedNow: Set<string>;
}

/** One fix can make way for another, and a rule lists only so many findings at a time. */
const MOST_ROUNDS = 200;

/** Works out the fixed files, until there is nothing left to fix. It writes nothing. */
export async function fixSkills(request: FixRequest): Promise<FixResult> {
  const { source, configuration, select = () => true } = request;
  const files = new Map<string, FixedFile>();
  const refused = new Map<string, string>();
  // Rubrics contradict each other, so only the one that gates is followed.
  const gating: Configuration = { ...configuration, rubrics: [configuration.rubrics[0]] };
  let pending: Set<string> | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const only = pending;
    const report = await review({
      source: withFiles(source, files),
      configuration: gating,
      select: only ? (path) => only.has(path) : select,
    });
    const changed = new Set<string>();
    const edits = { files, refused, editedNow: new Set<string>() };
    for (const skill of report.skills) {
      if (await applyFixes(gatingFindings(skill), request, edits, skill.path))
        changed.add(skill.path);
    }
    for (const [path, findings] of groupBy(report.findings, (finding) => finding.path)) {
      if (await applyFixes(findings, request, edits)) changed.add(path);
    }
    if (changed.size === 0 && !only) return { files: [...files.values()], refused, report };
    // The last round takes in every skill again, since a fix can change what its neighbours get.
    pending = changed.size > 0 ? changed : undefined;
  }
  throw new Error(`the fixes did not settle in ${MOST_ROUNDS} rounds, so nothing was changed`);
}

async function applyFixes(
  found: readonly Finding[],
  { source, unsafe, refusalFor }: FixRequest,
  { files, refused, editedNow }: Edits,
  skillPath?: string,
): Promise<boolean> {
  const wanted = found.filter(({ fix }) => fix && (fix.safe || unsafe));
  let hasChanged = false;
  for (const [path, findings] of groupBy(wanted, (finding) => finding.path)) {
    // Two skills may share a file. The second has its turn in the next round.
    if (editedNow.has(path)) {
      hasChanged = true;
      continue;
    }
    const file = files.get(path) ?? refusalFor?.(path) ?? (await open(source, path));
    if (typeof file === 'string') {
      refused.set(path, file);
      continue;
    }
    const fixed = withFixes(file, findings, path === skillPath);
    if (fixed.after === file.after) continue;
    files.set(path, fixed);
    editedNow.add(path);
    hasChanged = true;
  }
  return hasChanged;
}

/** The file, or why it cannot be edited without harming its other bytes. */
async function open(source: Source, path: string): Promise<FixedFile | string> {
  const shared = sharedSkillFiles(source).get(path);
  if (shared) return `${shared} is the SKILL.md of several skills, and a fix may suit only one`;
  const text = exactUtf8((await source.read([path])).get(path) ?? new Uint8Array());
  if (text === undefined) return 'it is not valid UTF-8';
  return { path, before: text, after: text, applied: [] };
}

/** The SKILL.md links that lead to one file from folders of different names, with that file. */
const sharedSkillFiles = oncePer(({ files }: Source) => {
  const links = files.filter(({ path, target }) => target && isSkillFile(path));
  const shared = [...groupBy(links, ({ target }) => target).values()].filter(
    (group) => new Set(group.map(({ path }) => nameOf(folderOf(path)))).size > 1,
  );
  return new Map(shared.flat().map(({ path, target }) => [path, target]));
});

function withFixes(file: FixedFile, findings: readonly Finding[], isMainFile: boolean): FixedFile {
  const fixes = withoutOverlaps(findings.flatMap(({ rule, fix }) => (fix ? { ...fix, rule } : [])));
  // In a bundled file a byte order mark is no fault, and PowerShell needs it.
  const mark = !isMainFile && file.after.startsWith('\uFEFF') ? '\uFEFF' : '';
  const text = file.after.slice(mark.length);
  const lines = text.split(/\r\n?|\n/);
  const applied = fixes
    .map((fix) => ({ ...fix, replaced: lines.slice(fix.line - 1, fix.endLine) }))
    .sort((left, right) => left.line - right.line);
  return { ...file, after: mark + applyEdits(text, fixes), applied: file.applied.concat(applied) };
}

function withFiles(source: Source, files: ReadonlyMap<string, FixedFile>): Source {
  const contents = new Map([...files].map(([path, { after }]) => [path, Buffer.from(after)]));
  return {
    ...source,
    files: source.files.map((file) => ({
      ...file,
      size: contents.get(file.path)?.length ?? file.size,
    })),

    read: async (paths) =>
      new Map(
        [...(await source.read(paths))].map(([path, bytes]) => [path, contents.get(path) ?? bytes]),
      ),
  };
}
