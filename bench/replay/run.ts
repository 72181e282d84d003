import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { loadConfiguration } from '../../src/config/configuration.js';
import { renderScorecard } from '../../src/report/comment/scorecard.js';
import { verdictOf } from '../../src/report/verdict.js';
import type { Effect } from '../../src/review/effects/effect.js';
import { blockingFindings, gatingFindings } from '../../src/review/queries.js';
import type { Report } from '../../src/review/report.js';
import { review } from '../../src/review/review.js';
import type { Finding } from '../../src/rubric/scorecard.js';
import { commitSource } from '../../src/source/git.js';
import { commitsTouchingSkills } from './history.js';
import { locationOf } from '../../src/report/phrases.js';

/** What is kept of one commit, beside its scorecard. */
export interface Replayed {
  repository: string;
  commit: string;
  parent: string;
  subject: string;
  passed: boolean;
  verdict: string;
  skills: number;
  scorecardBytes: number;
  /** Each skill that fails with its new errors and warnings, and each error outside the skills. */
  blocks: { path: string; reason: string; findings: string[] }[];
  effects: Effect[];
}

const COMMENT_BYTES = 60_000;

/** Reviews a clone's last commits, and writes the results to a folder of its name in `output`. */
export async function replayClone(clone: string, output: string, most: number): Promise<void> {
  const repository = basename(resolve(clone));
  const folder = join(output, repository);
  mkdirSync(folder, { recursive: true });
  const configuration = await loadConfiguration({ overrides: { gate: 'regressions' } });
  // Links as long as the action's, so that a scorecard has its real size.
  const address = `https://github.com/${repository.replace('+', '/')}`;
  const permalinkAt = (commit: string) => (path: string, line?: number) =>
    `${address}/blob/${commit}/${encodeURI(path)}${line ? `?plain=1#L${line}` : ''}`;
  let count = 0;
  for (const { changes, commit, parent, subject } of commitsTouchingSkills(clone)) {
    const report = await review({
      source: await commitSource(clone, commit),
      configuration,
      base: { changes, open: () => commitSource(clone, parent) },
    });
    // It touched only fixtures, or a folder that was no skill's at the time.
    if (report.skills.length + report.removed.length === 0) continue;
    const scorecard = renderScorecard(report, {
      rubrics: configuration.rubrics,
      maxBytes: COMMENT_BYTES,
      commit,
      permalink: permalinkAt(commit),
      basePermalink: permalinkAt(parent),
      rulesUrl: 'https://github.com/OWNER/skill-scorecard/blob/v1/docs/rubrics',
    });
    const record: Replayed = {
      repository,
      commit,
      parent,
      subject,
      passed: report.passed,
      verdict: verdictOf(report),
      skills: report.skills.length,
      scorecardBytes: Buffer.byteLength(scorecard),
      blocks: blocksOf(report),
      effects: report.skills.flatMap(({ change }) => change?.effects ?? []),
    };
    const file = join(folder, commit.slice(0, 10));
    writeFileSync(`${file}.md`, scorecard);
    writeFileSync(`${file}.json`, JSON.stringify(record, undefined, 2));
    console.error(`${repository} ${commit.slice(0, 10)} ${record.verdict}`);
    if (++count === most) return;
  }
}

function blocksOf(report: Report): Replayed['blocks'] {
  const describe = (finding: Finding) =>
    `${finding.severity} ${finding.rule} ${locationOf(finding)} ${finding.message}`;
  const skills = report.skills
    .filter(({ passed }) => !passed)
    .map((skill) => ({
      path: skill.path,
      reason: `${skill.change?.status ?? ''} at ${skill.scorecards[0].score}: ${skill.failures.join(', ')}`,
      findings: gatingFindings(skill)
        .filter(({ status, severity }) => status === 'new' && severity !== 'info')
        .map(describe),
    }));
  const outside = blockingFindings(report).map((finding) => ({
    path: finding.path,
    reason: 'an error outside the skills',
    findings: [describe(finding)],
  }));
  return [...skills, ...outside];
}
