import { lineFix } from '../../skill/edits.js';
import { forFault } from '../by-agent.js';
import { defineDetector } from '../detector.js';

export const byteOrderMark = defineDetector({
  id: 'byte-order-mark',
  detect(skill, _options, context) {
    if (!skill.hasByteOrderMark) return [];
    const observation = {
      message: 'The file starts with an invisible byte order mark. Save it as UTF-8 without one.',
      line: 1,
      identity: 'byte order mark',
      // The mark belongs to line 1 and not to its text, so writing the line again removes it.
      fix: lineFix(1, skill.lines[0] ?? '', true),
    };
    return forFault('byte-order-mark', observation, skill, context);
  },
});
