import type { Command } from 'commander';
import type { Invocation } from './terminal.js';

export function addExplainCommand(program: Command, { terminal }: Invocation): void {
  program
    .command('explain')
    .description('show why a rule exists, how it is decided, and examples')
    .argument('<rule>', "a rule's id, as in a finding")
    .option('--rubric <rubrics>', 'look only in these ids or YAML files, comma-separated')
    .action(async (given: string, { rubric }: { rubric?: string }) => {
      const { explain } = await import('./explain/run.js');
      await explain(given, terminal, rubric);
    });
}
