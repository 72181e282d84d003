import { groupBy } from '../../util/collections.js';
import type { Disclosure } from '../../detectors/size/disclosure.js';
import { reaches } from '../../rubric/grade.js';
import type { Rubric } from '../../rubric/rubric.js';
import { SEVERITIES } from '../../rubric/schema.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { plural } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { bundledFileOf, describeEdit } from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import type { ReportLayout } from './layout.js';
import { capNote, closingNotes, findingsIn, findingWithPlace, isBelow, NONE } from './parts.js';
import {
  efficiencySummary,
  field,
  savingsEstimate,
  sizeSummary,
} from './skill-reviewer/savings.js';
import { settingsOf, type ReviewerSettings } from './skill-reviewer/settings.js';
import { hasError, ofSeverity } from '../../review/queries.js';

export const skillReviewerLayout: ReportLayout = (skill, card, rubric) => {
  const settings = settingsOf(rubric);
  // A skill that could not be read has no measures.
  const disclosure = card.measures.disclosure as Disclosure | undefined;
  const { recommendation, followUp } = verdictOf(skill, card, disclosure, settings);
  const summaries: Record<string, string | undefined> = disclosure
    ? {
        disclosure: sizeSummary(disclosure, settings),
        tokens: efficiencySummary(disclosure, settings),
      }
    : {};
  const cap = card.findings.find(({ rule }) => card.cappedBy?.includes(rule));
  return md.blocks(
    md.heading(1, 'Skill Review Report'),
    md.heading(2, 'Overall Assessment'),
    md.list([
      field('Skill', md.code(skill.path)),
      field(
        'Score',
        `${card.score}/${card.max} (${card.grade}${card.provisional ? ', provisional' : ''})`,
        cap && [', held there by “', md.message(cap.title), '”'],
      ),
      field('PDA Compliance', complianceOf(card, settings)),
      field('Recommendation', recommendation),
    ]),
    md.heading(2, 'Findings by Dimension'),
    card.dimensions.map((each) => {
      const { id, name, score, max, estimated } = each;
      const findings = findingsIn(each, card);
      const points =
        score === null ? 'Not assessed.' : `${score}/${max}${estimated ? ', estimated' : ''}.`;
      const clean = score === max && findings.length === 0 && 'No issues found.';
      const held = capNote(each, card, rubric);
      return [
        md.heading(3, name),
        md.paragraph(md.joined([points, held || summaries[id], clean], ' ')),
        md.list(findings.map((each) => issue(each, skill, rubric))),
      ];
    }),
    md.heading(2, 'Prioritized Recommendations'),
    SEVERITIES.map((severity) => [
      md.heading(3, settings.priorities[severity]),
      recommendations(ofSeverity(card.findings, severity), skill),
    ]),
    disclosure && [
      md.heading(2, 'Token Savings Estimate'),
      savingsEstimate(disclosure, skill.tokens.always + skill.tokens.onTrigger),
    ],
    md.heading(2, 'Review Checklist'),
    checklist(card, settings, disclosure),
    md.heading(2, 'Recommended Follow-up'),
    md.messageList(followUp) ?? NONE,
    closingNotes(card, rubric, skill),
  );
};

/** Read from the dimension of that name, so that the two cannot disagree. */
function complianceOf({ dimensions }: Scorecard, { refactorUnder }: ReviewerSettings): string {
  const dimension = dimensions.find(({ id }) => id === 'disclosure');
  if (!dimension || dimension.score === null) return 'not assessed';
  if (isBelow(dimension, refactorUnder)) return 'No';
  return dimension.score < dimension.max ? 'Partial' : 'Yes';
}

function issue(finding: Finding, skill: SkillResult, { severities }: Rubric): md.Blocks {
  const priority = severities[finding.severity]?.label ?? finding.severity;
  return md.paragraph(md.strong(priority), ' ', findingWithPlace(finding, skill));
}

function recommendations(findings: readonly Finding[], skill: SkillResult): md.Blocks {
  const items = [...groupBy(findings, ({ rule }) => rule).values()].map(
    ([first, ...others]) =>
      first && [
        md.paragraph(
          md.strong(md.message(first.title)),
          others.length > 0 && ` (${plural(others.length + 1, 'place')})`,
          '. ',
          md.message([first.why, first.advice].filter(Boolean).join(' ')),
        ),
        suggestion(first, skill),
      ],
  );
  return md.list(items) ?? NONE;
}

function suggestion(finding: Finding, skill: SkillResult): md.Blocks {
  const { fix } = finding;
  if (!fix) return [];
  const file = bundledFileOf(skill, finding);
  return [
    md.paragraph(file && [md.code(file), ': '], describeEdit(fix)),
    fix.text !== '' && md.codeBlock(fix.text),
  ];
}

interface Verdict {
  recommendation: 'Approve' | 'Improve' | 'Refactor';
  followUp: string[];
}

function verdictOf(
  { loadErrors }: SkillResult,
  card: Scorecard,
  disclosure: Disclosure | undefined,
  { approveFrom, refactorUnder, foundations, followUp }: ReviewerSettings,
): Verdict {
  const isPoor = !reaches(card.score, card.max, refactorUnder);
  const mustSplit =
    disclosure?.tier === 'refactor' ||
    (disclosure?.tier === 'should' && disclosure.references === 0);
  const isBlocked = loadErrors.length > 0 || hasError(card);
  const isApproved = !isBlocked && reaches(card.score, card.max, approveFrom);
  const recommendation = isPoor || mustSplit ? 'Refactor' : isApproved ? 'Approve' : 'Improve';
  const hasWeakFoundation = card.dimensions.some(
    ({ id, score, max }) => foundations.includes(id) && !reaches(score ?? max, max, refactorUnder),
  );
  const mustRestructure =
    (isPoor && !mustSplit) || (hasWeakFoundation && recommendation === 'Refactor');
  return {
    recommendation,
    followUp: [
      ...(mustRestructure ? [followUp.restructure] : []),
      ...(mustSplit || disclosure?.tier === 'should' ? [followUp.split] : []),
      ...(recommendation === 'Improve' || card.provisional ? [followUp.review] : []),
    ],
  };
}

function checklist(
  { outcomes }: Scorecard,
  settings: ReviewerSettings,
  disclosure: Disclosure | undefined,
): md.Blocks {
  return Object.entries(settings.checklist).map(([group, items]) => {
    // An item whose rules were all switched off is left out.
    const rows = Object.entries(items)
      .map(([label, rules]) => ({ label, results: rules.flatMap((rule) => outcomes[rule] ?? []) }))
      .filter(({ results }) => results.length > 0)
      .map(({ label, results }) => {
        const hasFailed = results.includes('failed');
        const isUnknown = !hasFailed && results.includes('not-assessed');
        const isMoot =
          !hasFailed && disclosure?.references === 0 && settings.needReferences.includes(label);
        const remark = isMoot ? ' (no reference files)' : isUnknown && ' (not assessed)';
        return { text: [md.message(label), remark], checked: !hasFailed && !remark };
      });
    return rows.length > 0 && [md.heading(3, group), md.taskList(rows)];
  });
}
