import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import { defineDetector, TOLERATED } from '../detector.js';
import { agentsConcerned } from '../../analysis/agents.js';
import { bodyLinesWith, splitAtCode, type BodyLine } from '../../analysis/body-lines.js';
import { toolsOf } from '../../analysis/capabilities/declared.js';
import { aboutAgents } from '../by-agent.js';

// Both start at the `!`, which is rare and so is found fast.
const INLINE = /!(?<!\S!)`([^`\n]{1,300})`/;
const FENCED = /!(?<=^[ \t]{0,20}```!)[ \t]*$/m;
const EITHER = new RegExp(`${INLINE.source}|${FENCED.source}`, 'm');
/** Fences that show how to write something, unlike those that may frame a command's output. */
const SAMPLES = new Set(['markdown', 'md', 'mdx', 'yaml', 'yml']);

export const loadCommand = defineDetector({
  id: 'load-command',
  detect(skill, _options, context) {
    const concerned = agentsConcerned('load-command', skill, context);
    if (concerned.length === 0) return TOLERATED;
    const lines = bodyLinesWith(skill, EITHER);
    const usesThem = lines.some(isIntended);
    return lines.flatMap((each) => {
      const { line, text, block } = each;
      const command = INLINE.exec(text)?.[1];
      const framesOutput = block && !SAMPLES.has(block.language ?? '');
      if (isIntended(each) || (framesOutput && (usesThem || isApproved(skill, command)))) return [];
      const what = command === undefined ? 'The block that starts here' : quote(command, 60);
      const message = `${what} is marked as a shell command, although it stands inside ${block ? 'a code block' : 'inline code'}. Move the example to a bundled file, or part the \`!\` from the backtick.`;
      return aboutAgents({ message, line, values: { command: what } }, concerned);
    });
  },
});

/** In running text, or as a fence of its own, the syntax is plainly meant. */
function isIntended({ line, text, block }: BodyLine): boolean {
  if (block) return block.language === '!' && block.line === line;
  return splitAtCode(text).some((part, index) => index % 2 === 0 && /(?:^|\s)!$/.test(part));
}

function isApproved(skill: Skill, command = ''): boolean {
  const [program] = command.trim().split(/\s/, 1);
  if (!program) return false;
  return toolsOf(skill).some(
    ({ value }) => ['Bash', 'Bash(*)'].includes(value) || value.startsWith(`Bash(${program}`),
  );
}
