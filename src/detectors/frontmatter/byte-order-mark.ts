import { forFault } from '../by-agent.js';
import { defineDetector } from '../detector.js';
import { noOptions } from '../options.js';

export const byteOrderMark = defineDetector({
  id: 'byte-order-mark',
  options: noOptions,
  detect(skill, _options, context) {
    if (!skill.hasByteOrderMark) return [];
    const observation = {
      message: 'The file starts with an invisible byte order mark. Save it as UTF-8 without one.',
      line: 1,
      identity: 'byte order mark',
      // The mark belongs to line 1 and not to its text, so writing the line again removes it.
      fix: { line: 1, endLine: 1, text: skill.lines[0] ?? '', safe: true },
    };
    return forFault('byte-order-mark', observation, skill, context);
  },
});
