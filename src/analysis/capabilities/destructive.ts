import type { InlineSpan } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { hasPhrase } from '../language/phrases.js';
import { maskQuoted } from '../language/prose.js';
import { onOneLine } from '../../util/text.js';
import { sentenceUpTo } from '../language/sentence.js';
import { distinct, type Capability } from './capability.js';
import { assignmentsOf, commandsByFile, isMeantToRun, type GivenCommand } from './commands.js';
import { capabilityRules } from './vocabulary.js';

/** How much of a paragraph is read on each side of inline code. */
const NEAR = 300;
const LONGEST_PARAGRAPH = 4000;

/** The commands that a skill gives whose work cannot be undone. */
export const destructiveCommandsOf = oncePer((skill: Skill): Capability[] => {
  const { commands, harmless } = capabilityRules().destructive;
  const found = [...commandsByFile(skill).values()].flatMap((ofFile) => {
    const assignments = ofFile.flatMap(assignmentsOf).reverse();
    const values = new Map(assignments.map(({ name, value }) => [name, value.slice(0, NEAR)]));
    // `rm -rf "$WORK"` is harmless after `WORK=$(mktemp -d)`.
    const expanded = (text: string) =>
      text.replace(/\$\{?(\w+)/g, (whole, name: string) => `${whole} ${values.get(name) ?? ''}`);
    return ofFile.filter(
      (command) =>
        commands.test(command.text) &&
        !harmless.test(expanded(expanded(command.text).slice(0, 2 * NEAR))) &&
        isOrdered(command),
    );
  });
  return distinct(found.map(({ text, file, line }) => ({ value: text, path: file.path, line })));
});

function isOrdered(command: GivenCommand): boolean {
  const { origin } = command;
  return isMeantToRun(command) && (typeof origin === 'string' || isToldToRun(origin));
}

/** Prose names such a command to forbid or explain it more often than to order it. */
function isToldToRun({ value, passage }: InlineSpan): boolean {
  const code = `\`${onOneLine(value)}\``;
  const text = onOneLine(passage.text.slice(0, LONGEST_PARAGRAPH));
  const start = text.indexOf(code);
  if (start < 0 || passage.kind !== 'paragraph') return false;
  const lead = sentenceUpTo(text, start, NEAR).trimEnd();
  if (hasPhrase(maskQuoted(lead), 'prohibition')) return false;
  // At the start of a sentence it is the subject, unless it is a step by itself.
  if (!lead) return passage.item?.ordered === true && text.length <= code.length + 1;
  return capabilityRules().runCues.test(lead);
}
