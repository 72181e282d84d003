import * as z from 'zod';
import { defineDetector, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';
import { bodyLanguage, maskQuoted, passagesWith } from '../../analysis/language/prose.js';

export const bareDemands = defineDetector({
  id: 'bare-demands',
  options: z.strictObject({
    /** Matched with their case. */
    words: z.array(z.string().min(1)),
    least: positiveInt,
  }),
  detect(skill, { words, least }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const wordIn = (text: string) => words.find((word) => text.includes(word));
    const bare = skill.outline.passages.filter(
      (passage) =>
        passage.kind === 'paragraph' &&
        wordIn(maskQuoted(passage.text)) &&
        !passagesWith(skill, 'reason').has(passage),
    );
    const [first] = bare;
    if (!first || bare.length < least) return [];
    const values = { count: bare.length, word: wordIn(first.text) ?? '' };
    const message = `${values.count} passages, starting here, say \`${values.word}\` and give no reason. Say why, so that the agent can judge a case that the rule did not foresee.`;
    return [{ message, line: first.line, endLine: first.endLine, identity: '', values }];
  },
});
