import { plural } from '../../text.js';
import { defineDetector } from '../detector.js';
import { expectation, shortfall } from '../facts/expectation.js';
import { checksOf } from '../facts/guidance.js';
import { bodyLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';

export const verification = defineDetector({
  id: 'verification',
  options: expectation,
  detect(skill, options) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const found = checksOf(skill, options.most).length;
    return shortfall(skill, options, found, (expected) =>
      found === 0
        ? 'No concrete way to check the result was found. Give a command to run, or a fact that must hold.'
        : `${plural(found, 'concrete check')} found; aim for ${expected} in a skill of this length. Add one after each step that can go wrong.`,
    );
  },
});
