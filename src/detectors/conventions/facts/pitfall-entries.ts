import type { Passage, Section } from '../../../skill/markdown/outline.js';
import { oncePerBody, type Skill } from '../../../skill/skill.js';
import { hasCode } from '../../facts/code.js';
import { endsInColon } from '../../facts/passages.js';
import { partsTitled, withSubsections } from '../../facts/sections.js';
import { givesOrder } from '../../expertise/facts/procedures.js';
import { isAnchored, isSubstantive } from '../../facts/substance.js';
import { hasPhrase } from '../../wording/phrases.js';
import { bodyLanguage, passagesWith } from '../../wording/prose.js';

export interface PitfallEntry {
  passage: Passage;
  /** `theoretical`: it foresees a failure and names none. `generic`: it only urges care. */
  kind: 'concrete' | 'theoretical' | 'generic';
  hasRecovery: boolean;
}

export interface PitfallSection {
  /** The line of the first such heading or label. */
  line: number;
  entries: PitfallEntry[];
}

const MOST_ENTRIES = 40;
const SHORTEST_ENTRY = 4;
/** Two parts: what happens, and what to do about it. */
const SECOND_PART = /[→✅]|->|=>|\S \| \S|[:;—–：]\s?\S|\s-\s\S|[.。]\s?[A-Z\u3040-\u9FFF]/;

/** What stands under a heading or label such as Gotchas, Pitfalls or Troubleshooting. */
export const pitfallSectionOf = oncePerBody((skill: Skill): PitfallSection | undefined => {
  const headed = [
    ...partsTitled(skill, 'pitfall-heading').filter((section) => !statesTheProblem(skill, section)),
    ...partsTitled(skill, 'surprise-heading'),
  ];
  const sections = withSubsections(skill, headed);
  const labelled = labelledPassages(skill);
  const lines = [...headed, ...labelled].map(({ line }) => line);
  if (lines.length === 0) return undefined;
  const entries = skill.outline.passages
    .filter(
      (passage) =>
        (passage.kind === 'paragraph' || passage.kind === 'table-row' || headsOnlyCode(passage)) &&
        (sections.has(passage.section) || labelled.has(passage)),
    )
    .slice(0, MOST_ENTRIES)
    .map((passage) => entryOf(skill, passage));
  return { line: lines.reduce((least, line) => Math.min(least, line)), entries };
});

/** A pitfall may be a heading, with the wrong and the right code under it. */
function headsOnlyCode({ kind, section }: Passage): boolean {
  return kind === 'heading' && section.passages.length === 0 && section.codeBlocks.some(hasCode);
}

/** The problem that the skill solves is no pitfall. */
function statesTheProblem(skill: Skill, { title }: Section): boolean {
  return hasPhrase(title, 'problem-statement', bodyLanguage(skill));
}

/** A paragraph that opens with a label such as "Gotchas:", and the list that follows it. */
function labelledPassages(skill: Skill): Set<Passage> {
  const labels = passagesWith(skill, 'pitfall-label');
  const found = new Set<Passage>();
  let isUnder = false;
  for (const passage of labels.size > 0 ? skill.outline.passages : []) {
    if (!passage.item) isUnder = passage.kind === 'paragraph' && labels.has(passage);
    if (isUnder || (passage.kind === 'paragraph' && labels.has(passage))) found.add(passage);
  }
  return found;
}

function entryOf(skill: Skill, passage: Passage): PitfallEntry {
  if (passage.kind === 'heading') return { passage, kind: 'concrete', hasRecovery: true };
  const { text, section } = passage;
  const language = bodyLanguage(skill);
  const has = (list: string) => passagesWith(skill, list).has(passage);
  const isHedged = () => hasPhrase(text, 'unnamed-failure', language);
  const isStock = () => isHedged() || has('platitude') || has('vague-warning');
  const isConcrete =
    passage.words >= SHORTEST_ENTRY &&
    (isAnchored(passage) || (!isStock() && isSubstantive(passage) && !endsInColon(passage)));
  if (!isConcrete)
    return { passage, kind: isHedged() ? 'theoretical' : 'generic', hasRecovery: false };
  const hasRecovery =
    has('condition') ||
    SECOND_PART.test(text) ||
    givesOrder(skill, text) ||
    (!passage.item && section.codeBlocks.length > 0);
  return { passage, kind: 'concrete', hasRecovery };
}
