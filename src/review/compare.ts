import type { Finding } from '../rubric/scorecard.js';
import { pathsLeftBy, type Change } from '../source/source.js';
import { oncePer } from '../util/collections.js';
import { nameOf } from '../util/paths.js';
import type { Effect } from './effects/effect.js';
import { isUnread, ofSeverity } from './queries.js';
import type { SkillChange, SkillResult } from './report.js';
import { SEVERITIES } from '../rubric/schema.js';
import { pairUp } from '../util/pairs.js';

/** Marks each of a skill's findings as new or already there, and says what else changed. */
export function compareWithBase(
  after: SkillResult,
  before: SkillResult | undefined,
  changes: readonly Change[],
  effects: Effect[] = [],
): SkillResult {
  // A changed skill that cannot be read could hide anything, so its error is never an old one.
  const earlier = isUnread(after) ? undefined : before;
  return {
    ...after,
    scorecards: after.scorecards.map((card, index) => ({
      ...card,
      findings: withStatus(card.findings, earlier?.scorecards[index]?.findings ?? [], changes),
    })) as SkillResult['scorecards'],
    loadErrors: withStatus(after.loadErrors, earlier?.loadErrors ?? [], changes),
    change: before
      ? { ...changeBetween(before, after, changes), effects }
      : { status: 'added', before: [], fixed: [], effects },
  };
}

/** Marks each finding as new or already there. */
export function withStatus(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  changes: readonly Change[],
): Finding[] {
  const pairs = pairFindings(findings, earlier, changes);
  return findings.map((finding) => ({
    ...finding,
    status: pairs.has(finding) ? 'existing' : 'new',
  }));
}

/** Pairs findings with the ones that they were at the base. Each is used once. */
function pairFindings(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  changes: readonly Change[],
): Map<Finding, Finding> {
  const { gone, names } = movesOf(changes);
  const inSameFile = ({ path, contentFingerprint }: Finding) =>
    contentFingerprint && path + contentFingerprint;
  // A finding in the SKILL.md may be about a file that it names. An error must match exactly.
  const withoutMovedNames = ({ rule, message, severity, contentFingerprint }: Finding) => {
    if (contentFingerprint || severity === 'error') return undefined;
    const unnamed = message.replace(/`([^`]+)`/g, (quoted, text: string) =>
      names.has(nameOf(text)) ? '' : quoted,
    );
    return unnamed === message ? undefined : `${rule} ${unnamed}`;
  };
  // Each severity is paired apart, so a finding that has become graver is new.
  const pairs = SEVERITIES.flatMap((severity) => [
    ...pairUp(ofSeverity(findings, severity), ofSeverity(earlier, severity), [
      { key: ({ fingerprint, contentFingerprint = '' }) => fingerprint + contentFingerprint },
      // A fingerprint counts repeats in order, so removing one repeat changes those after it.
      { key: inSameFile },
      {
        key: (each) => each.contentFingerprint,
        earlierKey: (each) => (gone.has(each.path) ? each.contentFingerprint : undefined),
      },
      { key: withoutMovedNames },
    ]),
  ]);
  return new Map(pairs);
}

/** A rename reaches us as a removal and an addition when it is unstaged or the file is rewritten. */
const movesOf = oncePer((changes: readonly Change[]) => {
  const gone = pathsLeftBy(changes);
  const arrived = changes.flatMap(({ status, path }) =>
    status === 'added' || status === 'renamed' ? path : [],
  );
  return { gone: new Set(gone), names: new Set([...gone, ...arrived].map(nameOf)) };
});

function changeBetween(
  before: SkillResult,
  after: SkillResult,
  changes: readonly Change[],
): Omit<SkillChange, 'effects'> {
  const { findings, waived, outcomes } = after.scorecards[0];
  const [{ findings: earlier, notAssessed }] = before.scorecards;
  const standing = [...findings, ...waived];
  const remaining = new Set(
    [...standing, ...pairFindings(standing, earlier, changes).values()].map(
      (each) => each.fingerprint,
    ),
  );
  const notAssessedBefore = Object.keys(notAssessed);
  return {
    ...(before.path === after.path
      ? { status: 'modified' }
      : { status: 'renamed', previousPath: before.path }),
    before: before.scorecards.map(({ rubric, score, max, grade }) => ({
      rubric,
      score,
      max,
      grade,
    })),
    // A finding that can no longer be checked has not been fixed.
    fixed: earlier.filter(
      ({ fingerprint, rule }) => !remaining.has(fingerprint) && outcomes[rule] !== 'not-assessed',
    ),
    ...(notAssessedBefore.length > 0 && { notAssessedBefore }),
  };
}
