import * as z from 'zod';
import { lineFix } from '../../skill/edits.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';

const TOOL = / tool\b| 工具|ツール/;
/** "the Bash tool", with the name plain, in code or in bold. */
const MENTION = /(?<![\w`*])((?:`|\*\*)?)([A-Za-z_]{2,40})\1(?= tool\b| 工具|ツール)/g;

/** Takes each tool with what other agents call it, and maps those other names to the tool. */
const ownNames = z.record(z.string(), z.array(z.string())).transform((tools) => {
  const entries = Object.entries(tools);
  return new Map(entries.flatMap(([tool, others]) => others.map((name) => [name, tool])));
});

export const toolNames = defineDetector({
  id: 'tool-names',
  options: z.strictObject({ agent: z.string(), tools: ownNames }),
  detect(skill, { agent, tools: own }) {
    const byName = new Map<string, Observation>();
    for (const { text, line: first, endLine } of skill.outline.passages) {
      if (!TOOL.test(text)) continue;
      for (let line = first; line <= endLine; line++) {
        const source = skill.lines[line - 1] ?? '';
        for (const { 0: written, 2: name = '', index } of source.matchAll(MENTION)) {
          const tool = own.get(name);
          if (!tool || byName.has(name)) continue;
          const fixed = `${source.slice(0, index)}\`${tool}\`${source.slice(index + written.length)}`;
          byName.set(name, {
            message: `${agent} has no tool called ${quote(name)}. Write ${quote(tool)}.`,
            line,
            evidence: written,
            fix: lineFix(line, fixed),
          });
        }
      }
    }
    return [...byName.values()];
  },
});
