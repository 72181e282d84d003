import type { Command } from 'commander';
import type { FixFlags } from './fix/run.js';
import type { Invocation } from './terminal.js';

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
      const { fixPaths } = await import('./fix/run.js');
      invocation.exitCode = await fixPaths(paths, flags, invocation.terminal);
    });
}
