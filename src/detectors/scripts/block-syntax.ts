import { lastStartingBy } from '../../analysis/lines.js';
import { reachedPagesOf } from '../../analysis/scripts/calls.js';
import { codeIn, type Code } from '../../analysis/scripts/code.js';
import type { DataFault } from '../../analysis/scripts/data-syntax.js';
import { loadJavaScriptParser } from '../../analysis/scripts/javascript.js';
import { languageRunBy, runsOtherDialect, shebangOf } from '../../analysis/scripts/languages.js';
import { scriptRules } from '../../analysis/scripts/rules.js';
import { checkSyntax } from '../../analysis/scripts/syntax.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { splitLines } from '../../skill/skill.js';
import { defineDetector, notApplicable } from '../detector.js';
import { faultObservation, isAtPlaceholder, unlessUnchecked } from './syntax-faults.js';

/** A page without a match has no whole block, and need not be parsed. */
const MAY_HAVE_WHOLE_BLOCK = /(?:```|~~~) ?json|#!\//i;
const NODE_SHEBANG = /#!\/.{0,200}(?:node|tsx|deno|bun)/;

/** A fence inside it, a line of dots, or a comment that says that there is more. */
const IS_CUT_SHORT =
  /^[ \t]{0,40}(?:```|\.\.\.$)|(?:#|\/\/).{0,60}(?:continues|omitted|rest of|\.\.\.)/im;

export const blockSyntax = defineDetector({
  id: 'block-syntax',
  async prepare({ text, files }) {
    if ([{ text }, ...files].some((file) => NODE_SHEBANG.test(file.text ?? '')))
      await loadJavaScriptParser();
  },
  detect(skill) {
    const codes = reachedPagesOf(skill)
      .filter(({ text }) => MAY_HAVE_WHOLE_BLOCK.test(text))
      .flatMap((page) =>
        codeIn(page).filter((code) => isWhole(code) && !isWrongOnPurpose(page, code)),
      );
    if (codes.length === 0) return notApplicable('No code block is plainly meant to be whole.');
    const checks = checkSyntax(codes);
    const observations = checks.flatMap(({ code, fault }) => {
      return fault && isSlip(code, fault) ? faultObservation(skill, code, fault) : [];
    });
    return unlessUnchecked(skill, observations, checks);
  },
});

/** A script that starts with `#!`, or one JSON value laid out over several lines. */
function isWhole({ language, text, block }: Code): boolean {
  if (!block?.fenced || !block.language || IS_CUT_SHORT.test(text)) return false;
  if (language !== 'json') {
    const program = shebangOf(text)?.[0] ?? '';
    const isOneScript = text.startsWith('#!/') && !text.includes('\n#!');
    return isOneScript && languageRunBy(program) === language && !runsOtherDialect(program);
  }
  const outermost = splitLines(text).filter((line) => /^\S/.test(line));
  const isOneValue = ['{}', '[]'].includes(outermost.join('').replaceAll(' ', ''));
  return block.language === 'json' && isOneValue && !/\.\.\.|…|(?:^|\s)(?:\/[/*]|#)/.test(text);
}

function isWrongOnPurpose({ outline: { passages } }: MarkdownFile, { block, text }: Code): boolean {
  const above = passages[lastStartingBy(passages, block?.line ?? 0)]?.text.slice(-200) ?? '';
  const context = `${block?.section.title.slice(0, 200) ?? ''}\n${above}\n${text.slice(0, 80)}`;
  return scriptRules().wrongOnPurpose.test(context);
}

/** Whether a fault is a typo. JSON with `string` or `a | b` for a value is a sketch, not a mistake. */
function isSlip(code: Code, fault: DataFault): boolean {
  if (code.language !== 'json')
    return !isAtPlaceholder(code, fault) && !/<[a-z][\w -]{0,40}>|\{\{/i.test(code.text);
  if (fault.comma) return true;
  const lines = splitLines(code.text);
  const [previous = '', line = ''] = lines.slice(Math.max(0, fault.line - 2), fault.line);
  const isBareAmongStrings =
    /^\s*"[^"]*",$/.test(previous) && /^\s*[a-z][^\s"]*$/i.test(line.trimEnd());
  return isBareAmongStrings || fault.message.includes('backslash');
}
