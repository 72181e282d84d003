import type { Code } from '../../analysis/scripts/code.js';
import type { DataFault } from '../../analysis/scripts/data-syntax.js';
import type { CodeLanguage } from '../../analysis/scripts/languages.js';
import type { CheckedCode } from '../../analysis/scripts/syntax.js';
import { lineFix } from '../../skill/edits.js';
import { splitLines, type BundledFile, type Skill } from '../../skill/skill.js';
import { below, nameOf } from '../../util/paths.js';
import { countNewlines, onOneLine, quote, truncate } from '../../util/text.js';
import { notAssessed, type Detection, type Observation } from '../detector.js';
import { unlessUnread } from '../each-file.js';

// What the detectors of syntax share.

const LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: 'Python',
  shell: 'shell',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  json: 'JSON',
  yaml: 'YAML',
};

/** `{{name}}`, `{% if %}`, `<%= name %>`, `<name>`, `[NAME]`, `__NAME__` and `${NAME}`. */
const PLACEHOLDER =
  /\{\{|\{%|<%|<[a-z][\w |/.,:-]{0,60}>|\[[a-z][a-z_ -]{2,40}\]|__[a-z_]{2,40}__|\$\{/i;
/** Most of those are plain text to YAML, and so is the `${{ name }}` of a workflow. */
const YAML_PLACEHOLDER = /(?<!\$)\{\{|\{%|<%|\[[a-z][a-z_ -]{2,40}\]/i;
const GAP = /\.\.\.|…/;

/** Whether the fault is at something to be filled in, or left out. */
export function isAtPlaceholder({ language, text }: Code, { line }: DataFault): boolean {
  const near = splitLines(text)
    .slice(Math.max(0, line - 2), line + 1)
    .join('\n');
  return (language === 'yaml' ? YAML_PLACEHOLDER : PLACEHOLDER).test(near) || GAP.test(near);
}

/** A parser's message may hold text of the file, so all that is not a plain word goes in a quote. */
function reasonOf({ message }: DataFault): string {
  const text = truncate(onOneLine(message), 120).replace(/\.$/, '');
  const isPlain = /^[\w ,]*$/.test(text.replace(/`[^`]+`/g, ''));
  return isPlain ? text.charAt(0).toLowerCase() + text.slice(1) : quote(text, 120);
}

/** Describes a syntax fault, with the fix when only a comma is wrong. */
export function faultObservation(skill: Skill, code: Code, fault: DataFault): Observation {
  const subject = code.block ? 'This block' : quote(nameOf(code.path));
  const message = `${subject} is not valid ${LANGUAGE_NAMES[code.language]}: ${reasonOf(fault)}.`;
  const line = code.firstLine + fault.line - 1;
  const observation = { message, path: code.path, line };
  const { comma, offset = 0 } = fault;
  if (!comma) return observation;
  const commaLine = code.firstLine + countNewlines(code.text, 0, offset);
  const file =
    code.path === skill.path ? skill : skill.files.find(({ path }) => path === code.path);
  const written = splitLines(file?.text ?? '')[commaLine - 1] ?? '';
  // Counted from the end, since a block in a list or a quotation has lost the start of its lines.
  const column = written.length - (`${code.text}\n`.indexOf('\n', offset) - offset);
  const rest = comma === 'missing' ? `,${written.slice(column)}` : written.slice(column + 1);
  const fix = lineFix(commaLine, written.slice(0, column) + rest);
  return { ...observation, line: commaLine, endLine: line, fix };
}

/** Code that was not read or not parsed is never a pass. */
export function unlessUnchecked(
  skill: Skill,
  observations: Observation[],
  checks: readonly CheckedCode[],
  files: readonly BundledFile[] = [],
): Detection {
  if (observations.length > 0) return observations;
  const { code, failure } = checks.find((each) => each.failure) ?? {};
  if (code && failure) {
    const name = quote(below(skill.folder, code.path));
    const subject = code.block ? `The block on line ${code.block.line} of ${name}` : name;
    return notAssessed(`${subject} was not checked: ${failure}.`);
  }
  return unlessUnread(files);
}
