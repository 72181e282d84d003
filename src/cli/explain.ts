import { DEFECT_RULE } from '../config/model-settings.js';
import { DEFAULT_CONFIG_PATH } from '../config/settings.js';
import { UsageError } from '../util/errors.js';
import {
  effectOf,
  methodOf,
  partsOf,
  repositoryExamplesOf,
  severityOf,
} from '../report/rule-facts.js';
import { joinParagraphs, type TerminalWriter } from '../report/terminal/writer.js';
import { repositoryRules, type RepositoryRule } from '../rubric/repository-rules.js';
import { examplesOf } from '../rubric/examples.js';
import { builtInRubric, builtInRubricIds } from '../rubric/load.js';
import type { Criterion, Rubric } from '../rubric/rubric.js';
import { listOf, nearest } from '../util/text.js';
import { writerFor, type Terminal } from './terminal.js';
import { configureAt } from './workspace.js';

const MOST_SUGGESTED = 5;

export async function explain(given: string, terminal: Terminal, rubric?: string): Promise<void> {
  const writer = writerFor(terminal);
  const own = [DEFECT_PAGE, ...repositoryRules().map(repositoryPage)].find(
    ({ criterion }) => criterion.id === given.trim().toLowerCase(),
  );
  const pages = own ? [own] : (await rulesNamed(given, terminal.cwd, rubric)).map(rubricPage);
  terminal.stdout.write(joinParagraphs(pages.flatMap((page) => paragraphsOf(writer, page))));
}

interface Rule {
  rubric: Rubric;
  criterion: Criterion;
}

/** From the built-in rubrics, or else from those that the config file names. */
async function rulesNamed(given: string, cwd: string, rubric?: string): Promise<Rule[]> {
  const rulesOf = (rubrics: readonly Rubric[]) =>
    rubrics.flatMap((each) => each.criteria.map((criterion) => ({ rubric: each, criterion })));
  const wanted = given.trim().toLowerCase();
  const isWanted = ({ criterion }: Rule) => criterion.id === wanted;
  const builtIn = rubric ? [] : rulesOf(builtInRubricIds().map(builtInRubric));
  if (builtIn.some(isWanted)) return builtIn.filter(isWanted);

  // The file's severities are left out: a rule that is switched off can still be explained.
  const overrides = { rubric, rules: {} };
  const { rubrics } = await configureAt(cwd, { overrides });
  const configured = rulesOf(rubrics);
  if (configured.some(isWanted)) return configured.filter(isWanted);
  const ids = new Set(
    [...builtIn, ...configured, ...repositoryRules()].map(({ criterion }) => criterion.id),
  );
  throw new UsageError(`there is no rule "${given}"; ${hintFor(wanted, [...ids])}`);
}

function hintFor(wanted: string, ids: readonly string[]): string {
  const closest = nearest(wanted, ids, Math.min(3, wanted.length / 3));
  const meant = closest ? [closest] : ids.filter((id) => wanted.length > 2 && id.includes(wanted));
  if (meant.length === 0) return 'a finding names its rule, and docs/rubrics lists them all';
  const quoted = meant.slice(0, MOST_SUGGESTED).map((id) => `"${id}"`);
  return `did you mean ${listOf(quoted, 'or')}?`;
}

type ExampleParts = ReturnType<typeof partsOf>;

interface Page {
  criterion: Criterion;
  subtitle: string;
  effect: string;
  examples?: Record<'failing' | 'passing', ExampleParts>;
}

const DEFECT_PAGE: Page = {
  criterion: {
    id: DEFECT_RULE,
    dimension: 'review',
    severity: 'warning',
    title: 'Mend the defect that a model found',
    why: 'Steps that contradict each other, or a script that does not do what the text says, make an agent fail. docs/models.md lists the kinds.',
  },
  subtitle: "a model's review, warning",
  effect: 'Costs no points. It fails the gate only when `rules` makes it an error.',
};

function rubricPage({ rubric, criterion }: Rule): Page {
  const dimension = rubric.dimensions.find((each) => each.id === criterion.dimension)?.name ?? '';
  const isBuiltIn = builtInRubricIds().includes(rubric.id);
  const examples = isBuiltIn ? examplesOf(rubric.id)[criterion.id] : undefined;
  return {
    criterion,
    subtitle: `${rubric.id}, ${dimension}, ${severityOf(criterion, rubric)}`,
    effect: effectOf(criterion, rubric),
    examples: examples && {
      failing: partsOf(examples.failing),
      passing: partsOf(examples.passing),
    },
  };
}

function repositoryPage(rule: RepositoryRule): Page {
  const { criterion } = rule;
  const gates = criterion.severity === 'error' ? ' It fails the gate under every rubric.' : '';
  return {
    criterion,
    subtitle: `the repository, ${criterion.severity}`,
    effect: `Costs no points.${gates}`,
    examples: repositoryExamplesOf(rule),
  };
}

function paragraphsOf(writer: TerminalWriter, { criterion, subtitle, effect, examples }: Page) {
  const { id, title, why, advice, question, source } = criterion;
  const facts = {
    Why: why,
    'What to write': advice,
    'How it is decided': methodOf(criterion),
    'What a model is asked': question,
    Effect: effect,
    Source: source,
  };
  return [
    [writer.paint('bold', `${id}: ${title}`), writer.paint('dim', subtitle)],
    ...Object.entries(facts).flatMap(([label, text]) =>
      text ? [[writer.paint('bold', label), ...writer.wrap(2, text)]] : [],
    ),
    ...(examples
      ? [
          [writer.paint('red', 'Failing example'), ...exampleLines(writer, examples.failing)],
          [writer.paint('green', 'Passing example'), ...exampleLines(writer, examples.passing)],
        ]
      : []),
    waiverLines(writer, id),
  ];
}

function waiverLines(writer: TerminalWriter, rule: string): string[] {
  const lines = [
    'waivers:',
    '  - path: skills/my-skill',
    `    rule: ${rule}`,
    '    match: some of its text # optional; without it, every finding of the rule there',
    '    reason: Why it is accepted.',
  ];
  return [
    writer.paint('bold', `To accept a finding, in ${DEFAULT_CONFIG_PATH}`),
    ...lines.map((line) => `  ${writer.paint('plain', line)}`),
  ];
}

function exampleLines(writer: TerminalWriter, parts: ExampleParts): string[] {
  const lines = parts.flatMap(({ label, text }) => [
    `  ${writer.paint('dim', label)}`,
    ...text.split('\n').map((line) => writer.paint('plain', `    ${line}`.trimEnd())),
  ]);
  return lines.length > 0
    ? lines
    : writer.wrap(2, 'A short skill with a name, a description and a few steps.');
}
