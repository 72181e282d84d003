import * as z from 'zod';
import { agentsConcerned, type LoadFault } from '../../analysis/agents.js';
import { lineFix } from '../../skill/edits.js';
import { PROBLEM_KINDS, type FrontmatterProblem } from '../../skill/frontmatter/types.js';
import type { Skill } from '../../skill/skill.js';
import { aboutAgents, forFault } from '../by-agent.js';
import { defineDetector, TOLERATED, UNREAD_FRONTMATTER } from '../detector.js';
import { byAgent } from '../options.js';
import { addFrontmatter } from './fixes.js';

const YAML_PROBLEMS = new Set(['syntax', 'not-a-map', 'duplicate']);
const UNQUOTED_COLON = /^[\w-]+: +[^\s"'>|].*: /;

export const frontmatterValid = defineDetector({
  id: 'frontmatter-valid',
  options: z.strictObject({
    kinds: z.array(z.enum(PROBLEM_KINDS)).default([...PROBLEM_KINDS]),
    byAgent,
  }),
  detect(skill, { kinds, byAgent }, context) {
    const { fields, problems } = skill.frontmatter;
    const own = problems.filter(({ kind }) => kinds.includes(kind));
    const isUnread = fields.size === 0 && problems.some(({ hidesFields }) => hidesFields);
    if (own.length === 0 && isUnread && kinds.includes('syntax') && !kinds.includes('missing'))
      return UNREAD_FRONTMATTER;
    const observations = own.flatMap((problem) => {
      const { kind, line, endLine, detail, key = '', repair } = problem;
      const observation = {
        message: detail,
        line,
        endLine,
        fix: kind === 'missing' ? (repair ?? addFrontmatter(skill)) : repair,
        identity: `${kind} ${key}`,
        values: { kind, key, line },
      };
      if (!byAgent) return observation;
      const concerned = agentsConcerned(faultOf(skill, problem), skill, context);
      return concerned.length > 0 ? aboutAgents(observation, concerned) : [];
    });
    return own.length > 0 && observations.length === 0 ? TOLERATED : observations;
  },
});

function faultOf({ lines }: Skill, { kind, line, endLine }: FrontmatterProblem): LoadFault {
  if (!YAML_PROBLEMS.has(kind)) return 'frontmatter-missing';
  const isOneLine = kind === 'syntax' && line === endLine;
  return isOneLine && UNQUOTED_COLON.test(lines[line - 1] ?? '') ? 'yaml-unquoted' : 'yaml-invalid';
}

export const fenceSpace = defineDetector({
  id: 'fence-space',
  detect(skill, _options, context) {
    if (!/^---[ \t]+$/.test(skill.lines[0] ?? '')) return [];
    const message = 'White space follows the opening `---`. Remove it.';
    const observation = {
      message,
      line: 1,
      identity: 'opening fence',
      fix: lineFix(1, '---', true),
    };
    return forFault('fence-space', observation, skill, context);
  },
});
