import * as z from 'zod';
import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import { defineDetector, TOLERATED, type Observation } from '../detector.js';
import { agentsConcerned } from '../../analysis/agents.js';
import {
  bodyLinesWith,
  splitAtCode,
  type BodyLine,
  passagesWithWrappedCode,
} from '../../analysis/body-lines.js';
import { takesArguments } from '../../analysis/invocation.js';
import { rangeAt, textOfLines } from '../../analysis/lines.js';
import { aboutAgents } from '../by-agent.js';

// `$12` needs thirteen arguments to be replaced, and `$5K` never is.
const PLACEHOLDER = /\$(?<![\\$]\$)\d\b/;
const EVERY_PLACEHOLDER = new RegExp(`${PLACEHOLDER.source}(?:[.,]\\d+)?`, 'g');
const UNIT = 'second|min|minute|hr|hour|day|week|mo|month|yr|year|user|seat|GB|TB|MTok|1?[KM]';
/** An amount with cents or thousands, or a rate. Nothing may follow that would make it a path. */
const EXACT_PRICE = new RegExp(
  `^\\$\\d(?:\\.\\d{2,}|,\\d{3}(?:,\\d{3})*)?/(?:${UNIT})\\b(?![/_-]|\\.\\w)|^\\$\\d(?:\\.\\d{2,}|\\.\\d[KMB]\\b|,\\d{3})(?!\\d|\\.\\w)`,
  'i',
);
/** Wordings of a price that could also be those of an argument. `$0 - $1` is a subtraction. */
const LIKELY_PRICE =
  /^\$(?:[4-9](?![/\w]|\.[a-z])|\d(?:[.,]\d+(?!\.?\d)|[-–]\d| ?[-–] ?\$?\d\d| (?:per|an?) (?:day|month|year|user|seat|hour)\b))/i;
const OTHER_PRICE = /\$(?:\d\d|\d[.,]\d|\d[KMB]\b)/;
/** In a path, an assignment or a cell's address such as `$B$6`, a backslash would be taken literally. */
const JOINED = /(?:[/=]|\$[A-Z]{1,3})$/;
/** A figure in a table or a quotation is data or a sample, and seldom what an order rests on. */
const SET_APART = /^\s*[|>]|"[^"]*\$/;
const MATHS = /[^\s$\\]\$(?![\w{(])/;
/** Where `$1` is the language's own, and cannot be meant for the skill's arguments. */
const OWN_SYNTAX = /\b(?:awk|sed|WHERE|VALUES)\b|\bprint \$\d|\.replace\(/;
const LONGEST_PRICE = 30;

export const argumentPlaceholder = defineDetector({
  id: 'argument-placeholder',
  options: z.strictObject({ place: z.enum(['prose', 'code']) }),
  detect(skill, { place }, context) {
    const concerned = agentsConcerned('argument-placeholder', skill, context);
    if (concerned.length === 0) return TOLERATED;
    const lines = bodyLinesWith(skill, PLACEHOLDER);
    if (lines.length === 0) return [];
    return (place === 'prose' ? prices(skill, lines) : inCode(skill, lines)).map((each) =>
      aboutAgents(each, concerned),
    );
  },
});

/** Neighbouring lines, such as a table of prices, are one observation with one fix. */
function prices(skill: Skill, lines: readonly BodyLine[]): Observation[] {
  const { tables, html } = skill.outline;
  const hasArguments = takesArguments(skill);
  const priceTables = tables.filter(({ line, endLine }) =>
    OTHER_PRICE.test(textOfLines(skill, line, endLine)),
  );
  const wrappedCode = passagesWithWrappedCode(skill);
  const runs: { line: number; first: string; escaped: string[]; safe: boolean }[] = [];
  for (const { line, text, block } of lines) {
    if (block || rangeAt(wrappedCode, line)) continue;
    let first = '';
    // Raw HTML shows a backslash as it stands.
    let safe = !hasArguments && !rangeAt(html, line);
    const escape = (prose: string) =>
      prose.replace(EVERY_PLACEHOLDER, (found, index: number) => {
        if (JOINED.test(prose.slice(Math.max(0, index - 4), index))) return found;
        const ahead = prose.slice(index, index + LONGEST_PRICE);
        if (!EXACT_PRICE.test(ahead)) {
          const isLikely = LIKELY_PRICE.test(ahead) || rangeAt(priceTables, line);
          if (hasArguments || !isLikely) return found;
          safe = false;
        }
        first ||= found;
        return `\\${found}`;
      });
    const escaped = splitAtCode(text)
      .map((part, index) => (index % 2 === 1 || MATHS.test(part) ? part : escape(part)))
      .join('');
    if (!first) continue;
    const run = runs.at(-1);
    if (run && run.line + run.escaped.length === line) {
      run.escaped.push(escaped);
      run.safe &&= safe;
    } else runs.push({ line, first, escaped: [escaped], safe });
  }
  return runs.map(({ line, first, escaped, safe }) => {
    const endLine = line + escaped.length - 1;
    const subject =
      first.length > 2 ? `The ${quote(first.slice(0, 2))} of ${quote(first)}` : quote(first);
    return {
      message: `${subject} stands for an argument. Write ${quote(`\\${first}`)}, which renders the same.`,
      line,
      endLine,
      evidence: first,
      cause: skill.path,
      isMarginal: SET_APART.test(escaped[0] ?? ''),
      fix: { line, endLine, text: escaped.join('\n'), safe },
      values: { found: quote(first) },
    };
  });
}

/** No fix: other agents would show the backslash as part of the code. */
function inCode(skill: Skill, lines: readonly BodyLine[]): Observation[] {
  const hasArguments = takesArguments(skill);
  for (const { line, text, block } of lines) {
    const code = block
      ? text
      : splitAtCode(text)
          .filter((_, index) => index % 2 === 1)
          .join(' ');
    const found = PLACEHOLDER.exec(code)?.[0];
    if (!found || (!OWN_SYNTAX.test(code) && (hasArguments || !block))) continue;
    const message = `${quote(found)} stands for an argument, in code too. Move the code to a bundled file, or write it without ${quote(found)}.`;
    return [{ message, line, evidence: found, identity: 'code', values: { found: quote(found) } }];
  }
  return [];
}
