import { literalStartOf } from '../config/globs.js';
import { DEFAULT_CONFIG_PATH } from '../config/settings.js';
import type { Waiver } from '../config/waivers.js';
import type { Source } from '../source/source.js';
import { quote } from '../util/text.js';
import type { Report, SkillResult } from './report.js';
import type { ReviewContext } from './request.js';

/**
 * A note for each waiver that accepts nothing. One is judged only if its rule ran on everything
 * that it covers, so scoring some of the skills, or under another rubric, raises no false alarm.
 */
export function notesOnWaivers(context: ReviewContext, report: Report): string[] {
  return context.configuration.waivers
    .filter((waiver) => !isUsed(waiver, report) && wasTried(waiver, context, report))
    .map(({ rule, path, match }) => {
      const narrowed = match === undefined ? '' : ` with \`match\` ${quote(match)}`;
      return `The waiver of ${quote(rule)} for ${quote(path.join(', '), 120)}${narrowed} matches no finding. Remove it, or correct it.`;
    });
}

function isUsed({ accepts }: Waiver, { waived, skills }: Report): boolean {
  const isUsedIn = (skill: SkillResult) =>
    [...skill.scorecards, ...(skill.opinion?.scorecards ?? [])].some((card) =>
      card.waived.some((finding) => accepts(skill, finding)),
    );
  return waived.some((finding) => accepts(finding, finding)) || skills.some(isUsedIn);
}

function wasTried(
  waiver: Waiver,
  { source, discovery, configuration, base, select }: ReviewContext,
  report: Report,
): boolean {
  const starts = waiver.path.filter((glob) => !glob.startsWith('!')).map(literalStartOf);
  const files = source.files.map(({ path }) => path).filter(waiver.coversPath);
  // The config file stands for any file outside the skills, which only a run on the root selects.
  const isWhole = !base && select(DEFAULT_CONFIG_PATH);
  // A source may list some folders only, and the path be in another.
  if (files.length === 0)
    return (
      isWhole && starts.every((start) => !start || !source.exists(start) || isListed(start, source))
    );

  const ownRule = configuration.repositoryRules.find(
    ({ criterion }) => criterion.id === waiver.rule,
  );
  if (ownRule) return isWhole && !ownRule.detector.isAboutChanges;

  const scored = new Map(report.skills.map((skill) => [skill.path, skill]));
  const isScored = (path: string) => scored.has(discovery.ownerOf(path) ?? '');
  if (!isWhole && (starts.length === 0 || ![...starts, ...files].every(isScored))) return false;
  const owners = new Set(files.map((path) => discovery.ownerOf(path)));
  const outcomes = report.skills
    // Any skill may follow a file that lies outside them all.
    .filter(({ path }) => owners.has(path) || owners.has(undefined))
    .flatMap(({ scorecards }) => scorecards.flatMap((card) => card.outcomes[waiver.rule] ?? []));
  return !outcomes.includes('not-assessed') && outcomes.some((each) => each !== 'not-applicable');
}

function isListed(folder: string, { files }: Source): boolean {
  return files.some(({ path }) => path.startsWith(`${folder}/`));
}
