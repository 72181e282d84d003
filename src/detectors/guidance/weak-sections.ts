import * as z from 'zod';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { withoutTaskBox } from '../../analysis/steps.js';
import {
  estimateWithout,
  ratedSectionsOf,
  substanceOf,
  type RatedSection,
} from '../../analysis/substance/estimate.js';
import type { Passage, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable } from '../detector.js';
import { fraction, positiveInt } from '../options.js';
import { rating, shortfallAt, shortfallCurve } from './shortfall.js';

/** Each trial estimates the skill again, so their number is bounded. */
const MOST_TRIALS = 8;

export const sectionLimits = z.strictObject({
  /** A section is weak when it is estimated under this. */
  under: rating,
  leastWords: positiveInt,
  /** The least by which cutting it must lower the shortfall. */
  leastGain: fraction,
  most: positiveInt,
});

const options = z.strictObject({
  shortfall: shortfallCurve,
  /** A skill estimated under this is left to `no-substance`. */
  from: rating.default(1),
  sections: sectionLimits,
});

interface Cut {
  rated: RatedSection;
  /** How far the shortfall falls when it is cut, after those before it. */
  gain: number;
}

/** The sections of SKILL.md that the skill is better without, each tried by leaving it out. */
export function cutsOf(
  skill: Skill,
  estimate: number,
  { shortfall, sections }: Omit<z.infer<typeof options>, 'from'>,
): Cut[] {
  let left = shortfallAt(shortfall, estimate);
  if (left === 0) return [];
  const candidates = ratedSectionsOf(skill)
    .filter((each) => each.estimate < sections.under && each.words >= sections.leastWords)
    .filter(({ holdsCases, section }) => !holdsCases && standsAlone(skill, section))
    .sort((left, right) => right.filler - left.filler)
    .slice(0, MOST_TRIALS);
  const cuts: Cut[] = [];
  for (const rated of candidates) {
    if (cuts.length === sections.most || left === 0) break;
    const gone = [...cuts.map((each) => each.rated.section), rated.section];
    const gain = left - shortfallAt(shortfall, estimateWithout(skill, gone));
    if (gain <= 0 || gain < sections.leastGain) continue;
    cuts.push({ rated, gain });
    left -= gain;
  }
  return cuts;
}

const FILE_OR_ADDRESS = /`|:\/\/|\w\/[\w-]+\.\w/;

/** Whether a section can go without breaking a procedure or losing data, a command or a pointer. */
function standsAlone({ outline }: Skill, section: Section): boolean {
  const { title, depth, line, endLine, lastLine, passages, codeBlocks } = section;
  if (depth < 2 || lastLine > endLine || codeBlocks.length > 0) return false;
  if (/\d/.test(title) || hasPhrase(title, 'interface-heading')) return false;
  const isNeeded = ({ kind, item, text }: Passage) =>
    kind !== 'paragraph' ||
    item?.ordered === true ||
    withoutTaskBox(text) !== text ||
    FILE_OR_ADDRESS.test(text);
  return (
    !passages.some(isNeeded) &&
    !outline.links.some((each) => each.line >= line && each.line <= endLine)
  );
}

function adviceOn(title: string): string {
  return hasPhrase(title, 'trigger-heading')
    ? 'is read only after the skill has been chosen. Move what the description lacks into it, and cut the rest.'
    : 'reads as general advice that an agent follows anyway. Cut it, or replace it with what is decided or done differently here.';
}

export const weakSections = defineDetector({
  id: 'weak-sections',
  options,
  detect(skill, limits) {
    const substance = substanceOf(skill);
    if (!substance.assessed) return notApplicable(substance.reason);
    if (substance.estimate < limits.from) return [];
    return cutsOf(skill, substance.estimate, limits).map(({ rated, gain }) => {
      const { title } = rated.section;
      return {
        message: `${quote(title, 60)} ${adviceOn(title)}`,
        line: rated.line,
        endLine: rated.endLine,
        weight: gain,
        identity: title,
        values: { title },
      };
    });
  },
});
