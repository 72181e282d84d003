import { groupBy, oncePer } from '../util/collections.js';
import type { LineRange, Passage } from '../skill/markdown/outline.js';
import type { Skill } from '../skill/skill.js';
import { showsCommand } from './commands.js';
import { hasPhrase, opensWithPhrase } from './language/phrases.js';
import { bodyLanguage } from './language/prose.js';
import { introductionAbove, passagesOn } from './lines.js';
import { isTitle, partsTitled, withSubsections } from './sections.js';

/** A numbered item, or a heading or line such as "Step 2", with what stands under it. */
export interface Step extends LineRange {
  passage: Passage;
  text: string;
  /** Whether it shows code, a tool call or a path. */
  isExact: boolean;
}

export interface Procedure extends LineRange {
  steps: Step[];
}

type Draft = Omit<Step, 'isExact'>;

const OPENING_CHARACTERS = 160;
const MOST_WORDS_IN_LABEL = 3;
const NUMBERED = /^\d{1,2}[.)、．](?!\d)\s?/;

/** Numbered sequences of things to do. A numbered list of principles or features is not one. */
export const proceduresOf = oncePer((skill: Skill): Procedure[] => {
  const headed = headedSteps(skill).filter((steps) => isSequence(skill, steps));
  const inHeaded = withSubsections(
    skill,
    headed.flat().map(({ passage }) => passage.section),
  );
  const listed = listedSteps(skill).filter(
    (steps) => steps[0] && !inHeaded.has(steps[0].passage.section) && isSequence(skill, steps),
  );
  return [...headed, ...listed]
    .map((drafts) => ({
      line: drafts[0]?.line ?? 0,
      endLine: drafts.at(-1)?.endLine ?? 0,
      steps: drafts.map((draft) => ({ ...draft, isExact: showsCommand(skill, draft) })),
    }))
    .sort((left, right) => left.line - right.line);
});

export const stepsOf = oncePer((skill: Skill) => proceduresOf(skill).flatMap(({ steps }) => steps));

/** Each step's own passage, and all that stand under it. */
export const passagesInSteps = oncePer(
  (skill: Skill) => new Set(stepsOf(skill).flatMap((step) => passagesOn(skill.outline, step))),
);

/** Whether a text gives an order, in its opening words or just after a label. */
export function givesOrder(skill: Skill, text: string): boolean {
  return hasPhrase(
    text.slice(0, OPENING_CHARACTERS).replace(NUMBERED, ''),
    'imperative',
    bodyLanguage(skill),
  );
}

/** The text of a list item without its `[ ]` or `[x]`. */
export function withoutTaskBox(text: string): string {
  return text.replace(/^\[[ x]\]\s*/i, '');
}

const processSections = oncePer((skill: Skill) => new Set(partsTitled(skill, 'process-heading')));

function isLabelled(skill: Skill, text: string): boolean {
  return opensWithPhrase(text.slice(0, 20), 'step-label', bodyLanguage(skill));
}

function isSequence(skill: Skill, steps: readonly Draft[]): boolean {
  const [first] = steps;
  if (!first || steps.length < 2) return false;
  const { kind, section } = first.passage;
  const above = kind === 'heading' ? section.parent : section;
  if (isLabelled(skill, first.text) || (above && processSections(skill).has(above))) return true;
  const title = above && !isTitle(skill, above) ? above.title : '';
  const label = labelAbove(skill, first);
  const has = (text: string, list: string) => hasPhrase(text, list, bodyLanguage(skill));
  if (has(label, 'process-heading')) return true;
  if (has(title, 'advice-heading') || has(label, 'advice-heading')) return false;
  const isAction = ({ text }: Draft) => givesOrder(skill, text) || isBareCommand(text);
  return steps.filter(isAction).length >= steps.length / 2;
}

const COMMAND_IN_CODE = /^`[^`\s]{1,80}[ (][^`]{1,300}`/;
const TOOL_CALL = /^[\w.]{2,60}\(\w{0,30}[='"]/;
const COMMAND_WITH_FLAG = /^[a-z][\w./-]{1,40}(?: \S{1,120}){0,3} --?[a-z]/;

/** A command needs no verb before it to be a step. */
function isBareCommand(text: string): boolean {
  return [COMMAND_IN_CODE, TOOL_CALL, COMMAND_WITH_FLAG].some((form) => form.test(text));
}

/** A short line such as "Steps:" just above a list, which serves as its heading. */
function labelAbove({ outline }: Skill, { line }: Draft): string {
  const above = introductionAbove(outline, line);
  return above && above.words <= MOST_WORDS_IN_LABEL ? above.text : '';
}

function headedSteps(skill: Skill): Draft[][] {
  const headings = skill.outline.passages.filter(
    ({ kind, text }) => kind === 'heading' && (NUMBERED.test(text) || isLabelled(skill, text)),
  );
  const numbered = new Set(headings.map(({ section }) => section));
  const outermost = headings.filter(({ section: { parent } }) => !parent || !numbered.has(parent));
  return [...groupBy(outermost, ({ section }) => section.parent).values()].map((group) =>
    group.map((passage) => {
      const { text, line, section } = passage;
      return { passage, text, line, endLine: section.lastLine };
    }),
  );
}

/** Groups steps by section, because a code block between two steps often splits their list. */
function listedSteps(skill: Skill): Draft[][] {
  const openers = skill.outline.passages.filter(
    ({ kind, inBlockquote, item, text }) =>
      kind === 'paragraph' &&
      !inBlockquote &&
      !item?.parent &&
      (item?.ordered === true || isLabelled(skill, text)),
  );
  return Array.from(
    groupBy(openers, ({ section }) => section),
    ([section, passages]) =>
      passages
        .flatMap((passage) => stepsStartingIn(skill, passage))
        .map(({ passage, text, line, endLine }, index, starts) => {
          // A code block after a blank line still belongs to the last step.
          const next = starts[index + 1]?.line ?? Math.min(section.endLine, endLine + 2) + 1;
          return { passage, text, line, endLine: next - 1 };
        }),
  );
}

function stepsStartingIn(skill: Skill, passage: Passage): Draft[] {
  const { item, text, line, endLine } = passage;
  if (item?.ordered) return [{ passage, text, line, endLine: item.endLine }];
  return text
    .split('\n')
    .map((each, index) => ({ passage, text: each, line: line + index, endLine }))
    .filter((each) => isLabelled(skill, each.text));
}
