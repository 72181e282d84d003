import { join } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../errors.js';
import { fixSkills } from '../fix.js';
import { relativePath } from '../source/folder.js';
import { plural } from '../text.js';
import { wantsColour } from './colour.js';
import { describeFixes, type ShownResult } from './fix/describe.js';
import { EXIT, type Invocation, type Terminal } from './terminal.js';
import { openWorkspaces } from './workspace.js';

interface FixFlags {
  unsafe?: boolean;
  dryRun?: boolean;
  rubric?: string;
  agents?: string;
  config?: string;
}

export function addFixCommand(program: Command, invocation: Invocation): void {
  program
    .command('fix')
    .description(
      'apply the fixes that keep the meaning, and check the result against the threshold',
    )
    .argument('[paths...]', 'SKILL.md files or folders (default: .)')
    .option('--unsafe', 'also apply the fixes that may change the meaning')
    .option('--dry-run', 'show the changes, and write nothing')
    .option('--rubric <rubric>', 'the id or YAML file of the rubric to follow')
    .option('--agents <agents>', 'the agents that the skills are for, comma-separated')
    .option('--config <file>', 'the config file (default: .github/skill-scorecard.yml)')
    .action(async (paths: string[], flags: FixFlags) => {
      invocation.exitCode = await fixPaths(paths, flags, invocation.terminal);
    });
}

async function fixPaths(paths: string[], flags: FixFlags, terminal: Terminal): Promise<number> {
  if (paths.includes('-'))
    throw new UsageError('fix edits files, so it cannot read standard input; give a path');
  const { unsafe, dryRun = false, config, rubric, agents } = flags;
  // The writer loads worker_threads, which no other command should wait for.
  const { refusalToWrite, save } = await import('./fix/save.js');
  const workspaces = await openWorkspaces(paths, terminal.cwd, {
    config,
    overrides: { rubric, agents },
  });
  const results: ShownResult[] = [];
  const failures: string[] = [];
  for (const { root, ...workspace } of workspaces) {
    const refusalFor = (path: string) => refusalToWrite(root, path);
    const result = await fixSkills({ ...workspace, unsafe, refusalFor });
    const show = (path: string) => relativePath(terminal.cwd, join(root, path));
    const files = result.files.filter((file) => {
      const failure = dryRun ? undefined : save(root, file);
      if (failure) failures.push(`${show(file.path)} (${failure})`);
      return !failure;
    });
    results.push({ ...result, files, show });
  }
  if (results.every(({ report }) => report.skills.length + report.skipped.length === 0)) {
    throw new UsageError(
      `there is no SKILL.md in ${paths.join(', ') || 'this folder'}; give a skill or a folder of skills`,
    );
  }
  const view = { dryRun, hasVerdict: failures.length === 0, colour: wantsColour(terminal) };
  terminal.stdout.write(describeFixes(results, view));
  const [failure, ...others] = failures;
  if (failure) {
    const more = others.length > 0 ? ` and ${plural(others.length, 'other file')}` : '';
    throw new Error(`could not write ${failure}${more}`);
  }
  return results.every(({ report }) => report.passed) ? EXIT.passed : EXIT.failed;
}
