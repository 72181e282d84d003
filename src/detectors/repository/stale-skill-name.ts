import { staleMentionsIn, type Departures } from '../../analysis/siblings/departures.js';
import { renamingFix, type SkillMention } from '../../analysis/siblings/mentions.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { groupBy } from '../../util/collections.js';
import { listOf, quote } from '../../util/text.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

const MOST_NAMED = 4;

/** A skill that still names one which the change renames or removes. */
export const staleSkillName = defineDetector({
  id: 'stale-skill-name',
  detect(skill, _options, { departures }) {
    if (!departures) return notApplicable('There is no earlier version.');
    if (departures.skills.size === 0) return [];
    return inCheckedFiles(skill, (file) =>
      [...groupBy(staleMentionsIn(file, departures), ({ line }) => line)].map(([line, mentions]) =>
        describe(file, line, mentions, departures),
      ),
    );
  },
});

function describe(
  file: MarkdownFile,
  line: number,
  mentions: readonly SkillMention[],
  { skills }: Departures,
): Observation {
  const names = [...new Set(mentions.map(({ name }) => name))];
  const newNameOf = (name: string) => skills.get(name)?.newName ?? '';
  const events = names.slice(0, MOST_NAMED).map((name) => {
    const newName = newNameOf(name);
    return newName ? `renames ${quote(name)} to ${quote(newName)}` : `removes ${quote(name)}`;
  });
  const remedy = names.every(newNameOf)
    ? 'Use the new name here.'
    : 'Name the skill that takes its place, or remove the mention.';

  return {
    message: `This change ${listOf(events)}. ${remedy}`,
    line,
    evidence: names[0],
    cause: names.join(' '),
    fix: names.every(newNameOf) ? renamingFix(file, line, mentions, newNameOf) : undefined,
  };
}
