import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { matchesOf } from '../../util/text.js';
import { nearKeywords, type Hit } from './keywords.js';
import { onePerLine } from './lines.js';
import { isToBeRun } from './mention.js';
import { safetyPatterns } from './patterns.js';

/** How far a command may reach on each side of its keyword. */
const REACH = 450;

/** Finds, once for each file, the commands of a search in rules/safety.yml that are to be run. */
export function commandSearch(name: string): (file: TextFile) => Hit[] {
  const regionsOf = nearKeywords(() => safetyPatterns(name).keywords, REACH);
  return oncePer((file: TextFile) => {
    const hits = regionsOf(file.text).flatMap(({ start, end }) =>
      safetyPatterns(name)
        .commands.flatMap((pattern) => matchesOf(file.text.slice(start, end), pattern))
        .map(({ index, 0: { length } }) => ({ start: start + index, end: start + index + length })),
    );
    hits.sort((left, right) => left.start - right.start);
    return onePerLine(
      file,
      hits.filter((hit) => isToBeRun(file, hit)),
    );
  });
}

/** The host of the first URL in a text, in lower case. */
export function hostIn(text: string): string | undefined {
  return /:\/\/(?:[^\s/@]{1,200}@)?([\w.-]{1,253})/.exec(text)?.[1]?.toLowerCase();
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.[\d.]+|0\.0\.0\.0)$/.test(host);
}

export function isUnder(host: string, domains: readonly string[]): boolean {
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`));
}
