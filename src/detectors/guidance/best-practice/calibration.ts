import type { Skill } from '../../../skill/skill.js';
import { notAssessed } from '../../detector.js';
import {
  anyCommandOf,
  firstLineOfCode,
  isShell,
  workingBlocks,
} from '../../../analysis/commands.js';
import { taskKindOf } from '../../../analysis/guidance/freedom.js';
import { mismatches } from '../freedom-mismatch.js';
import { findPhrases, passagesWith } from '../../../analysis/language/prose.js';
import { isForbidden, sentenceAround } from '../../../analysis/language/sentence.js';
import { isGenericThroughout } from '../../../analysis/substance/marks.js';
import { uncertain, type CheckResult } from './check-result.js';

const FAULTS = ['loose-step', 'loose-fragile', 'rigid-creative'] as const;

export function calibration(skill: Skill): CheckResult {
  const exact = anyCommandOf(skill);
  for (const kind of FAULTS) {
    const found = kind === 'loose-fragile' && exact ? [] : mismatches[kind](skill);
    if (Array.isArray(found) && found.length > 0) return found;
  }
  if (isGenericThroughout(skill))
    return uncertain(
      'The instructions read as general throughout. Be exact where a mistake would cost something.',
    );
  const free = findPhrases(skill, 'granted-latitude').find(
    (hit) => hit.passage.kind === 'paragraph' && !isForbidden(skill, hit),
  );
  const orders = passagesWith(skill, 'strict-order');
  const style = findPhrases(skill, 'style-rule').find(({ passage }) => orders.has(passage));
  if (style && !free) {
    return notAssessed(
      `Line ${style.line} prescribes style in detail. Whether the project needs that takes judgement.`,
    );
  }
  if (free && (exact ?? taskKindOf(skill) === 'creative')) {
    const note = exact
      ? `It is exact on line ${firstShellLine(skill) ?? exact.line}, and leaves room here.`
      : 'It leaves room in a creative task.';
    return { note, line: free.line, quote: sentenceAround(free) };
  }
  return uncertain(
    exact
      ? 'The skill is exact, and nowhere says what may be adapted. Leave room where several ways work.'
      : 'No step gives an exact command. Give one wherever order or a flag matters.',
  );
}

/** A shell block shows exactness better than a path or a sample of code that comes before it. */
function firstShellLine(skill: Skill): number | undefined {
  const block = workingBlocks(skill).find((each) => each.language && isShell(each));
  return block && firstLineOfCode(block);
}
