import * as z from 'zod';
import { UNKNOWN_LANGUAGE } from '../../detectors/detector.js';
import type { SectionMark } from '../../detectors/guidance/knowledge-ratio.js';
import { languages } from '../../analysis/language/language.js';
import type { Assessment } from '../../rubric/assess.js';
import { totalCap } from '../../rubric/compute-score.js';
import type { Criterion } from '../../rubric/rubric.js';
import type { Dimension } from '../../rubric/schema.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Skill } from '../../skill/skill.js';
import { fill, plural } from '../../util/text.js';
import { oneOf } from '../answer.js';
import type { Request } from '../exchange.js';
import { asData, judgeRules, paragraphs } from '../prompts.js';
import { MARKS, sectionId, sectionsToMark } from './sections.js';

/** What one rubric asks a model about one skill. */
interface Questions {
  criteria: Criterion[];
  dimensions: Dimension[];
  sections: SectionMark[];
}

const verdictShape = z.object({
  findings: z.array(z.object({ quote: z.string(), message: z.string() })),
  verdict: oneOf(['pass', 'fail', 'not-applicable', 'unsure']),
});
const sectionShape = z.object({ mark: oneOf(MARKS) });
const markShape = z.object({ quote: z.string(), reason: z.string(), points: z.number() });

export type CriterionAnswer = z.infer<typeof verdictShape>;
export type DimensionAnswer = z.infer<typeof markShape>;

type Listed<Answer> = readonly (Answer & { id: string })[];

export interface Answers {
  criteria?: Listed<CriterionAnswer>;
  sections?: Listed<z.infer<typeof sectionShape>>;
  dimensions?: Listed<DimensionAnswer>;
}

/** Undefined when the rubric leaves nothing about this skill to judgement. */
export function questionsOf(scored: Scored, card: Scorecard): Questions | undefined {
  const dimensions = scored.rubric.dimensions.filter(({ question, bands }) => question && bands);
  const criteria = scored.assessments
    .filter((each) => needsJudgement(each, dimensions) && mayDecide(scored, each))
    .map(({ criterion }) => criterion);
  const questions = { criteria, dimensions, sections: sectionsToMark(card) };
  return Object.values(questions).some(({ length }) => length > 0) ? questions : undefined;
}

/** An estimated criterion is not asked about when the model scores its whole dimension. */
function needsJudgement({ criterion, reason }: Assessment, marked: readonly Dimension[]): boolean {
  if (criterion.question !== undefined || reason === UNKNOWN_LANGUAGE.reason) return true;
  return criterion.estimated === true && !marked.some(({ id }) => id === criterion.dimension);
}

/** A model may not overrule an error or a cap, and cannot judge files that it is not shown. */
function mayDecide({ skill, rubric }: Scored, assessment: Assessment): boolean {
  const { criterion, outcome, findings, waived } = assessment;
  if (outcome === 'not-applicable' || waived.length > 0) return false;
  const isErrorOrCap =
    criterion.severity === 'error' ||
    criterion.fatal === true ||
    criterion.capDimension !== undefined ||
    totalCap(rubric, assessment) < Infinity;
  return (
    outcome !== 'failed' || (!isErrorOrCap && findings.every(({ path }) => path === skill.path))
  );
}

/** Lists, since a property for each question would make a schema larger than providers accept. */
export function answersShape({ criteria, dimensions, sections }: Questions): z.ZodType<Answers> {
  const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);
  return z.object({
    ...listById('criteria', idsOf(criteria), verdictShape),
    ...listById('sections', sections.map(sectionId), sectionShape),
    ...listById('dimensions', idsOf(dimensions), markShape),
  });
}

/** A part of a shape with a list of answers to these ids, or nothing when there are no ids. */
function listById(name: string, ids: readonly string[], each: z.ZodObject): z.ZodRawShape {
  if (ids.length === 0) return {};
  return { [name]: z.array(z.object({ id: oneOf(ids), ...each.shape })) };
}

export function byId<Answer>(answers: Listed<Answer> = []): Map<string, Answer> {
  return new Map(answers.map((answer) => [answer.id, answer]));
}

/** The ids that were asked about and have no answer. */
export function unansweredIn({ criteria, dimensions }: Questions, answers: Answers): string[] {
  const missing = (asked: readonly { id: string }[], given: Listed<unknown> = []) =>
    asked.map(({ id }) => id).filter((id) => !given.some((answer) => answer.id === id));
  return [...missing(criteria, answers.criteria), ...missing(dimensions, answers.dimensions)];
}

/** The skill's path is left out, so a skill that only moves is not judged again. */
export function requestFor(scored: Scored, { criteria, dimensions, sections }: Questions): Request {
  const wording = judgeRules();
  const { skill, rubric, scoring } = scored;
  const isTranslated = rubric.dimensions.some((each) => each.translations?.[scoring.language]);
  const language = languages().find(({ id }) => isTranslated && id === scoring.language)?.name;
  const titles = sections.map((each) => `${sectionId(each)}: ${each.title}`);
  const flagged = flaggedUnder(scored, criteria);
  return {
    system: paragraphs(
      wording.judge,
      criteria.length > 0 && fill(wording.criteria, wording.limits),
      ...criteria.map(
        ({ id, title, why, question = fill(wording.derivedQuestion, { title }) }) =>
          `${id}: ${question.trim()} (${why.trim()})`,
      ),
      sections.length > 0 && wording.sections,
      dimensions.length > 0 && wording.dimensions,
      ...dimensions.map(describeDimension),
      language && fill(wording.language, { language }),
    ),
    prompt: paragraphs(
      describeSkill(skill),
      sections.length > 0 && asData('Its sections', titles.join('\n')),
      flagged && asData('What automatic checks have flagged', flagged),
    ),
  };
}

/** A pass clears these findings, so the model has to see them. */
function flaggedUnder({ assessments }: Scored, criteria: readonly Criterion[]): string {
  const lineOf = ({ rule, message, evidence }: Finding) =>
    `- ${rule}: ${message}${evidence ? ` At: ${evidence}` : ''}`;
  return assessments
    .filter(({ criterion }) => criteria.includes(criterion))
    .flatMap(({ findings }) => findings.slice(0, judgeRules().limits.findings).map(lineOf))
    .join('\n');
}

export function describeSkill({ text, lines, files, hasFolder }: Skill): string {
  const listed = files.slice(0, judgeRules().limits.files).map((file) => file.relativePath);
  return paragraphs(
    asData(`The SKILL.md, of ${plural(lines.length, 'line')}`, text),
    hasFolder && asData('The files bundled with it', listed.join('\n') || '(none)'),
  );
}

function describeDimension({ id, name, max, question = '', bands = [] }: Dimension): string {
  return [
    `${id} (${name}, 0 to ${max}): ${question.trim()}`,
    ...bands.map((band) => `- ${band.min} to ${band.max}: ${band.meaning.trim()}`),
  ].join('\n');
}
