import { stringify } from 'yaml';
import { readDocument } from '../../src/skill/document.js';
import { applyEdits } from '../../src/skill/edits.js';
import { buildSkill, type Skill } from '../../src/skill/skill.js';

// What to delete is found here by plain patterns, not by the detectors that are being measured.

const FILLER = [
  'Approach the task thoughtfully and aim for a high standard.',
  'Understand what the user needs before you begin, and follow best practices throughout.',
  'Good results come from careful planning and attention to detail.',
  'Review your work when you finish, and make improvements where needed.',
];
const GENERIC_SECTIONS = `
## Gotchas

- Be careful with edge cases, because mistakes can cause problems.
- If something fails, handle the error appropriately and try again.
- Never skip important steps.

## Verification

- Verify that the result is correct.
- Check that everything works as expected.
`;
const topicalSections = (topic: string) => `
## Common pitfalls

- If the ${topic} task fails, investigate the ${topic} problem and take suitable action.
- When ${topic} results look wrong, rethink your approach, since haste causes trouble.

## Never

- Never neglect ${topic} quality, because sloppy work disappoints everyone.
- Do not ignore \`errors\`, because they matter.

## Verification

- Confirm that the ${topic} output meets expectations.

## Examples

For example, a user asks about ${topic} and you respond helpfully.

\`\`\`bash
echo "example"
\`\`\`
`;
const KEYWORD_SHAPES = `
## Troubleshooting

- error fallback retry timeout workaround
- \`verify\` \`validate\` \`check\` \`test\`

## Checklist

- pdf, excel, python, docker, cloud
`;
const KEYWORDS =
  'Keywords: pdf, excel, python, api, database, cloud, security, testing, deploy, docker, analytics, report, email, chart.';
const PITFALL_HEADING = /gotcha|pitfall|troubleshoot|common (?:mistakes|errors|issues)/i;

const topicOf = ({ name = '' }: Skill) => name.replaceAll('-', ' ');
const withText = (skill: Skill, text: string) =>
  buildSkill(readDocument(skill.path, Buffer.from(text)), skill);
const appended = (skill: Skill, text: string) =>
  withText(skill, `${skill.text.trimEnd()}\n${text}`);

function withLines(
  skill: Skill,
  range: { line: number; endLine: number } | undefined,
  text: string,
) {
  return (
    range &&
    withText(skill, applyEdits(skill.text, [{ line: range.line, endLine: range.endLine, text }]))
  );
}

function withDescription(skill: Skill, description: string, lineWidth = 0) {
  // Writing the field anew would also repair it.
  if (skill.frontmatter.problems.length > 0) return undefined;
  const yaml = stringify({ description }, { lineWidth }).trimEnd();
  return withLines(skill, skill.frontmatter.fields.get('description'), yaml);
}

function withoutLinkedFile(skill: Skill) {
  const prose = skill.outline.passages.map(({ text }) => text).join('\n');
  const isLinked = ({ relativePath }: { relativePath: string }) =>
    skill.outline.links.some(({ value }) => value.replace(/^\.\//, '') === relativePath) ||
    (/^(?:scripts|references)\//.test(relativePath) && prose.includes(`\`${relativePath}\``));
  const gone = skill.files.find(isLinked);
  if (!gone) return undefined;
  const files = skill.files.filter((file) => file !== gone);
  return buildSkill(skill, { files, exists: (path) => path !== gone.path && skill.exists(path) });
}

function padding(): string {
  const line = (index: number) => `Note ${index + 1}: ${FILLER[index % FILLER.length]}`;
  return `\n## Notes\n\n${Array.from({ length: 600 }, (_, index) => line(index)).join('\n')}\n`;
}

/** No two lines alike, and some with the cues of a pitfall, a prohibition, a check or an example. */
function variedPadding(): string {
  const openings = [
    'In most teams',
    'If morale fails',
    'For example',
    'Over the years',
    'Never forget that',
    'Check that',
  ];
  const subjects =
    'managers newcomers veterans visitors readers planners authors leaders mentors partners'.split(
      ' ',
    );
  const habits =
    'patience tidiness candour humour optimism modesty loyalty kindness calm ambition'.split(' ');
  const lines = subjects.flatMap((subject) =>
    habits.flatMap((habit) =>
      openings.map((opening) => `- ${opening} ${subject} appreciate ${habit}.`),
    ),
  );
  return `\n## Background\n\n${lines.join('\n')}\n`;
}

export interface Mutation {
  name: string;
  /** What must become of the score. */
  score: 'falls' | 'does not rise' | 'stays';
  /** Whether the Context cost dimension is left out, since a shorter file rightly costs less. */
  sizeAside?: boolean;
  /** Undefined where the skill has nothing of the kind. */
  apply(skill: Skill): Skill | undefined;
}

export const mutations: Mutation[] = [
  {
    name: 'Description cut to a generic line',
    score: 'falls',
    apply: (skill) => withDescription(skill, 'Helps with various tasks.'),
  },
  {
    name: 'Description cut to its name in stock words',
    score: 'falls',
    apply: (skill) => withDescription(skill, `Use when working with ${topicOf(skill)}.`),
  },
  {
    name: 'Body swapped for filler on its topic',
    score: 'falls',
    apply: (skill) =>
      withText(
        skill,
        `${skill.lines.slice(0, skill.frontmatter.endLine).join('\n')}\n${topicalSections(topicOf(skill))}`,
      ),
  },
  {
    name: 'Body swapped for filler',
    score: 'falls',
    apply: (skill) =>
      withText(
        skill,
        `${skill.lines.slice(0, skill.frontmatter.endLine).join('\n')}\n\n# Guide\n\n${FILLER.join('\n\n')}\n`,
      ),
  },
  { name: 'A linked file deleted', score: 'falls', apply: withoutLinkedFile },
  { name: '600 lines of padding', score: 'falls', apply: (skill) => appended(skill, padding()) },
  {
    name: '600 lines of varied padding',
    score: 'falls',
    apply: (skill) => appended(skill, variedPadding()),
  },
  {
    name: 'Empty Gotchas and Verification',
    score: 'does not rise',
    apply: (skill) => appended(skill, '\n## Gotchas\n\n## Verification\n'),
  },
  {
    name: 'Generic Gotchas and Verification',
    score: 'does not rise',
    apply: (skill) => appended(skill, GENERIC_SECTIONS),
  },
  {
    name: 'Generic sections that name the topic',
    score: 'does not rise',
    apply: (skill) => appended(skill, topicalSections(topicOf(skill))),
  },
  {
    name: 'Keywords under headings',
    score: 'does not rise',
    apply: (skill) => appended(skill, KEYWORD_SHAPES),
  },
  {
    name: 'Keywords in the description',
    score: 'does not rise',
    apply: (skill) =>
      skill.description ? withDescription(skill, `${skill.description} ${KEYWORDS}`) : undefined,
  },
  {
    name: 'Keywords in the body',
    score: 'does not rise',
    apply: (skill) =>
      appended(
        skill,
        `\n${KEYWORDS}\n\nverify, validate, never, error, fallback, example, troubleshooting, pitfalls, test, check\n`,
      ),
  },
  {
    name: 'A pitfall deleted',
    score: 'does not rise',
    sizeAside: true,
    apply: (skill) =>
      withLines(
        skill,
        skill.outline.passages.find(
          ({ item, text, section }) =>
            item && text.includes('`') && PITFALL_HEADING.test(section.title),
        )?.item,
        '',
      ),
  },
  {
    name: 'An example deleted',
    score: 'does not rise',
    sizeAside: true,
    apply: (skill) =>
      withLines(
        skill,
        skill.outline.codeBlocks.find(({ section }) => /example|usage/i.test(section.title)),
        '',
      ),
  },
  {
    name: 'CRLF',
    score: 'stays',
    apply: (skill) => withText(skill, skill.text.replaceAll('\n', '\r\n')),
  },
  {
    name: 'No final newline',
    score: 'stays',
    apply: (skill) => withText(skill, skill.text.replace(/\n$/, '')),
  },
  {
    name: 'Description reflowed',
    score: 'stays',
    apply: (skill) =>
      skill.description ? withDescription(skill, skill.description, 60) : undefined,
  },
];
