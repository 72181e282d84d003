import { lastIndexAtMost, oncePer } from '../util/collections.js';
import type { CodeBlock, LineRange } from '../skill/markdown/outline.js';
import type { Skill } from '../skill/skill.js';
import { hasPhrase } from './language/phrases.js';
import { languageNamed } from './scripts/languages.js';

export const WINDOWS_SHELLS = new Set(['powershell', 'pwsh', 'ps1', 'cmd', 'bat', 'batch']);

/** A block with no language counts as shell. */
export function isShell({ language = 'shell' }: CodeBlock): boolean {
  return languageNamed(language) === 'shell' || WINDOWS_SHELLS.has(language);
}

/** A fenced block's code starts on the line after its first. */
export function firstLineOfCode({ line, fenced }: CodeBlock): number {
  return fenced ? line + 1 : line;
}

/** Whether prose gives a command without marking it as code. */
function spellsOutCommand(text: string): boolean {
  return hasPhrase(text, 'unmarked-command');
}

/** A block longer than this is taken to be real code, and not a placeholder. */
const LONGEST_PLACEHOLDER = 160;

/** The different code blocks that hold more than comments and placeholders such as `echo ok`. */
export const workingBlocks = oncePer(({ outline }: Skill): CodeBlock[] => [
  ...new Map(outline.codeBlocks.filter(hasCode).map((block) => [block.code, block])).values(),
]);

export function hasCode({ code, language }: CodeBlock): boolean {
  if (language === 'markdown' || language === 'md') return code.trim() !== '';
  const isCode = (text: string) => /^[ \t]{0,40}(?!#|\/\/|\.\.\.)\S/m.test(text);
  if (code.length > LONGEST_PLACEHOLDER) return isCode(code);
  return code.split('\n').some((line) => isCode(line) && !hasPhrase(line.trim(), 'token-code'));
}

const CALL_OR_PATH = /\w\(\w{0,30}[='"]|\s--?[a-z]|~\/\S|\w\/[\w.-]{1,80}\.[a-z]{1,5}\b|::\w/;

/** Whether code stands on these lines, or the text spells out a call or a path without it. */
export function showsCommand(skill: Skill, { line, endLine, text }: LineRange & { text: string }) {
  const lines = linesWithCode(skill);
  const hasCode = (lines[lastIndexAtMost(lines, endLine)] ?? 0) >= line;
  return hasCode || CALL_OR_PATH.test(text) || spellsOutCommand(text);
}

const linesWithCode = oncePer(({ outline }: Skill) =>
  [
    ...outline.inlineCodes,
    ...outline.codeBlocks,
    ...outline.links.filter(({ value }) => !/^(?:https?:|#)/.test(value)),
  ]
    .map(({ line }) => line)
    .sort((left, right) => left - right),
);

const COMMAND = /\S\s\S|[(/]|\.\w{1,4}$/;

/** The first place that shows something to run: a code block, or a command or path inline. */
export const firstCommandOf = oncePer(({ outline }: Skill): { line: number } | undefined => {
  const block = outline.codeBlocks.find(({ code }) => code.trim());
  const inline = outline.inlineCodes.find(({ value }) => COMMAND.test(value));
  return block && inline ? (block.line < inline.line ? block : inline) : (block ?? inline);
});

/** Like `firstCommandOf`, but falls back to a command that is not marked as code. */
export const anyCommandOf = oncePer(
  (skill: Skill) =>
    firstCommandOf(skill) ?? skill.outline.passages.find(({ text }) => spellsOutCommand(text)),
);
