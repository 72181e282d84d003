import { opinionOn, reasonsByModel, worstFirst } from '../../review/queries.js';
import type { Report, SkillResult } from '../../review/report.js';
import type { Rubric } from '../../rubric/rubric.js';
import { notesAndUsage } from '../behaviour-phrases.js';
import { renderContext } from '../comment/context.js';
import { assemble, firstThatFit, pieceOf } from '../comment/fit.js';
import { verdictHeading } from '../comment/notes.js';
import { renderScorecard, repositoryFindingsOf } from '../comment/scorecard.js';
import { layoutOf } from '../layouts/index.js';
import { locationOf } from '../phrases.js';
import { defectBlocks } from './defects.js';
import * as md from './nodes.js';

/** The words added around a rubric's own report. They are translated whenever it is. */
const ENGLISH = {
  loadErrors: 'This skill would not load or could not be read, so it fails under every rubric.',
  opinion: 'Opinion of the model ',
  removed: 'Removed: ',
  skipped: 'Skipped: ',
  notes: 'Notes:',
};
const WORDS: Record<string, typeof ENGLISH> = {
  zh: {
    loadErrors: '此技能无法加载，因此在任何评分标准下都不通过。',
    opinion: '模型意见：',
    removed: '已删除：',
    skipped: '已跳过：',
    notes: '运行日志：',
  },
};

/** Each rubric's own report on each skill. The rubrics that have none share one scorecard. */
export function renderMarkdown(report: Report, rubrics: readonly Rubric[]): string {
  const plain = rubrics.filter((rubric) => !layoutOf(rubric));
  const context = renderContext(report, { rubrics, maxBytes: Infinity, isFull: true });
  if (report.skills.length + report.removed.length + report.skipped.length === 0)
    return md.serialise(verdictHeading(context), repositoryFindingsOf(context));
  const parts = report.skills.flatMap((skill) =>
    rubrics.flatMap((rubric) =>
      ownReports(skill, rubric, report.language).map((each) => md.serialise(each)),
    ),
  );
  if (plain.length > 0) {
    const scorecard = renderScorecard(restrictedTo(plain, report), {
      rubrics: plain,
      maxBytes: Infinity,
      isFull: true,
      omitsAgentPrompt: true,
    });
    parts.splice(plain[0] === rubrics[0] ? 0 : parts.length, 0, scorecard);
  } else
    parts.push(
      md.serialise(
        report.skills.map((skill) => defectBlocks(skill)),
        repositoryFindingsOf(context),
        closingNotes(report, wordsFor(rubrics[0], report.language)),
      ),
    );
  return parts.filter(Boolean).join('\n---\n\n');
}

/** Each rubric's own report, folded, for as many of the worst skills as there is room. */
export function renderFoldedReports(
  report: Report,
  rubrics: readonly Rubric[],
  maxBytes: number,
): string {
  const foldsOf = (skill: SkillResult) =>
    rubrics.map((rubric) => {
      const own = ownReports(skill, rubric, report.language);
      return own.length > 0 && md.details([md.code(skill.path), ' · ', rubric.id], own);
    });
  return assemble(
    firstThatFit(worstFirst(report.skills), maxBytes, (skill) => pieceOf(foldsOf(skill))),
  );
}

function ownReports(skill: SkillResult, rubric: Rubric, language: string): md.Blocks[] {
  const layout = layoutOf(rubric);
  const card = skill.scorecards.find((each) => each.rubric === rubric.id);
  if (!layout || !card) return [];
  const words = wordsFor(rubric, language);
  const loadErrors =
    card === skill.scorecards[0] &&
    skill.loadErrors.length > 0 &&
    md.blockquote(
      md.paragraph(md.strong(words.loadErrors)),
      md.list(
        skill.loadErrors.map((each) =>
          md.paragraph(md.code(locationOf(each)), ' ', md.message(each.message)),
        ),
      ),
    );
  // Load errors go straight under the title, since the rubric may praise a skill that cannot load.
  const [title, ...body] = layout(skill, card, rubric, language);
  const own = [title, loadErrors, body];
  const { opinion } = skill;
  if (!opinion) return [own];
  const second = opinionOn(skill, rubric.id);
  const opinionReport = [
    md.heading(1, words.opinion, md.code(opinion.model)),
    notesIn(words, [...opinion.notes, ...(second ? reasonsByModel(second) : [])]),
    second && layout(skill, second, rubric, language),
  ];
  return second || opinion.notes.length > 0 ? [own, opinionReport] : [own];
}

function wordsFor(rubric: Rubric | undefined, language: string): typeof ENGLISH {
  const isTranslated = rubric?.dimensions.some(({ translations }) => translations?.[language]);
  return (isTranslated ? WORDS[language] : undefined) ?? ENGLISH;
}

function closingNotes(report: Report, words: typeof ENGLISH): md.Blocks {
  const { removed, skipped } = report;
  return [
    removed.length > 0 && md.paragraph(words.removed, md.joined(removed.map(md.code))),
    skipped.length > 0 &&
      md.paragraph(words.skipped, md.joined(skipped.map(({ path }) => md.code(path)))),
    notesIn(words, notesAndUsage(report)),
  ];
}

/** Notes come in English only, so a report in another language quotes them as a log. */
function notesIn(words: typeof ENGLISH, notes: readonly string[]): md.Blocks {
  if (notes.length === 0) return [];
  const shown = words === ENGLISH ? md.messageList(notes) : md.codeBlock(notes.join('\n'));
  return [md.paragraph(words.notes), shown];
}

/** The report with only some of its rubrics. Without the one that gates, it has no gate. */
function restrictedTo(rubrics: readonly Rubric[], report: Report): Report {
  const ids = rubrics.map(({ id }) => id);
  const gates = ids[0] === report.rubrics[0];
  const kept = <Card extends { rubric: string }>(cards: readonly Card[]) =>
    cards.filter(({ rubric }) => ids.includes(rubric));
  const skills = report.skills.map(({ scorecards, change, opinion, ...skill }) => ({
    ...skill,
    ...(!gates && { passed: true, failures: [] }),
    scorecards: kept(scorecards) as SkillResult['scorecards'],
    change: change && { ...change, before: kept(change.before), fixed: gates ? change.fixed : [] },
    opinion: opinion && { ...opinion, scorecards: kept(opinion.scorecards) },
  }));
  return { ...report, rubrics: ids, skills, ...(!gates && { passed: true, gate: 'off' }) };
}
