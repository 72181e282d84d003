import * as z from 'zod';
import { wordSet } from '../../util/schemas.js';
import { quote } from '../../util/text.js';
import { firstLineOfCode } from '../../analysis/commands.js';
import { defineDetector, type Observation } from '../detector.js';

const CONSTANT =
  /^[ \t]{0,12}(?:(?:export|const|let|var|readonly) ){0,2}([A-Z][A-Z\d_]{2,60}) ?= ?(\d[\d_.]{0,15});?$/gm;
const COMMENT = /^\s{0,40}(?:#|\/\/|\/?\*|--)/;

export const magicConstant = defineDetector({
  id: 'magic-constant',
  options: z.strictObject({
    /** Parts of a name that mark a value as chosen, unlike a port or a status code. */
    tuning: wordSet,
  }),
  detect(skill, { tuning }) {
    const seen = new Set<string>();
    return skill.outline.codeBlocks.flatMap((block): Observation[] => {
      const matches = [...block.code.matchAll(CONSTANT)];
      const lines = block.code.split('\n');
      return matches.slice(0, 20).flatMap(([whole, name = '', value = '']) => {
        const isChosen = name
          .toLowerCase()
          .split('_')
          .some((part) => tuning.has(part));
        if (!isChosen || (Number(value) <= 1 && !value.includes('.')) || seen.has(name)) return [];
        seen.add(name);
        const offset = lines.indexOf(whole);
        const isExplained =
          COMMENT.test(lines[offset - 1] ?? '') ||
          block.section.passages.slice(0, 100).some(({ text }) => text.includes(name));
        if (isExplained) return [];
        const constant = quote(whole);
        const message = `${constant} has no reason beside it. Add a comment that says why this value.`;
        return { message, line: firstLineOfCode(block) + offset, values: { constant } };
      });
    });
  },
});
