import * as z from 'zod';
import { languageNamed } from '../../analysis/scripts/languages.js';
import { oncePer } from '../../util/collections.js';
import type { Skill } from '../../skill/skill.js';
import { countNewlines, listOf, quote } from '../../util/text.js';
import { defineDetector, notApplicable } from '../detector.js';
import { firstLineOfCode, isShell } from '../../analysis/commands.js';
import { hasPhrase, matchPhrases } from '../../analysis/language/phrases.js';
import { sectionsTitled } from '../../analysis/sections.js';

const MOST_NAMED = 4;

const usesOf = oncePer((skill: Skill) =>
  skill.outline.codeBlocks.flatMap((block) => {
    const isPython = languageNamed(block.language ?? '') === 'python';
    if (!isPython && !isShell(block)) return [];
    const list = isPython ? 'third-party-import' : 'third-party-command';
    return matchPhrases(block.code, list).map((match) => ({ block, ...match }));
  }),
);

export const installCommand = defineDetector({
  id: 'install-command',
  options: z.strictObject({
    /** Whether a section of prerequisites, or a `compatibility` key, will do in place of a command. */
    acceptStatement: z.boolean().default(false),
  }),
  detect(skill, { acceptStatement }) {
    const uses = usesOf(skill);
    const [first] = uses;
    if (!first) return notApplicable('Its code uses no well-known package or tool.');
    const isStated =
      acceptStatement &&
      (skill.frontmatter.fields.has('compatibility') ||
        sectionsTitled(skill, 'prerequisites-heading').length > 0);
    if (isStated || hasPhrase(skill.text, 'installation')) return [];
    const names = [...new Set(uses.map(({ text }) => text.split(/\s/).at(-1) ?? ''))]
      .slice(0, MOST_NAMED)
      .map((name) => quote(name));
    const message = `The code needs ${listOf(names)}, and nothing says how to install ${names.length > 1 ? 'them' : 'it'}. Add the command.`;
    const line = firstLineOfCode(first.block) + countNewlines(first.block.code, 0, first.index);
    return [{ message, line, identity: '', values: { names: names.join('、') } }];
  },
});
