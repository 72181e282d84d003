import type { CodeBlock, Passage } from '../../../skill/markdown/outline.js';
import type { Skill } from '../../../skill/skill.js';
import { quote } from '../../../util/text.js';
import { firstLineOfCode } from '../../../analysis/commands.js';
import { lastStartingBy } from '../../../analysis/lines.js';
import { hasPhrase } from '../../../analysis/language/phrases.js';
import { bodyLanguage, findPhrases } from '../../../analysis/language/prose.js';
import { sentenceAround } from '../../../analysis/language/sentence.js';
import { uncertain, type CheckResult } from './check-result.js';

const DOCUMENT = /^(?:markdown|md|text|txt|plaintext)?$/;
const DATA = /^(?:jsonc?|ya?ml|xml|html|csv|toml)$/;
const SLOT = /\[[^\][\n]{3,120}\](?![(:])|<[^<>\n]{3,80}>|\{\{?[^{}\n]{2,80}\}/;
const OUTLINE = /^(?:#{2,6} \S|\|.{1,200}\||\*\*\S)/m;
const COMMAND = /^ {0,8}(?:\$ |[a-z][\w./-]{0,40} (?:-|[a-z][\w./-]{0,60}(?: |$)))|[├└│]/m;
const ONLY_A_SLOT = /^(?:\[[^\][]{3,200}\]|\{\{[^{}]{2,200}\}\})$/;
const TEMPLATE_FILE =
  /\btemplates?(?:\/[^/]{1,80})?\.(?:md|txt|html|json)$|_template\.(?:md|html)$/i;
const NEARBY = 4;

export function outputTemplate(skill: Skill): CheckResult {
  const { passages, codeBlocks } = skill.outline;
  const block = codeBlocks.find((each) =>
    isTemplate(skill, each, passages[lastStartingBy(passages, each.line)]),
  );
  const isSlot = ({ text, section }: Passage) => section.title !== '' && ONLY_A_SLOT.test(text);
  const line = block ? clearestLineOf(skill, block) : passages.find(isSlot)?.line;
  if (line !== undefined) return { note: 'It shows the output as a template.', line };
  const bundled = bundledTemplateLine(skill);
  if (bundled) return { note: 'It leads to a bundled template.', line: bundled };
  const [described] = findPhrases(skill, 'described-output');
  if (!described)
    return uncertain('No output template was found. If the form of the result matters, show it.');
  const message = `${quote(sentenceAround(described), 160)} describes the output in prose. Show it in a code block, with placeholders.`;
  return [{ message, line: described.line, evidence: described.text }];
}

/** Its first line with a placeholder, or else with a word. A template often opens with a bare bracket. */
function clearestLineOf(skill: Skill, block: CodeBlock): number {
  const lines = block.code.split('\n');
  const slot = lines.findIndex((text) => SLOT.test(text));
  const index = slot >= 0 ? slot : lines.findIndex((text) => /\p{L}/u.test(text));
  return firstLineOfCode(block) + Math.max(0, index);
}

function isTemplate(skill: Skill, block: CodeBlock, before: Passage | undefined): boolean {
  const { code, language = '', section, line } = block;
  const isDocument = DOCUMENT.test(language);
  if (!code.trim() || code.startsWith('http') || !(isDocument || DATA.test(language))) return false;
  if (isDocument && OUTLINE.test(code) && SLOT.test(code)) return true;
  if (language === '' && COMMAND.test(code)) return false;
  const lead = before && line - before.endLine <= NEARBY ? before.text.slice(-200) : '';
  return [section.title, lead].some((text) => hasPhrase(text, 'output-label', bodyLanguage(skill)));
}

function bundledTemplateLine({ files, lines }: Skill): number {
  const templates = files.filter(({ relativePath }) => TEMPLATE_FILE.test(relativePath));
  const names = templates.slice(0, 20).map(({ relativePath }) => relativePath);
  return lines.findIndex((text) => names.some((name) => text.includes(name))) + 1;
}
