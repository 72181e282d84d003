import { DEFECT_RULE } from '../../config/model-settings.js';
import type { Defect, QuotedPlace } from '../../model/defects/defect.js';
import type { Finding } from '../../rubric/scorecard.js';
import { readText, type Source } from '../../source/source.js';
import { head, onOneLine } from '../../util/text.js';
import type { OwnPost } from '../conversation.js';
import { digest, type Marker } from '../markers.js';

// A model words a fault anew each time, and may quote other lines of it. So the comment on a
// defect is recognised by where it is, and its marker records the lines that were quoted.

/** A wrapped sentence or a short snippet may be quoted from a line or two away. */
const NEARBY_LINES = 2;
/** A shorter line, such as `fi` or a fence, is in too many places to tell one from another. */
const SHORTEST_LINE = 12;
const COMPARED_CHARACTERS = 200;

export function isDefect(finding: Finding): finding is Defect {
  return finding.rule === DEFECT_RULE;
}

export function isOnDefect({ marker }: OwnPost): boolean {
  return marker.rule === digest(DEFECT_RULE);
}

export function defectMarkerOf(defect: Defect): Marker {
  const files = placesOf(defect).map(({ path }) => digest(path));
  return { files: files.join(), lines: quotedLinesOf(defect).map(digestOfLine).join() };
}

/** Finds each defect's earlier comment, by the surest sign first. A comment is used once. */
export function pairDefects(
  defects: readonly Defect[],
  comments: readonly OwnPost[],
): Map<Defect, OwnPost> {
  const pairs = new Map<Defect, OwnPost>();
  const free = new Set(comments);
  for (const matches of [hasSameFingerprint, sharesQuotedLine, isNearby]) {
    for (const defect of defects.filter((each) => !pairs.has(each))) {
      const comment = [...free].find((each) => matches(defect, each));
      if (!comment) continue;
      pairs.set(defect, comment);
      free.delete(comment);
    }
  }
  return pairs;
}

function hasSameFingerprint({ fingerprint }: Defect, { marker }: OwnPost): boolean {
  return fingerprint === marker.finding;
}

function sharesQuotedLine(defect: Defect, { marker }: OwnPost): boolean {
  const earlier = marker.lines?.split(',') ?? [];
  return quotedLinesOf(defect).some(
    (text) => text.trim().length >= SHORTEST_LINE && earlier.includes(digestOfLine(text)),
  );
}

/** GitHub moves a comment with its line, and keeps the first number once the line is edited. */
function isNearby(defect: Defect, comment: OwnPost): boolean {
  const last = comment.line ?? comment.original_line;
  if (comment.marker.state || !last) return false;
  const first = comment.start_line ?? last;
  return placesOf(defect).some(
    ({ path, line, endLine }) =>
      path === comment.path && line <= last + NEARBY_LINES && first - NEARBY_LINES <= endLine,
  );
}

/**
 * Leaves out the comments on defects whose quoted lines all stand as they were. A model that does
 * not mention a fault again may only have missed it.
 */
export async function withoutStandingDefects(
  comments: readonly OwnPost[],
  source: Source,
): Promise<OwnPost[]> {
  const open = comments.filter((each) => isOnDefect(each) && !each.marker.state);
  if (open.length === 0) return [...comments];
  const paths = new Map(source.files.map(({ path }) => [digest(path), path]));
  const standing = new Set<OwnPost>();
  for (const comment of open) {
    const { files = '', lines = '' } = comment.marker;
    const quotedPaths = files.split(',').flatMap((file) => paths.get(file) ?? []);
    const texts = await Promise.all(quotedPaths.map((path) => readText(source, path)));
    const present = new Set(texts.flatMap((text = '') => text.split('\n').map(digestOfLine)));
    if (lines.split(',').every((line) => present.has(line))) standing.add(comment);
  }
  return comments.filter((comment) => !standing.has(comment));
}

function placesOf(defect: Defect): QuotedPlace[] {
  return defect.related ? [defect, defect.related] : [defect];
}

function quotedLinesOf(defect: Defect): string[] {
  return placesOf(defect).flatMap(({ excerpt }) => excerpt);
}

function digestOfLine(text: string): string {
  return digest(head(onOneLine(text).trim(), COMPARED_CHARACTERS));
}
