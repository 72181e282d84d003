import {
  code,
  codeBlock,
  details,
  heading,
  link,
  message,
  paragraph,
  serialise,
  strong,
  table,
  type Blocks,
} from '../../src/report/markdown/nodes.js';
import { repositoryExamplesOf } from '../../src/report/rule-facts.js';
import type { RepositoryRule } from '../../src/rubric/repository-rules.js';
import { ruleEntry } from './rubric-page.js';

/** The manual's page of the rules about the repository. Each heading is a rule's id. */
export function repositoryPage(rules: readonly RepositoryRule[]): string {
  const index = rules.map(({ criterion: { id, severity, title } }) => [
    link(`#${id}`, code(id)),
    severity,
    message(title),
  ]);
  return serialise(
    { type: 'html', value: '<!-- Generated from rules/repository.yml by "npm run generate". -->' },
    heading(1, 'Rules about the repository'),
    paragraph(
      'These run under every rubric and cost no points. An error fails the gate. ',
      link('../repository.md', 'The repository around the skills'),
      ' says when they run and how to set them.',
    ),
    table(['Rule', 'Severity', 'Asks you to'], index),
    rules.map(entry),
  );
}

function entry(rule: RepositoryRule): Blocks {
  const { severity, method, advice, source } = rule.criterion;
  const facts = {
    Severity: severity,
    'How it is decided': method,
    'What to write': advice,
    Source: source,
  };

  const { failing, passing } = repositoryExamplesOf(rule);
  const examples = Object.entries({ Fails: failing, Passes: passing }).map(([verdict, parts]) => [
    paragraph(strong(`${verdict}.`)),
    parts.map(({ label, text }) => [paragraph(`${label}:`), codeBlock(text)]),
  ]);
  return [ruleEntry(2, rule.criterion, facts), details('Examples', examples)];
}
