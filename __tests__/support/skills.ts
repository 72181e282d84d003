import { posix } from 'node:path';
import { loadConfiguration } from '../../src/config/configuration.js';
import { formatReport } from '../../src/report/formats.js';
import { review } from '../../src/review/review.js';
import { readDocument } from '../../src/skill/document.js';
import { buildSkill } from '../../src/skill/skill.js';
import { memorySource } from '../../src/source/tree.js';

const NAME = 'invoice-totals';
const DESCRIPTION =
  'Totals the line items of supplier invoices in CSV exports. Use when the user asks to add up, reconcile or check an invoice.';
const BODY = `# Invoice totals

1. Read the export with \`csvcut -c item,net,vat invoice.csv\`.
2. Add the \`net\` and \`vat\` columns separately, rounding to 2 decimals at the end.
3. Check that the sum equals the \`total\` row, and report any difference over 0.01.

If \`csvcut\` fails with a decoding error, rerun it with \`-e cp1252\`.
Never edit the export, because the ledger keeps its checksum.

Example: net 10.00 and VAT 2.10 give a total of 12.10.
`;

export const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

/** Text, or the parts that rules/examples allows in its place. */
function expand(text) {
  if (!Array.isArray(text)) return text;
  const repeated = ({ repeat, times }) =>
    Array.from({ length: times }, (_, index) => repeat.replaceAll('{n}', index + 1)).join('');
  return text.map((part) => (typeof part === 'string' ? part : repeated(part))).join('');
}

/** A sound SKILL.md, with the given parts replaced. */
export function skillText({
  name = NAME,
  description = DESCRIPTION,
  frontmatter,
  body = BODY,
} = {}) {
  const more = frontmatter ? `${frontmatter.trimEnd()}\n` : '';
  return `---\nname: ${name}\ndescription: ${expand(description)}\n${more}---\n\n${expand(body)}`;
}

/** A skill that is only a SKILL.md with this text, parsed and not scored. */
export const parsedSkill = (text) => buildSkill(readDocument('SKILL.md', Buffer.from(text)));

/** An example with one file in scripts/. */
export const script = (name, ...lines) => ({
  files: { [`scripts/${name}`]: `${lines.join('\n')}\n` },
});

/** Reviews files held in memory. `settings` are as in the config file. */
export async function reviewFiles(files, settings = {}, request = {}) {
  const read = async (path) => files[path];
  const configuration = await loadConfiguration({ overrides: settings, read });
  return review({ source: await memorySource(files), configuration, ...request });
}

/** The files of an example, in the shape of those in rules/examples, and its SKILL.md's path. */
export function filesOf(example) {
  const path = example.path ?? `skills/${example.name ?? NAME}/SKILL.md`;
  const files = { [path]: example.file === undefined ? skillText(example) : expand(example.file) };
  for (const [name, text] of Object.entries(example.files ?? {})) {
    files[posix.join(posix.dirname(path), name)] = expand(text);
  }
  return { path, files };
}

/** Scores one example. The result's `card` is its gating scorecard. */
export async function scoreExample(example = {}, settings = {}) {
  const { path, files } = filesOf(example);
  const { bodyBefore, filesBefore, allowedHosts } = example;
  const earlier = {
    ...example,
    body: bodyBefore ?? example.body,
    files: filesBefore ?? example.files,
  };
  const before = (bodyBefore || filesBefore) && filesOf(earlier).files;
  const base = before && {
    changes: Object.keys(files)
      .filter((each) => each === path || files[each] !== before[each])
      .map((each) => ({ status: 'modified', path: each })),
    open: async () => memorySource(before),
  };
  const report = await reviewFiles(
    files,
    { agents: example.agents, 'allowed-hosts': allowedHosts, ...settings },
    { base },
  );
  const result = report.skills.find((skill) => skill.path === path);
  return { ...result, card: result.scorecards[0] };
}

/** What one rule finds in an example. */
export async function findingsOf(rule, example, settings) {
  const { card } = await scoreExample(example, settings);
  if (!(rule in card.outcomes)) throw new Error(`${card.rubric} has no rule ${rule}`);
  return card.findings.filter((finding) => finding.rule === rule);
}

/** The Markdown report of an example, and whether it passes the gate. */
export async function markdownReportOf(example, settings) {
  const { rubrics } = await loadConfiguration({ overrides: settings });
  const report = await reviewFiles(filesOf(example).files, settings);
  return { markdown: await formatReport('markdown', report, { rubrics }), passed: report.passed };
}
