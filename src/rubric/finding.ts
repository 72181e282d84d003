import { createHash } from 'node:crypto';
import { oncePer } from '../collections.js';
import type { Observation } from '../detectors/detector.js';
import { below } from '../paths.js';
import { splitLines, type BundledFile, type Skill } from '../skill/skill.js';
import { head, truncate } from '../text.js';
import type { Criterion } from './rubric.js';
import type { Finding } from './scorecard.js';

const EVIDENCE_CHARACTERS = 200;
const EXCERPT_LINES = 3;
const EXCERPT_CHARACTERS = 300;

const linesOfFile = oncePer((file: BundledFile) => splitLines(file.text ?? ''));

/** Gives observations their criterion's words, their quotes and their fingerprints. */
export function toFindings(
  skill: Skill,
  criterion: Criterion,
  observations: readonly Observation[],
  language: string,
): Finding[] {
  const occurrences = new Map<string, number>();
  return observations.map((observation) => {
    const path = observation.path ?? skill.path;
    const place = placeOf(skill, path, observation);
    const file = path === skill.path ? '' : below(skill.folder, path);
    const identity = `${file}\n${observation.identity ?? place.evidence?.replace(/\s+/g, ' ') ?? ''}`;
    const occurrence = (occurrences.get(identity) ?? 0) + 1;
    occurrences.set(identity, occurrence);
    return {
      rule: criterion.id,
      dimension: criterion.dimension,
      severity: criterion.severity,
      path,
      ...place,
      ...wordsOf(criterion, observation, language),
      ...(observation.fix && { fix: observation.fix }),
      fingerprint: digest(`${criterion.id}\n${identity}\n${occurrence}`),
    };
  });
}

function placeOf(
  skill: Skill,
  path: string,
  { line, endLine = line, evidence }: Observation,
): Pick<Finding, 'line' | 'endLine' | 'evidence' | 'excerpt'> {
  if (line === undefined || endLine === undefined) return {};
  const file = path === skill.path ? undefined : skill.files.find((each) => each.path === path);
  const lines = (file ? linesOfFile(file) : skill.lines).slice(line - 1, endLine);
  // Text that a detector read with its markup removed may not stand in the file like that.
  const verbatim =
    evidence && lines.some((each) => each.includes(evidence))
      ? evidence
      : (lines.find((each) => each.trim())?.trim() ?? '');
  return {
    line,
    endLine,
    evidence: head(verbatim, EVIDENCE_CHARACTERS),
    excerpt: lines.slice(0, EXCERPT_LINES).map((each) => truncate(each, EXCERPT_CHARACTERS)),
  };
}

function wordsOf(
  criterion: Criterion,
  { message, values = {} }: Observation,
  language: string,
): Pick<Finding, 'title' | 'message' | 'why' | 'advice'> {
  const translation = criterion.translations?.[language];
  const { title, why, advice } = translation ?? criterion;
  const translated = translation?.message.replace(/\{(\w+)\}/g, (_, key: string) =>
    String(values[key] ?? ''),
  );
  return { title, message: translated ?? message, why, ...(advice && { advice }) };
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
