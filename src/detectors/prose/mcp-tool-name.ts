import { oncePer } from '../../util/collections.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';
import { hasPhrase } from '../../analysis/language/phrases.js';

/** Neither `Server:tool` nor `mcp__server__tool`. */
const BARE_TOOL = /^(?!mcp_)[a-z]{2,20}(?:_[a-z]{1,20}){1,5}$/;

const speaksOfTool = oncePer(
  ({ text, section }: Passage) =>
    (text.includes('MCP') || section.title.includes('MCP')) && hasPhrase(text, 'tool-call'),
);

export const mcpToolName = defineDetector({
  id: 'mcp-tool-name',
  detect({ body, outline }) {
    if (!body.includes('MCP')) return notApplicable('The skill names no MCP server.');
    const byTool = new Map<string, Observation>();
    for (const { value: tool, line, passage } of outline.inlineCodes) {
      if (byTool.has(tool) || !BARE_TOOL.test(tool) || !speaksOfTool(passage)) continue;
      const message = `\`${tool}\` lacks its server's prefix. Write \`Server:${tool}\`, with the server's name.`;
      byTool.set(tool, { message, line, evidence: tool, values: { tool } });
    }
    return [...byTool.values()];
  },
});
