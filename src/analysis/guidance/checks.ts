import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { isShell, workingBlocks } from '../commands.js';
import { hasPhrase, opensWithPhrase } from '../language/phrases.js';
import { bodyLanguage, passagesWith } from '../language/prose.js';
import { leadsOf, withoutRepeats } from '../lines.js';
import { sectionsUnder } from '../sections.js';
import { isAnchored, isPlatitude } from '../specific-terms.js';
import { givesOrder, withoutTaskBox } from '../steps.js';
import { readsAsGeneric } from '../substance/marks.js';
import { pitfallSectionOf } from './pitfalls.js';

/** Every passage that asks for a check of the work, however vaguely. */
export const checkPassagesOf = oncePer((skill: Skill): Passage[] => {
  const language = bodyLanguage(skill);
  const has = (list: string, passage: Passage) => passagesWith(skill, list).has(passage);
  const headed = sectionsUnder(skill, 'check-heading');
  const claims = sectionsUnder(skill, 'capability-heading');
  const pitfalls = new Set(pitfallSectionOf(skill)?.entries);
  // "If it fails, check the token" looks for the cause of a failure that is already known.
  const isRemedy = (passage: Passage) =>
    (pitfalls.has(passage) && !hasPhrase(passage.section.title, 'check-heading', language)) ||
    (has('failure', passage) && opensWithPhrase(passage.text, 'condition', language));
  // A task box with an order only tracks progress. One with a fact asks for a check.
  const isFactToTick = ({ text }: Passage) => {
    const label = withoutTaskBox(text);
    if (label === text || opensWithPhrase(label, 'step-label', language)) return false;
    return !givesOrder(skill, label);
  };
  const isIntroduced = (passage: Passage) =>
    headed.has(passage.section) ||
    leadsOf(skill, passage).some((lead) => lead.kind === 'paragraph' && has('check', lead));
  const asksForCheck = (passage: Passage) =>
    has('check', passage) ||
    has('vague-check', passage) ||
    (passage.item !== undefined && (isIntroduced(passage) || isFactToTick(passage)));
  return skill.outline.passages.filter(
    (passage) =>
      (passage.kind === 'paragraph' || passage.kind === 'table-row') &&
      !claims.has(passage.section) &&
      asksForCheck(passage) &&
      !isRemedy(passage),
  );
});

/** Concrete ways to tell that the work is right, in the order of the file. */
export const checksOf = oncePer((skill: Skill): (Passage | CodeBlock)[] => {
  const vague = passagesWith(skill, 'vague-check');
  const isConcrete = (passage: Passage) =>
    isAnchored(passage) ||
    !(vague.has(passage) || isPlatitude(skill, passage) || readsAsGeneric(skill, passage));
  const headed = sectionsUnder(skill, 'check-heading');
  const remedies = sectionsUnder(skill, 'troubleshooting-heading');
  const runsCheck = (block: CodeBlock) =>
    block.language !== undefined && isShell(block) && hasPhrase(block.code, 'checking-command');
  const code = workingBlocks(skill).filter(
    (block) =>
      (headed.has(block.section) && isShell(block)) ||
      (runsCheck(block) && !remedies.has(block.section)),
  );
  return [...withoutRepeats(checkPassagesOf(skill).filter(isConcrete)), ...code].sort(
    (left, right) => left.line - right.line,
  );
});
