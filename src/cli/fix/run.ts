import { UsageError } from '../../util/errors.js';
import { fixSkills } from '../../review/fix.js';
import { plural } from '../../util/text.js';
import { isEmpty } from '../reports.js';
import { describeFixes, type ShownResult } from './describe.js';
import { refusalToWrite, save } from './save.js';
import { EXIT, wantsColour, type Terminal } from '../terminal.js';
import { noSkillIn, openWorkspaces } from '../workspace.js';

export interface FixFlags {
  unsafe?: boolean;
  dryRun?: boolean;
  rubric?: string;
  agents?: string;
  config?: string;
}

export async function fixPaths(
  paths: string[],
  flags: FixFlags,
  terminal: Terminal,
): Promise<number> {
  if (paths.includes('-'))
    throw new UsageError('fix edits files, so it cannot read standard input; give a path');
  const { unsafe, dryRun = false, config, rubric, agents } = flags;
  const overrides = { rubric, agents };
  const workspaces = await openWorkspaces(paths, terminal.cwd, { config, overrides });
  const results: ShownResult[] = [];
  const failures: string[] = [];
  for (const { root, displayPath, ...workspace } of workspaces) {
    const refusalFor = (path: string) => refusalToWrite(root, path);
    const result = await fixSkills({ ...workspace, unsafe, refusalFor });

    const files = result.files.filter((file) => {
      const failure = dryRun ? undefined : save(root, file);
      if (failure) failures.push(`${displayPath(file.path)} (${failure})`);
      return !failure;
    });
    results.push({ ...result, files, displayPath });
  }
  const isNothing = results.every(({ report, files }) => files.length === 0 && isEmpty(report));
  if (isNothing && !workspaces.some(({ namesManifest }) => namesManifest)) throw noSkillIn(paths);

  const view = { dryRun, hasVerdict: failures.length === 0, colour: wantsColour(terminal) };
  terminal.stdout.write(describeFixes(results, view));
  const [failure, ...others] = failures;
  if (failure) {
    const more = others.length > 0 ? ` and ${plural(others.length, 'other file')}` : '';
    throw new Error(`could not write ${failure}${more}`);
  }
  return results.every(({ report }) => report.passed) ? EXIT.passed : EXIT.failed;
}
