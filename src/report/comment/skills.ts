import type { Opinion } from '../../model/judge/opinion.js';
import { findingsByModel, isCompared, reasonsByModel, worstFirst } from '../../review/queries.js';
import type { SkillResult } from '../../review/report.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { plural } from '../../util/text.js';
import { behaviourFold } from '../markdown/behaviour.js';
import { defectBlocks } from '../markdown/defects.js';
import * as md from '../markdown/nodes.js';
import { assessedCount, describeTokens, gradeAndPoints, unassessedOf } from '../phrases.js';
import { waivedList } from './already-there.js';
import type { RenderContext } from './context.js';
import { findingList, listUpTo, titled } from './findings.js';
import { partOf, type Part } from './fit.js';
import { dimensionsOf, gainList } from './points.js';
import type { SkillGains, Triage } from './triage.js';

// The parts of a scorecard that go skill by skill.

/** Among more skills than this, they share one fold. */
const MOST_UNFOLDED = 3;

/** The dimensions and the best improvements of each skill that is reviewed whole. */
export function wholeSkillsPart(context: RenderContext, { gains }: Triage): Part {
  const { isChange } = context;
  const whole = gains.filter(({ skill }) => !isCompared(skill));
  const noun = isChange ? 'new skill' : 'skill';
  const section = ({ skill, optional }: SkillGains): md.Blocks => {
    const [card] = skill.scorecards;
    const name = md.code(context.labelOf(skill));
    return [
      md.heading(4, isChange && 'New skill ', name, `: ${gradeAndPoints(card)}`),
      dimensionsOf(card),
      gainList(aboutOne(context, skill), optional),
      context.isFull && unassessedList(context, card),
      !isChange &&
        md.paragraph(
          context.linked(skill, md.code(skill.path)),
          `: ${describeTokens(skill.tokens)}.`,
        ),
    ];
  };
  return partOf(`scores of ${noun}s`, whole, (shown) => {
    const sections = shown.map(section);
    if (whole.length <= MOST_UNFOLDED) return sections;
    return md.details(`Scores and best improvements of ${plural(shown.length, noun)}`, sections);
  });
}

/** The defects that a model reports. Skills in which it reports none share one line. */
export function defectsPart(context: RenderContext): Part {
  const asked = worstFirst(context.report.skills).filter(
    ({ review }) => review && review.outcome !== 'unchanged',
  );
  const isClean = ({ review }: SkillResult) =>
    review?.outcome === 'reviewed' &&
    review.defects.length + review.waived.length + review.notes.length === 0;
  const clean = asked.filter(isClean).length > 1 ? asked.filter(isClean) : [];
  const entries = asked
    .filter((skill) => clean.length === 0 || !isClean(skill))
    .map((skill) => defectBlocks(skill, context.linked));
  const model = clean[0]?.review?.model;
  if (model !== undefined) {
    const skills = plural(clean.length, entries.length > 0 ? 'other skill' : 'skill');
    entries.push(md.paragraph('The model ', md.code(model), ` reports no defects in ${skills}.`));
  }
  return partOf('reviews by the model', entries, (shown) => shown);
}

/** A fold for each skill's scenarios, for a model's opinion of it and for each other rubric. */
export function foldsPart(context: RenderContext): Part {
  const { skills } = context.report;
  const folds = worstFirst(skills).flatMap((skill) => {
    const { behaviour, opinion, scorecards } = skill;
    const name = skills.length > 1 && [md.code(context.labelOf(skill)), ' · '];
    const own = aboutOne(context, skill);
    const others = scorecards
      .slice(1)
      .filter((card) => shownOf(own, card).length > 0 || !isCompared(skill));
    // Each is drawn only if there is room for it.
    const renderers: (() => md.Blocks)[] = [];
    if (behaviour)
      renderers.push(() => [
        name && md.paragraph(name[0]),
        behaviourFold(behaviour, context.mostNested),
      ]);
    if (opinion) renderers.push(() => opinionFold(own, skill, opinion, name));
    return [...renderers, ...others.map((card) => () => rubricFold(own, skill, card, name))];
  });
  return partOf('folds on scenarios, opinions and other rubrics', folds, (shown) => {
    const drawn = shown.map((render) => render());
    return skills.length > MOST_UNFOLDED ? md.details('More on each skill', drawn) : drawn;
  });
}

/** Under a skill's own name, places need not repeat it. */
function aboutOne(context: RenderContext, skill: SkillResult): RenderContext {
  return { ...context, report: { ...context.report, skills: [skill] } };
}

/** Only the gating rubric comments inline, though another may have the very same finding. */
function underRubric(context: RenderContext, card: Scorecard): RenderContext {
  const rubrics = context.rubrics.filter(({ id }) => id === card.rubric);
  return { ...context, rubrics, inlineOf: undefined };
}

function shownOf({ isFull }: RenderContext, card: Scorecard): Finding[] {
  return card.findings.filter(({ status }) => isFull || status !== 'existing');
}

function rubricFold(context: RenderContext, skill: SkillResult, card: Scorecard, name: md.Inline) {
  const own = underRubric(context, card);
  const before = skill.change?.before.find(({ rubric }) => rubric === card.rubric);
  const was = before && before.score !== card.score && `, was ${gradeAndPoints(before)}`;
  const findings = shownOf(context, card).map((finding) => ({ finding, skill }));
  const waived = card.waived.map((finding) => ({ finding, skill }));
  return md.details(
    [name, card.rubric, ': ', gradeSummary(card), was],
    dimensionsOf(card),
    findingList(own, findings),
    titled('Waived', waivedList(own, waived, context.mostNested)),
    unassessedList(context, card),
  );
}

function opinionFold(
  context: RenderContext,
  skill: SkillResult,
  opinion: Opinion,
  name: md.Inline,
) {
  const named = (card: Scorecard) => skill.scorecards.length > 1 && `${card.rubric} `;
  const grades = md.joined(
    opinion.scorecards.map((card) => [named(card), gradeSummary(card)]),
    '; ',
  );

  return md.details(
    [name, 'Opinion of ', md.code(opinion.model), ': ', grades.length > 0 ? grades : 'none given'],
    md.messageList(opinion.notes),
    opinion.scorecards.map((card) => {
      const findings = findingsByModel(card).map((finding) => ({ finding, skill }));
      return [
        md.paragraph(
          md.strong(card.rubric),
          ', rescored with the model’s answers, which can vary:',
        ),
        dimensionsOf(card),
        titled('The model’s reasons', md.messageList(reasonsByModel(card))),
        titled('The model’s findings', findingList(underRubric(context, card), findings)),
      ];
    }),
  );
}

function unassessedList({ mostNested }: RenderContext, card: Scorecard): md.Blocks {
  const items = listUpTo(mostNested, unassessedOf(card), ({ reason, rules }) => {
    const isLong = rules.length > mostNested;
    const which = isLong
      ? plural(rules.length, 'criterion', 'criteria')
      : md.joined(rules.map(md.code));
    return md.paragraph(md.message(reason), ' (', which, ')');
  });
  return titled('Not assessed', items);
}

function gradeSummary(card: Scorecard): md.Inline {
  return [gradeAndPoints(card), card.provisional && `, provisional (${assessedCount(card)})`];
}
