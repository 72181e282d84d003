import { hash } from 'node:crypto';
import type { Observation } from '../detectors/detector.js';
import type { Fix } from '../skill/edits.js';
import { hasText, splitLines, type BundledFile, type Skill } from '../skill/skill.js';
import { oncePer } from '../util/collections.js';
import { below, isWithin } from '../util/paths.js';
import { head, onOneLine, truncateAround } from '../util/text.js';
import { redactorFor, type Redactor } from './redact.js';
import type { Criterion } from './rubric.js';
import type { Finding } from './scorecard.js';

const EVIDENCE_CHARACTERS = 200;
const EXCERPT_LINES = 3;
const EXCERPT_CHARACTERS = 300;
// A hundred findings may share one huge line or range, so the search for evidence is bounded.
const SEARCHED_LINES = 2000;
const SEARCHED_CHARACTERS = 65_536;
/** GitHub takes no longer comment, and a hundred copies of a huge line would swamp a report. */
const LONGEST_FIX = 65_536;

const allLinesOf = oncePer((file: BundledFile) => splitLines(file.text ?? ''));
const filesByPath = oncePer(
  (files: readonly BundledFile[]) => new Map(files.map((file) => [file.path, file])),
);

/** Gives observations their criterion's words, their quotes and their fingerprints. */
export function toFindings(
  skill: Pick<Skill, 'path' | 'folder' | 'text' | 'lines' | 'files' | 'outsideFiles'>,
  criterion: Criterion,
  observations: readonly Observation[],
  language: string,
): Finding[] {
  const occurrences = new Map<string, number>();
  return observations.map((observation) => {
    const { path = skill.path, fix } = observation;
    const bundled =
      path === skill.path
        ? undefined
        : (filesByPath(skill.files).get(path) ?? filesByPath(skill.outsideFiles).get(path));
    const redactor = redactorFor(bundled && hasText(bundled) ? [skill, bundled] : [skill]);
    const lines = bundled ? allLinesOf(bundled) : skill.lines;
    const place = placeOf(lines, observation, redactor);
    const { title, message, why, advice } = wordsOf(criterion, observation, language);
    const file =
      path === skill.path
        ? ''
        : isWithin(skill.folder, path)
          ? below(skill.folder, path)
          : `/${path}`;
    const subject = observation.identity ?? onOneLine(place?.evidence ?? '');
    const identity = `${file}\n${subject}`;
    const occurrence = (occurrences.get(identity) ?? 0) + 1;
    occurrences.set(identity, occurrence);
    const { id: rule, dimension } = criterion;
    const isLowered =
      observation.isMarginal && criterion.severity === 'warning' && !criterion.isConfigured;
    const severity = isLowered ? 'info' : criterion.severity;
    const { extent, weight = 1 } = observation;
    const whole = extent ? lines.slice(extent.line - 1, extent.endLine).join(' ') : '';
    const content = [path, file].includes(subject) ? '' : subject;
    return {
      rule,
      dimension,
      severity,
      path,
      // A slice of a bundled file would keep the whole file in memory.
      ...(bundled ? structuredClone(place) : place),
      title,
      message: redactor.mask(message),
      why,
      ...(advice && { advice }),
      ...(fix && isFitToShow(fix, redactor) && { fix }),
      ...(observation.agents && { agents: observation.agents }),
      ...(observation.refusedBy && { refusedBy: observation.refusedBy }),
      fingerprint: digestOf(rule, identity, occurrence),
      ...((file || extent) && {
        contentFingerprint: digestOf(rule, content, withoutLayout(whole)),
      }),
      ...(observation.cause && { cause: digestOf(rule, observation.cause) }),
      ...(severity === 'warning' && weight !== 1 && { weight }),
    };
  });
}

/** Rewrapping a paragraph or renumbering a list does not change what it says. */
function withoutLayout(text: string): string {
  return onOneLine(text)
    .trim()
    .replace(/^(?:[-*+]|\d{1,9}[.)]) /, '');
}

function isFitToShow({ text }: Fix, redactor: Redactor): boolean {
  return text.length <= LONGEST_FIX && !redactor.reveals(text);
}

function placeOf(
  lines: readonly string[],
  { line, endLine = line, evidence, message }: Observation,
  redactor: Redactor,
): Pick<Finding, 'line' | 'endLine' | 'evidence' | 'excerpt'> | undefined {
  if (line === undefined || endLine === undefined) return undefined;
  const own = lines.slice(line - 1, Math.min(endLine, line - 1 + SEARCHED_LINES));
  const quoted = head(evidence ?? '', EVIDENCE_CHARACTERS);
  // Text that a detector read with its markup removed may not stand in the file like that.
  const verbatim =
    quoted && own.some((each) => each.slice(0, SEARCHED_CHARACTERS).includes(quoted))
      ? quoted
      : head(own.find((each) => each.trim())?.trim() ?? '', EVIDENCE_CHARACTERS);
  return {
    line,
    endLine,
    evidence: redactor.cut(verbatim),
    excerpt: own
      .slice(0, EXCERPT_LINES)
      .map((each) => redactor.mask(aroundFault(each, quoted, message))),
  };
}

/** A long line is cut around the evidence or, where that is the whole line, what the message quotes. */
function aroundFault(line: string, evidence: string, message: string): string {
  if (line.length <= EXCERPT_CHARACTERS) return line;
  const searched = line.slice(0, SEARCHED_CHARACTERS);
  const quotes = message.match(/`[^`]+`/g)?.map((each) => each.slice(1, -1).replace(/…$/, ''));
  const isOpening =
    evidence.length >= EVIDENCE_CHARACTERS && searched.trimStart().startsWith(evidence);
  const parts = [isOpening ? '' : evidence, ...(quotes ?? [])];
  const fault = parts.find((part) => part && searched.includes(part));
  return truncateAround(searched, fault ?? '', EXCERPT_CHARACTERS);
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
  return { title, message: translated ?? message, why, advice };
}

function digestOf(...parts: (string | number)[]): string {
  return hash('sha256', parts.join('\n')).slice(0, 16);
}
