import type { SkillResult } from '../../review/report.js';
import { formatNumber } from '../../util/text.js';
import { effectLinesOf, type DiffPart, type EffectPhrase } from '../effects.js';
import type { TerminalWriter } from './writer.js';
import { bundledFileOf } from '../phrases.js';

/** What a change does to a skill, a line for each kind of effect. */
export function effectLines(writer: TerminalWriter, skill: SkillResult): string[] {
  const lines = effectLinesOf(skill).flatMap(({ label, items, more }) => {
    const phrases = items.map((item) => `${textOf(item)}${placeOf(item, skill)}`);
    const rest = more > 0 ? ` and ${formatNumber(more)} more` : '';
    return writer.wrap(4, `${label}: ${phrases.join(', ')}${rest}`);
  });
  return lines.length > 0 ? [...writer.wrap(2, 'What this change does:', 'bold'), ...lines] : [];
}

/** The marks are those of `git diff --word-diff`. */
function textOf({ text, diff }: EffectPhrase): string {
  const marked = ({ value, change }: DiffPart) =>
    change === 'same' ? value : change === 'added' ? `{+${value}+}` : `[-${value}-]`;
  return diff ? diff.map(marked).join('') : text;
}

function placeOf({ effect }: EffectPhrase, skill: SkillResult): string {
  const { kind, change, path, line } = effect;
  const isWholeFile =
    kind === 'script' || kind === 'binary' || `/${path}`.endsWith(`/${effect.value}`);
  if (isWholeFile || kind.startsWith('tokens-')) return '';
  const file = bundledFileOf(skill, effect);
  const place = file ? `${file}:${line}` : `line ${line}`;
  return ` (${change === 'removed' ? 'was ' : ''}${place})`;
}
