import { oncePer } from '../../util/collections.js';
import { countWords } from '../../util/text.js';
import type { LineRange, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { firstCommandOf, isShell } from '../commands.js';
import { checksOf } from './checks.js';
import { examplesIn, prohibitionsOf } from './guidance.js';
import { particularProceduresOf } from './mechanical.js';
import { withoutRepeats, isEntry } from '../lines.js';
import { pitfallsOf } from './pitfalls.js';
import { hasPhrase } from '../language/phrases.js';
import { bodyLanguage, passagesWith } from '../language/prose.js';
import { sentencesOf } from '../language/terms.js';
import { pointersOf } from '../references/pointers.js';
import { contentOf, partsTitled, sectionsTitled } from '../sections.js';
import { isAnchored, isPlatitude, isSubstantive } from '../specific-terms.js';
import { givesOrder, stepsOf } from '../steps.js';

const FEWEST_WORDS = 5;
const MOST_CHARACTERS_READ = 1000;

/** The different passages that say something particular. Stock advice never counts. */
function specific(skill: Skill, ...groups: Iterable<Passage>[]): Passage[] {
  const passages = groups
    .flatMap((group) => [...group])
    .filter((each) => each.kind !== 'heading' && each.words >= FEWEST_WORDS)
    .filter((each) => !isPlatitude(skill, each) && isSubstantive(each));
  return withoutRepeats(passages);
}

/** The passages with a phrase of a list, and those under a heading with one. */
function passagesAbout(skill: Skill, list: string): Passage[] {
  return [...passagesWith(skill, list), ...contentOf(skill, sectionsTitled(skill, list)).passages];
}

function passagesUnder(skill: Skill, list: string): Passage[] {
  return contentOf(skill, partsTitled(skill, list)).passages;
}

function listedQuestions({ outline }: Skill): Passage[] {
  return outline.passages.filter(({ item, text }) => item && /[?？]$/.test(text));
}

/** The code blocks that draw a decision tree, once for each branch. */
function drawnBranches({ outline }: Skill): LineRange[] {
  const trees = outline.codeBlocks.filter(({ code }) => /\?\s{0,40}[│├└|]|\? ?(?:→|->)/.test(code));
  return trees.flatMap((tree) => Array.from(tree.code.matchAll(/→|->/g), () => tree));
}

/** "Avoid mistakes" and "never be careless" forbid nothing in particular. */
const specificProhibitions = oncePer((skill: Skill) => {
  const vague = passagesWith(skill, 'vague-warning');
  const all = new Map(prohibitionsOf(skill).map((each) => [each.passage, each]));
  const lists = new Set(sectionsTitled(skill, 'mistake-heading'));
  // An entry under "Common mistakes" names a thing to avoid without saying "never".
  for (const passage of passagesUnder(skill, 'mistake-heading')) {
    // A paragraph counts only under a heading of its own.
    if (all.has(passage) || (!isEntry(passage) && lists.has(passage.section))) continue;
    if (!isSubstantive(passage) || passagesWith(skill, 'platitude').has(passage)) continue;
    all.set(passage, { passage, hasReason: passagesWith(skill, 'reason').has(passage) });
  }
  return [...all.values()].filter(({ passage }) => !vague.has(passage) || isAnchored(passage));
});

/** A reason may also be the next sentence, with no word to announce it. */
const reasonedProhibitions = oncePer((skill: Skill) =>
  specificProhibitions(skill).filter(({ passage, hasReason }) => {
    if (hasReason) return true;
    const sentences = sentencesOf(passage.text.slice(0, MOST_CHARACTERS_READ));
    const forbids = sentences.map((each) => hasPhrase(each, 'prohibition', bodyLanguage(skill)));
    return sentences.some(
      (each, index) =>
        forbids[index - 1] &&
        !forbids[index] &&
        !givesOrder(skill, each.trim()) &&
        countWords(each) >= FEWEST_WORDS,
    );
  }),
);

const passagesOf = (found: readonly { passage: Passage }[]) => found.map(({ passage }) => passage);

function commandsOf(skill: Skill): LineRange[] {
  return [
    ...stepsOf(skill).filter(({ isExact, passage }) => isExact && passage.kind !== 'heading'),
    ...skill.outline.codeBlocks.filter((block) => block.language && isShell(block)),
  ];
}

/** Numbered steps that say something, and whatever shows a command outside them. */
function proceduresAndCommands(skill: Skill): LineRange[] {
  if (!firstCommandOf(skill)) return particularProceduresOf(skill);
  const { inlineCodes, codeBlocks } = skill.outline;
  return [...particularProceduresOf(skill), ...new Set(passagesOf(inlineCodes)), ...codeBlocks];
}

function warningsOf(skill: Skill): LineRange[] {
  const crossedOut = skill.lines.flatMap((text, index) =>
    text.includes('❌') ? { line: index + 1, endLine: index + 1 } : [],
  );
  const kinds = [
    passagesOf(specificProhibitions(skill)),
    crossedOut,
    [...passagesWith(skill, 'vague-warning')],
    [...passagesWith(skill, 'prohibition')],
  ];
  return kinds.find(({ length }) => length > 0) ?? [];
}

const finders = {
  thinking: (skill) =>
    specific(
      skill,
      passagesAbout(skill, 'thinking'),
      listedQuestions(skill),
      passagesUnder(skill, 'principle-heading'),
      passagesWith(skill, 'trade-off'),
    ),
  philosophy: (skill) => specific(skill, passagesUnder(skill, 'philosophy-heading')),
  'trade-offs': (skill) => specific(skill, passagesAbout(skill, 'trade-off')),
  decisions: (skill) => [
    ...specific(skill, passagesUnder(skill, 'decision-heading'), passagesWith(skill, 'condition')),
    ...drawnBranches(skill),
  ],
  'edge-cases': (skill) => specific(skill, passagesAbout(skill, 'edge-case')),
  failures: (skill) => passagesOf(pitfallsOf(skill)),
  examples: examplesIn,
  checks: checksOf,
  code: ({ outline }) =>
    outline.codeBlocks.filter(({ language = '' }) => !/^(?:markdown|md|text)$/.test(language)),
  steps: stepsOf,
  commands: commandsOf,
  pointers: (skill) => [
    ...new Map(pointersOf(skill).map((each) => [each.name, each.passage])).values(),
  ],
  procedures: proceduresAndCommands,
  warnings: warningsOf,
  prohibitions: (skill) => passagesOf(specificProhibitions(skill)),
  'reasoned-prohibitions': (skill) => passagesOf(reasonedProhibitions(skill)),
  'consequential-prohibitions': (skill) =>
    passagesOf(reasonedProhibitions(skill)).filter(
      (passage) => isAnchored(passage) || passagesWith(skill, 'reason').has(passage),
    ),
} satisfies Record<string, (skill: Skill) => readonly LineRange[]>;

type Signal = keyof typeof finders;
export const SIGNALS = Object.keys(finders) as Signal[];

/** Where a skill shows one sign of expertise. */
export function placesOf(skill: Skill, signal: Signal): readonly LineRange[] {
  return finders[signal](skill);
}
