import type { Assessment } from '../../rubric/assess.js';
import type { Finding } from '../../rubric/scorecard.js';
import { rescoreWith, type Scored } from '../../rubric/verify-fixes.js';
import type { Fix } from '../../skill/edits.js';
import { markdownFilesOf, type MarkdownFile } from '../../skill/markdown/file.js';
import { editSkill, type Skill } from '../../skill/skill.js';
import { flatten } from '../quotes.js';

const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"'`)\]]+/gi;
const MASKED = '[redacted]';

/**
 * Checks a model's rewrite against the detectors. Gives one of the most severe of `findings` that
 * it fixes, or else a clause that says why the rewrite is not offered.
 */
export function checkRewrite(
  scored: Scored,
  fix: Fix,
  findings: readonly Finding[],
): Finding | string {
  const { skill, assessments } = scored;
  const after = tryRewrite(scored, skill.path, fix);
  if (typeof after === 'string') return after;
  const count = (among: readonly Assessment[], rule: string) =>
    among.find(({ criterion }) => criterion.id === rule)?.findings.length ?? 0;
  const isFixed = ({ rule, model }: Finding) =>
    model !== undefined ||
    (isAssessed(after, rule) && count(after, rule) < count(assessments, rule));
  // Only the most severe findings count: any longer text would clear a minor one about length.
  const mostSevere = findings.filter(({ severity }) => severity === findings[0]?.severity);
  return mostSevere.find(isFixed) ?? 'the fault is still there';
}

/** The assessments after a rewrite of prose, or a clause that says why it is not offered. */
export function tryRewrite(scored: Scored, path: string, fix: Fix): Assessment[] | string {
  const fileIn = (skill: Skill) => markdownFilesOf(skill).find((each) => each.path === path);
  const file = fileIn(scored.skill);
  if (!file) return "it is not in the skill's own Markdown";
  const original = file.lines.slice(fix.line - 1, fix.endLine).join('\n');
  if (flatten(original) === flatten(fix.text)) return 'it changes nothing';
  if (fix.text.includes(MASKED) && !original.includes(MASKED)) return 'it holds a credential';
  const addresses = fix.text.match(ADDRESS) ?? [];
  if (addresses.some((each) => !file.text.includes(withoutFinalPunctuation(each))))
    return 'it adds an address that is not in the file';
  const edited = fileIn(editSkill(scored.skill, path, [fix]));
  if (!edited || blocksOf(edited) !== blocksOf(file)) return 'it adds or removes code or HTML';
  return rescoreWith(scored, path, [fix], 'warning') ?? 'it scores worse';
}

/** A rewrite in another language would clear a finding only because the detector cannot read it. */
function isAssessed(assessments: readonly Assessment[], rule: string): boolean {
  return assessments.some(
    ({ criterion, outcome }) => criterion.id === rule && outcome !== 'not-assessed',
  );
}

function blocksOf({ outline }: MarkdownFile): string {
  return JSON.stringify([
    outline.codeBlocks.map(({ code }) => code),
    outline.html.map(({ value }) => value),
  ]);
}

function withoutFinalPunctuation(address: string): string {
  return /[.,;:!?]$/.test(address) ? address.slice(0, -1) : address;
}
