import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { formatNumber, plural } from '../../text.js';
import {
  code,
  details,
  heading,
  joined,
  list,
  message,
  paragraph,
  strong,
  type Blocks,
  type Inline,
} from '../markdown.js';
import { assessedOf, countsOf, gradeAndPoints, tokensOf, unassessedOf } from '../phrases.js';
import type { SkillResult } from '../report.js';
import { findingsByModel, gatingFindings } from '../standing.js';
import { findingList, fixedList, listUpTo, waivedList, type Subject } from './findings.js';
import type { Scene } from './options.js';
import { pointsSection } from './points.js';

/** From least to most: the points alone, the first few findings too, and everything. */
export const DEPTHS = ['points', 'abridged', 'whole'] as const;
export type Depth = (typeof DEPTHS)[number];

const MOST_ITEMS = { points: 2, abridged: 10, whole: Infinity };
/** Among more skills than this, one that passes takes a single folded line. */
const MOST_UNFOLDED = 5;

export function sectionOf(scene: Scene, skill: SkillResult, depth: Depth): Blocks {
  const subject = { scene, skill, most: MOST_ITEMS[depth] };
  const [card] = skill.scorecards;
  const name = code(scene.labelOf(skill));
  const title = [
    name,
    `: ${gradeAndPoints(card)}`,
    !skill.passed && `, ${skill.failures.join(', ')}`,
  ];
  const points = [loadErrorsOf(subject), pointsSection(subject, card)];
  const rubrics = depth !== 'points' && [otherRubrics(subject), opinionOf(subject)];
  const findings = depth !== 'points' && findingsOf(subject);
  const tally = tallyOf(skill);
  if (skill.passed && scene.report.skills.length > MOST_UNFOLDED) {
    return details([title, ' · ', tally], points, findings, rubrics);
  }
  const icon = scene.report.gate !== 'off' && (skill.passed ? '✅ ' : '❌ ');
  return [heading(4, icon, title), points, findings && details(tally, findings), rubrics];
}

function loadErrorsOf({ scene, skill, most }: Subject): Blocks {
  if (skill.loadErrors.length === 0) return [];
  const first = { scene, skill, most: Math.min(most, MOST_ITEMS.abridged) };
  return [paragraph('It would not load:'), findingList(first, skill.loadErrors)];
}

function tallyOf(skill: SkillResult): string {
  const findings = gatingFindings(skill);
  const { change, scorecards } = skill;
  const counts = [...(findings.length > 0 ? countsOf(findings) : ['no findings'])];
  if (change?.fixed.length) counts.push(`${formatNumber(change.fixed.length)} fixed`);
  if (scorecards[0].waived.length)
    counts.push(`${formatNumber(scorecards[0].waived.length)} waived`);
  return `Details: ${counts.join(', ')}`;
}

function findingsOf(subject: Subject): Blocks {
  const { scene, skill } = subject;
  const { change, tokens, scorecards } = skill;
  const findings = gatingFindings(skill);
  const withStatus = (wanted: Finding['status']) =>
    findingList(
      subject,
      findings.filter(({ status }) => status === wanted),
    );
  return [
    withStatus(undefined),
    titled('New', withStatus('new')),
    titled('Already there', withStatus('existing')),
    titled('Fixed', fixedList(subject, change?.fixed ?? [])),
    gapsOf(subject, scorecards[0]),
    paragraph(
      scene.linked(skill, code(skill.path)),
      change?.previousPath && [' (was ', code(change.previousPath), ')'],
      `: ${tokensOf(tokens)}.`,
    ),
  ];
}

/** What a scorecard does not count. */
function gapsOf(subject: Subject, card: Scorecard): Blocks {
  const unassessed = unassessedOf(card).map(({ reason, rules }) => {
    const which =
      rules.length > subject.most
        ? plural(rules.length, 'criterion', 'criteria')
        : joined(rules.map(code));
    return paragraph(message(reason), ' (', which, ')');
  });
  return [
    titled('Waived', waivedList(subject, card.waived)),
    titled(`Not assessed (${assessedOf(card)})`, unassessed.length > 0 && list(unassessed)),
  ];
}

function otherRubrics(subject: Subject): Blocks {
  const { scorecards, change } = subject.skill;
  // Only the gating rubric comments inline, though another may have the very same finding.
  const own = { ...subject, scene: { ...subject.scene, isInline: undefined } };
  return scorecards.slice(1).map((card, index) => {
    const before = change?.before[index + 1];
    const was = before && before.score !== card.score && `, was ${gradeAndPoints(before)}`;
    return details(
      [card.rubric, ': ', standingOf(card), was],
      pointsSection(own, card),
      titled('Findings', findingList(own, card.findings)),
      gapsOf(own, card),
    );
  });
}

function opinionOf(subject: Subject): Blocks {
  const { opinion } = subject.skill;
  if (!opinion) return [];
  const named = (card: Scorecard) => subject.skill.scorecards.length > 1 && `${card.rubric} `;
  const grades = joined(
    opinion.scorecards.map((card) => [named(card), standingOf(card)]),
    '; ',
  );
  return details(
    ['Opinion of ', code(opinion.model), ': ', grades.length > 0 ? grades : 'none given'],
    listUpTo(subject.most, opinion.notes, (note) => paragraph(message(note))),
    opinion.scorecards.map((card) => [
      paragraph(strong(card.rubric), ', rescored with the model’s answers, which can vary:'),
      pointsSection(subject, card),
      titled('The model’s findings', findingList(subject, findingsByModel(card))),
    ]),
  );
}

function standingOf(card: Scorecard): Inline {
  return [gradeAndPoints(card), card.provisional && `, provisional (${assessedOf(card)})`];
}

function titled(title: string, content: Blocks): Blocks {
  return content && [paragraph(strong(title)), content];
}
