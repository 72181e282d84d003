import { globFor } from '../../config/globs.js';
import type { Finding } from '../../rubric/scorecard.js';
import { head, plural, truncate } from '../../util/text.js';
import { inertJson } from '../inert.js';
import { describeFix, locationOf, tagsOf } from '../phrases.js';
import type { TerminalWriter, Style } from './writer.js';

const STYLES = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

const MOST_FIX_LINES = 12;
const MOST_FIX_CHARACTERS = 1200;

/** A finding, its lines and its fix. With `explain`, its reason and its advice too. */
export function findingLines(writer: TerminalWriter, finding: Finding, explain: boolean): string[] {
  const { severity, rule, fix, advice } = finding;

  const parts = [
    writer.paint(STYLES[severity], severity),
    writer.paint('plain', locationOf(finding)),
    writer.paint('dim', [rule, ...tagsOf(finding)].join(', ')),
  ];
  return [
    `  ${parts.join('  ')}`,
    ...writer.wrap(4, finding.message),
    ...excerptLines(writer, finding),
    ...fixLines(writer, finding),
    ...(explain && !fix && advice ? writer.wrap(4, `Guidance: ${advice}`, 'dim') : []),
    ...(explain ? writer.wrap(4, `Why: ${finding.why}`, 'dim') : []),
    ...(explain || severity === 'error' ? waiverLines(writer, finding) : []),
  ];
}

/** Never wrapped, so that it can be copied whole. A skill that could not be read cannot be waived. */
function waiverLines(writer: TerminalWriter, finding: Finding): string[] {
  if (finding.rule === 'file-readable') return [];
  return [`    ${writer.paint('dim', `To accept it, add to waivers: ${waiverEntryFor(finding)}`)}`];
}

function excerptLines(writer: TerminalWriter, { line = 1, excerpt = [] }: Finding): string[] {
  const shown = excerpt.slice(0, excerpt.findLastIndex((text) => text.trim()) + 1);
  return shown.map((text, index) => quoted(writer, String(line + index), text, 'plain'));
}

function fixLines(writer: TerminalWriter, { fix }: Finding): string[] {
  if (!fix) return [];
  const lines = fix.text ? fix.text.split('\n') : [];
  const more = lines.length - MOST_FIX_LINES;
  return [
    ...writer.wrap(4, describeFix(fix), 'green'),
    ...lines
      .slice(0, MOST_FIX_LINES)
      .map((text) => quoted(writer, '+', truncate(text, MOST_FIX_CHARACTERS), 'green')),
    ...(more > 0 ? [quoted(writer, '', `… and ${plural(more, 'more line')}`, 'dim')] : []),
  ];
}

function quoted(writer: TerminalWriter, gutter: string, text: string, style: Style): string {
  return `    ${writer.paint('dim', `${gutter.padStart(4)} │`)} ${writer.paint(style, text)}`;
}

const MATCH_CHARACTERS = 60;

/** The entry of `waivers` that accepts a finding, and no other of its rule that reads differently. */
function waiverEntryFor({ path, pathFromRoot = path, rule, evidence = '' }: Finding): string {
  const match = head(evidence, MATCH_CHARACTERS).trim();
  const fields = [
    `path: ${scalar(globFor(pathFromRoot))}`,
    `rule: ${rule}`,
    // A fence, such as the frontmatter's, tells one finding from no other.
    ...(/[\p{L}\p{N}]/u.test(match) ? [`match: ${inertJson(match)}`] : []),
    'reason: TODO',
  ];
  return `- { ${fields.join(', ')} }`;
}

/** JSON's strings are YAML's too, and escape what a terminal would act on. */
function scalar(path: string): string {
  return /^[\w.-]+(?:\/[\w.-]+)+$/.test(path) ? path : inertJson(path);
}
