import {
  code,
  codeBlock,
  details,
  heading,
  link,
  list,
  message,
  paragraph,
  serialise,
  strong,
  table,
  type Blocks,
} from '../../src/report/markdown/nodes.js';
import { effectOf, methodOf, partsOf, severityOf } from '../../src/report/rule-facts.js';
import type { Example, examplesOf } from '../../src/rubric/examples.js';
import type { Criterion, Rubric } from '../../src/rubric/rubric.js';
import type { Dimension } from '../../src/rubric/schema.js';
import { plural } from '../../src/util/text.js';

type Examples = ReturnType<typeof examplesOf>;

/** The manual's page for a rubric. Each rule's heading is its id, which makes that its anchor. */
export function rubricPage(rubric: Rubric, examples: Examples): string {
  const { id, name, about, credit, interpretations } = rubric;
  return serialise(
    {
      type: 'html',
      value: `<!-- Generated from rules/rubrics/${id}.yml by "npm run generate". -->`,
    },
    heading(1, name),
    prose(about),
    prose(credit),
    overview(rubric),
    grades(rubric),
    rubric.dimensions.map((dimension) => section(rubric, dimension, examples)),
    interpretations.length > 0 && [
      heading(2, 'Interpretations'),
      paragraph('What was decided where the published text is silent or contradicts itself.'),
      list(interpretations.map(prose)),
    ],
  );
}

/** A rule's heading, its reason, and those of its facts that it has. */
export function ruleEntry(
  depth: 2 | 3,
  { id, title, why }: Criterion,
  facts: Record<string, string | undefined>,
): Blocks {
  const items = Object.entries(facts).map(
    ([label, text]) =>
      text !== undefined && paragraph(strong(`${label}:`), ' ', message(text.trim())),
  );
  return [
    heading(depth, code(id)),
    paragraph(strong(message(title), '.'), ' ', message(why.trim())),
    list(items),
  ];
}

function prose(text: string | undefined): Blocks {
  return text !== undefined && paragraph(message(text.trim()));
}

function overview(rubric: Rubric): Blocks {
  const { id, scale, threshold, criteria, dimensions, severities } = rubric;
  const judged = criteria.filter(({ detector }) => !detector).length;
  const bounds = Object.entries(severities).flatMap(([severity, { maxCost }]) =>
    maxCost === undefined
      ? []
      : ` All ${severity} findings together cost at most ${plural(maxCost, 'point')}.`,
  );
  const rows = dimensions.map((dimension) => [
    dimension.name,
    dimension.max,
    criteria.filter((each) => each.dimension === dimension.id).length,
  ]);
  return [
    paragraph(
      ['Choose it with ', code(`rubric: ${id}`), ' or ', code(`--rubric ${id}`), '. '],
      `The total is out of ${scale}, and the default threshold is ${threshold}. `,
      `It has ${plural(criteria.length, 'rule')}`,
      judged > 0 ? `, ${judged} of which only a model can assess.` : ', all decided offline.',
      bounds,
    ),
    table(['Dimension', 'Points', 'Rules'], rows, [null, 'right', 'right']),
  ];
}

function grades(rubric: Rubric): Blocks {
  const hasMeanings = rubric.grades.some(({ meaning }) => meaning);
  const rows = rubric.grades.map(({ name, percent, meaning = '' }) => [
    name,
    `${percent}%`,
    ...(hasMeanings ? [message(meaning)] : []),
  ]);
  return [
    heading(2, 'Grades'),
    table(['Grade', 'From', ...(hasMeanings ? ['Meaning'] : [])], rows),
  ];
}

function section(rubric: Rubric, dimension: Dimension, examples: Examples): Blocks {
  const { name, max, about, bands, question } = dimension;
  const criteria = rubric.criteria.filter((each) => each.dimension === dimension.id);
  const index = criteria.map((each) => [
    link(`#${each.id}`, code(each.id)),
    severityOf(each, rubric),
    message(each.title),
    !each.detector ? 'a model' : each.estimated ? 'an estimate' : 'a detector',
  ]);
  const range = (band: { min: number; max: number }) =>
    band.min === band.max ? band.min : `${band.min} to ${band.max}`;
  return [
    heading(2, `${name} (${plural(max, 'point')})`),
    prose(about),
    bands &&
      table(
        ['Points', 'Meaning'],
        bands.map((band) => [range(band), message(band.meaning)]),
      ),
    question !== undefined && paragraph(strong('A model is asked:'), ' ', message(question.trim())),
    index.length > 0 && table(['Rule', 'Severity', 'Asks you to', 'Decided by'], index),
    criteria.map((each) => entry(rubric, each, examples[each.id])),
  ];
}

function entry(
  rubric: Rubric,
  criterion: Criterion,
  examples: Examples[string] | undefined,
): Blocks {
  const { advice, question, source } = criterion;
  const facts = {
    Severity: severityOf(criterion, rubric),
    Effect: effectOf(criterion, rubric),
    'How it is decided': methodOf(criterion),
    'A model is asked': question,
    'What to write': advice,
    Source: source,
  };
  return [
    ruleEntry(3, criterion, facts),
    examples &&
      details('Examples', example('Fails', examples.failing), example('Passes', examples.passing)),
  ];
}

function example(verdict: string, given: Example): Blocks {
  const parts = partsOf(given);
  if (parts.length === 0) {
    return paragraph(
      strong(`${verdict}:`),
      ' a short skill with a name, a description and a few steps.',
    );
  }
  return parts.map(({ label, text }, index) => [
    paragraph(index === 0 && [strong(`${verdict}.`), ' '], `${label}:`),
    codeBlock(text),
  ]);
}
