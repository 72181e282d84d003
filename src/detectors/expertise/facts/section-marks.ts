import { sum } from '../../../collections.js';
import type { Passage, Section } from '../../../skill/markdown/outline.js';
import { oncePerBody, type Skill } from '../../../skill/skill.js';
import { sectionsTitled } from '../../facts/sections.js';
import { isAnchored, isSubstantive, passageTerms, passageWords } from '../../facts/substance.js';
import { passagesWith } from '../../wording/prose.js';

/** Expert: a model would not know it. Activation: it might not think of it. Redundant: it would. */
export type Mark = 'E' | 'A' | 'R';

export interface MarkedSection {
  section: Section;
  mark: Mark;
  /** Whether most of it is advice that would fit any task. */
  isStockAdvice: boolean;
}

const REDUNDANT_SHARE = 0.5;
const EXPERT_SHARE = 0.35;
/** A line this short introduces or labels something, and is not judged by itself. */
const SHORTEST_JUDGED = 4;
const WORDS_PER_LINE_OF_CODE = 8;
const MOST_SPECIFIC_SHARE = 0.15;

const BASICS = ['tutorial', 'standard-howto'];
/** Wording that marks a rule learned in practice, rather than a statement of the obvious. */
const PRACTICE = ['reason', 'condition', 'prohibition', 'trade-off', 'thinking'];

/** Every section that holds anything, marked by what most of its words do. */
export const markedSectionsOf = oncePerBody((skill: Skill): MarkedSection[] => {
  const basics = new Set(BASICS.flatMap((list) => [...passagesWith(skill, list)]));
  const teachesBasics = new Set(BASICS.flatMap((list) => sectionsTitled(skill, list)));
  const stock = passagesWith(skill, 'platitude');
  const practice = PRACTICE.map((list) => passagesWith(skill, list));
  const isStock = (passage: Passage) => stock.has(passage) && !isAnchored(passage);
  const markOf = (passage: Passage): Mark => {
    if (basics.has(passage) || isStock(passage)) return 'R';
    if (isAnchored(passage)) return 'E';
    if (!isSubstantive(passage)) return isGeneral(passage) ? 'R' : 'A';
    return passage.kind !== 'paragraph' || practice.some((each) => each.has(passage)) ? 'E' : 'A';
  };
  return skill.outline.sections
    .filter(({ passages, codeBlocks }) => passages.length + codeBlocks.length > 0)
    .map((section) => {
      const { passages, codeBlocks } = section;
      const code = sum(codeBlocks.map(({ line, endLine }) => endLine - line + 1));
      const words = { E: code * WORDS_PER_LINE_OF_CODE, A: 0, R: 0 };
      const total = words.E + sum(passages.map(passageWords));
      for (const passage of passages) {
        // Once neither can change, the rest need not be read.
        if (words.E >= total * EXPERT_SHARE && words.E + words.A > total * REDUNDANT_SHARE) break;
        words[markOf(passage)] += passageWords(passage);
      }
      const isRedundant = teachesBasics.has(section) || words.R > total * REDUNDANT_SHARE;
      const mark = isRedundant ? 'R' : words.E >= total * EXPERT_SHARE ? 'E' : 'A';
      const stockWords = isRedundant ? sum(passages.filter(isStock).map(passageWords)) : 0;
      return { section, mark, isStockAdvice: stockWords > total * REDUNDANT_SHARE };
    });
});

/** Hardly a word of it belongs to any one task, and it leads into no list, code or subsection. */
function isGeneral(passage: Passage): boolean {
  const { endLine, lastLine, codeBlocks } = passage.section;
  if (endLine < lastLine || codeBlocks.length > 0) return false;
  const { specific, generic } = passageTerms(passage);
  return (
    passageWords(passage) >= SHORTEST_JUDGED &&
    !/[:：]$/.test(passage.text) &&
    generic > 1 &&
    specific.length <= (specific.length + generic) * MOST_SPECIFIC_SHARE
  );
}
