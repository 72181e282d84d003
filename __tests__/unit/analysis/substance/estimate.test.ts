import {
  ratedPassagesOf,
  ratedSectionsOf,
  substanceOf,
} from '../../../../src/analysis/substance/estimate.js';
import { modelOf } from '../../../../src/analysis/substance/model.js';
import { openRepository } from '../../../../src/skill/repository.js';
import { memorySource } from '../../../../src/source/tree.js';
import { fence, filesOf } from '../../../support/skills.js';

async function skillOf(body, more = {}) {
  const { path, files } = filesOf({ name: 'hedge-trimming', body, ...more });
  const repository = await openRepository(await memorySource(files));
  return (await repository.skills([path]).next()).value;
}
const estimate = async (body, more) => substanceOf(await skillOf(body, more)).estimate;

const TEMPLATE = `# Hedge Trimming

## Overview

This skill offers guided support for hedge trimming within the home and garden area.

## Instructions

1. Offers clear guidance on hedge trimming
2. Applies recognised standards and proven approaches
3. Produces complete, high-quality deliverables
4. Reviews the results against typical requirements

## Error handling

| Error | Cause | Solution |
|---|---|---|
| Input incomplete | Required details missing | Ask for the required details |
| Tool unavailable | Dependency not installed | Install the required tools |
| Access refused | Insufficient rights | Verify the account and its permissions |

## Output

- A finished hedge trimming deliverable
- Recommendations for improvement
`;

const TERSE = `Hand the draft to a **separate agent** that has seen nothing of this conversation.

What it does:

1. Say what the draft asks of its reader, from the **text alone**, and not from what the author meant. Trace every guess to the sentence that caused it.
2. List the guesses in one note, the costliest first.
3. Leave the wording to the author; put the note beside the draft, and if that is read-only, put it somewhere sensible and say where.
`;

const TINY = `# Laundry sorter

## Steps

1. Ask for the garments and their care labels.
2. Group them by colour and then by the lowest allowed temperature.
3. Check that wool has a load of its own.

## Example

Input: white towels and a red jumper.

Output: two loads.
`;

const CASES = [
  '- Never reuse a Postgres cursor after a rollback, because the driver silently returns stale rows.',
  '- If `pg_restore` exits with 1, rerun it with `--no-owner`. The roles differ between clusters.',
  '- Staging is small.',
  fence('sh', 'pg_dump --format=custom ledger > ledger.dump'),
];
const expertWith = (cases) => `# Ledger

Run the migration on the replica first: Postgres holds an exclusive lock until the transaction ends, so a slow backfill blocks every invoice.
Only the \`ledger_owner\` role can alter the table, and it is not the one that Django connects as.

## Pitfalls

${cases.join('\n\n')}
`;
const EXPERT = expertWith(CASES);
const USELESS =
  '- If `make` fails, run `make` again.\n- Never delete `main`, because it breaks things.\n- Check that `ls` exits with 0.';

describe('substanceOf', () => {
  test.each([
    ['a title alone', '# Hedge trimming', 1, 1.5],
    ['a title and useless pitfalls', `# Hedge trimming\n\n${USELESS}`, 1, 3],
    ['a template with its topic filled in', TEMPLATE, 1, 3.2],
    ['a tiny concrete skill', TINY, 4, 6],
    ['a terse way of working', TERSE, 5, 10],
    ['a short expert skill', EXPERT, 5.5, 10],
    ['one written inside tags', `<rules>\n${TERSE}</rules>`, 5, 10],
  ])('rates %s', async (_, body, least, most) => {
    expect(await estimate(body)).toBeGreaterThanOrEqual(least);
    expect(await estimate(body)).toBeLessThanOrEqual(most);
  });

  test('does not assess a language that has no weights', async () => {
    const skill = await skillOf(
      'Frage zuerst nach der Hecke und der Jahreszeit. Schneide sie nicht, wenn Vögel darin brüten, denn das ist von März bis September verboten.',
    );
    expect(substanceOf(skill)).toEqual({
      assessed: false,
      reason: expect.stringMatching(/language/),
    });
    expect(ratedSectionsOf(skill)).toEqual([]);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['reflowing', (text) => text.replace(/ (?=the |because )/g, '\n')],
    ['repeating it', (text) => text.repeat(3)],
    ['other brands', (text) => text.replaceAll('Postgres', 'MongoDB').replace('Django', 'React')],
    ['other topics', (text) => text.replace('invoice', 'genome').replace('replica', 'telescope')],
    ['another programming language', (text) => text.replace('```sh', '```typescript')],
  ])('is unchanged by %s', async (_, change) => {
    expect(change(EXPERT)).not.toBe(EXPERT);
    expect(await estimate(change(EXPERT))).toBeCloseTo(await estimate(EXPERT), 10);
  });

  test("gives next to nothing for the model's favourite words", async () => {
    const { features, weights } = modelOf('en');
    const favourites = features.filter(({ group }, at) => group !== 'shape' && weights[at] > 0.2);
    expect(favourites.length).toBeGreaterThan(50);
    const padding = favourites.map(({ name }, at) => (at % 12 ? name : `${name}.`)).join(' ');
    expect(await estimate(`${TEMPLATE}\n${padding}`)).toBeLessThan(
      (await estimate(TEMPLATE)) + 0.01,
    );
  });

  test.each([
    ['useless pitfalls', USELESS],
    ['useless commands', Array.from({ length: 40 }, (_, at) => `- Run \`job${at}\`.`).join('\n')],
  ])('gives a template nothing for %s', async (_, padding) => {
    expect(await estimate(`${TEMPLATE}\n${padding}`)).toBeLessThan(
      (await estimate(TEMPLATE)) + 0.01,
    );
  });

  test('moves a template little for one real pitfall', async () => {
    expect(await estimate(`${TEMPLATE}\n${CASES[0]}`)).toBeLessThan(
      (await estimate(TEMPLATE)) + 0.4,
    );
  });

  test.each(CASES)('does not rise when this is deleted: %s', async (deleted) => {
    const without = expertWith(CASES.filter((each) => each !== deleted));
    expect(await estimate(without)).toBeLessThanOrEqual(await estimate(EXPERT));
  });

  test('counts a reference file only when the skill sends the agent there, and never against it', async () => {
    const body = `${TINY}\nRead [the notes](references/notes.md) first.`;
    const withFile = (path, text) => estimate(body, { files: { [path]: text } });
    const alone = await estimate(body);
    expect(await withFile('references/notes.md', EXPERT)).toBeGreaterThan(alone + 0.05);
    expect(await withFile('other/unlinked.md', EXPERT)).toBe(alone);
    expect(await withFile('references/notes.md', TEMPLATE)).toBeGreaterThanOrEqual(alone);
  });
});

describe('rated sections and passages', () => {
  test('places and rates each section and passage, and marks repeats', async () => {
    const platitude = 'Follow industry best practices to deliver high-quality results.';
    const body = `## Approach\n\n${platitude}\n\n## Locks\n\n${CASES[0]}\n\n${platitude}\n\n`;
    const skill = await skillOf(body);
    const [approach, locks] = ratedSectionsOf(skill);

    expect(skill.lines[approach.line - 1]).toBe('## Approach');
    expect(approach.estimate).toBeLessThan(2.5);
    expect(approach.filler).toBeGreaterThan(1);
    const passages = ratedPassagesOf(skill).filter(({ line }) => line >= locks.line);
    expect(passages.map(({ words }) => words === 0)).toEqual([false, false, true]);
    expect(passages[1]).toMatchObject({ line: locks.line + 2, filler: 0 });
    expect(passages[1].estimate).toBeGreaterThan(approach.estimate + 3);
  });
});

describe('what is neither credit nor filler', () => {
  test('a list of keywords earns nothing', async () => {
    const padded = `${TERSE}\nKeywords: pdf, python, database, docker, kubernetes, redis.\n`;
    expect(await estimate(padded)).toBeLessThanOrEqual(await estimate(TERSE));
  });

  test('the words around the links of a router are no filler', async () => {
    const routes = Object.entries({
      Shaping: 'Topiary design, arches, and formal borders',
      Feeding: 'Compost, mulch, and fertiliser planning',
      Planting: 'Species selection, spacing, and soil preparation',
      Watering: 'Irrigation setup, scheduling, and drought management',
      Disease: 'Blight identification, treatment, and monitoring',
    });
    const router = (name) =>
      routes.map(([topic, about]) => `- ${name(topic)}: ${about}`).join('\n');
    expect(await estimate(router((topic) => topic))).toBeLessThan(3.8);
    expect(await estimate(router((topic) => `[${topic}](${topic}.md)`))).toBeGreaterThan(4);
  });
});
