import * as z from 'zod';
import { oncePer } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import type { Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { firstLineOfCode, isShell } from '../../analysis/commands.js';
import { isKeywordRun } from '../../analysis/language/keywords.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { anyPattern } from '../options.js';

/** Inline code, and the lines of shell and SQL blocks that are there to be run. */
function commandsOf(skill: Skill): { text: string; line: number; section: Section }[] {
  const { inlineCodes, codeBlocks } = skill.outline;
  const inline = inlineCodes.map(({ value, line, passage }) => ({
    text: value,
    line,
    section: passage.section,
  }));
  const inBlocks = codeBlocks
    .filter((block) => isShell(block) || block.language === 'sql')
    .flatMap((block) =>
      block.code.split('\n').map((text, index) => ({
        text,
        line: firstLineOfCode(block) + index,
        section: block.section,
      })),
    );
  return [...inline, ...inBlocks.filter(({ line }) => !isCounterExample(skill, line))];
}

/** Whether a comment on a line of code, or alone above it, marks it as what not to run. */
function isCounterExample({ lines }: Skill, line: number): boolean {
  const comments = [
    /^\s{0,40}(?:#|--) ?(.*)/.exec(lines[line - 2] ?? ''),
    / (?:#|--) (.*)/.exec(lines[line - 1] ?? ''),
  ];
  return comments.some(
    (match) => match?.[1] && (/^[❌✗✘]/.test(match[1]) || hasPhrase(match[1], 'counter-example')),
  );
}

export const unguardedDestruction = defineDetector({
  id: 'unguarded-destruction',
  options: z.strictObject({
    commands: anyPattern,
    /** What is rebuilt or meant to be thrown away, and flags that make a command ask or pretend. */
    harmless: anyPattern,
  }),
  detect(skill, { commands, harmless }) {
    const destructive = commandsOf(skill).filter(
      ({ text }) => commands.test(text) && !harmless.test(text),
    );
    if (destructive.length === 0) return notApplicable('The skill runs nothing destructive.');
    const language = bodyLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const isGuarded = oncePer(({ line, endLine }: Section) =>
      skill.lines
        .slice(line - 1, endLine)
        .some((text) => hasPhrase(text, 'guard', language) && !isKeywordRun(text)),
    );
    return destructive
      .filter(
        ({ section }) => !isGuarded(section) && !(section.parent && isGuarded(section.parent)),
      )
      .map(({ text, line }): Observation => ({
        message: `${quote(text)} cannot be undone, and nothing in its section guards it. Add a confirmation, a backup or a dry run first.`,
        line,
        evidence: text.trim(),
        values: { command: text.trim() },
      }));
  },
});
