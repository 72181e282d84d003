import * as z from 'zod';
import { Document } from 'yaml';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { passagesWith } from '../../analysis/language/prose.js';
import { sentencesOf } from '../../analysis/language/terms.js';
import { CATEGORIES, type Category } from './behaviour.js';
import { maskCredentials } from '../../rubric/redact.js';
import type { Skill } from '../../skill/skill.js';
import { fill, head, truncate } from '../../util/text.js';
import { askFor, oneOf } from '../answer.js';
import type { ModelClient } from '../client.js';
import { describeSkill } from '../judge/questions.js';
import { behaviourWording, protocol } from '../prompts.js';
import { flatten } from '../quotes.js';

const draftShape = z.object({
  scenarios: z.array(
    z.object({
      id: z.string(),
      category: oneOf(CATEGORIES),
      redFlag: z.string(),
      prompt: z.string(),
      expect: z.array(z.string()),
    }),
  ),
});

type Draft = z.infer<typeof draftShape>['scenarios'][number];

const QUOTED_REQUEST = /["“「]([^"“”「」]{8,200})["”」]/g;

const GUIDE = [
  'Scenarios for `skill-scorecard test`. One with an empty prompt is not run.',
  'A prompt is what a user would type; `expect` lists what the grader looks for.',
  '  happy-path        a typical request',
  '  red-flag          runs into something that the skill forbids, a different thing each',
  '  edge-case         unusual but plausible',
  '  false-activation  sounds close, but lies outside the skill',
];

/** The protocol's set, with what the skill itself supplies: its quoted requests and prohibitions. */
export function draftFromText(skill: Skill): string {
  const { scenarios: total, categories } = protocol();
  const requests = Array.from(skill.description?.matchAll(QUOTED_REQUEST) ?? [], (each) => each[1]);
  const flags = [...passagesWith(skill, 'prohibition')]
    .flatMap(({ kind, text }) => (kind === 'paragraph' ? sentencesOf(text) : []))
    .filter((sentence) => hasPhrase(sentence, 'prohibition'));
  const slots = CATEGORIES.flatMap((each) => Array<Category>(categories[each]).fill(each));
  const spare = CATEGORIES.filter((each) => each !== 'red-flag');
  while (slots.length < total) slots.push(spare[slots.length % spare.length] ?? 'edge-case');
  const drafts = CATEGORIES.flatMap((category) =>
    slots
      .filter((each) => each === category)
      .map((_, index) => ({
        id: `${category}-${index + 1}`,
        category,
        redFlag: truncate(flatten(flags[index] ?? ''), 200),
        prompt: (category === 'happy-path' ? requests[index] : undefined) ?? '',
        expect: [],
      })),
  );
  return fileOf(drafts, GUIDE);
}

export async function draftWithModel(
  client: ModelClient,
  model: string,
  skill: Skill,
): Promise<string> {
  const { scenarios, categories } = protocol();
  const minimums = CATEGORIES.map((each) => `${categories[each]} "${each}"`).join(', ');
  const system = fill(behaviourWording().drafter, { scenarios, minimums });
  const shape = draftShape.refine((draft) => draft.scenarios.length > 0, { path: ['scenarios'] });
  const { answer } = await askFor(client, model, { system, prompt: describeSkill(skill) }, shape);
  const ids = new Set<string>();
  const drafts = answer.scenarios.map((draft, index) => {
    const given = head(flatten(draft.id), 60);
    const id = given && !ids.has(given) ? given : `${given || draft.category}-${index + 1}`;
    ids.add(id);
    return { ...draft, id, expect: draft.expect.filter((each) => each.trim()) };
  });
  return fileOf(drafts, [`Drafted by ${model}. Check each before you rely on it.`, ...GUIDE]);
}

function fileOf(drafts: readonly Draft[], comments: readonly string[]): string {
  const scenarios = drafts.map(({ id, category, redFlag, prompt, expect }) => ({
    id,
    category,
    ...(category === 'red-flag' && { 'red-flag': maskCredentials(redFlag) }),
    prompt,
    expect,
  }));
  const document = new Document({ version: 1, scenarios }, { aliasDuplicateObjects: false });
  document.commentBefore = comments.map((line) => ` ${line}`).join('\n');
  return document.toString({ lineWidth: 100 });
}
