import { uniqueBy } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector, UNKNOWN_LANGUAGE } from '../detector.js';
import { showsCommand } from '../../analysis/commands.js';
import { endsInColon } from '../../analysis/lines.js';
import { bodyLanguage, findPhrases, passagesWith } from '../../analysis/language/prose.js';

/** The command may follow in a block, after a blank line. */
const LINES_TO_BLOCK = 2;

export const vagueAction = defineDetector({
  id: 'vague-action',
  detect(skill) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    return uniqueBy(findPhrases(skill, 'unnamed-action'), ({ passage }) => passage)
      .filter(({ passage }) => {
        const { kind, line, text, item, section, inBlockquote } = passage;
        if (inBlockquote || passagesWith(skill, 'prohibition').has(passage)) return false;
        const opens = !item || endsInColon(passage);
        const own = (item ?? passage).endLine + (opens ? LINES_TO_BLOCK : 0);
        const endLine = kind === 'heading' ? section.lastLine : own;
        return !showsCommand(skill, { line, endLine, text });
      })
      .map(({ text, line }) => ({
        message: `${quote(text)} does not say how. Give the command, or the tool call with its arguments.`,
        line,
        evidence: text,
      }));
  },
});
