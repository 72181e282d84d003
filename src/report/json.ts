import { inertJson } from './inert.js';
import type { Report } from './report.js';

const [OPENING, CLOSING] = ['{\n  "skills": [', '\n  ]\n}'];

/** The JSON report a skill at a time, so that one of thousands is never in memory as a whole. */
export function* jsonPieces({ version, passed, skills, ...rest }: Report): Generator<string> {
  const [before = '', after = ''] = inertJson({ version, passed, skills: [], ...rest }).split(
    /(?<=^ {2}"skills": \[)/m,
  );
  yield before;
  for (const [index, skill] of skills.entries()) {
    if (index > 0) yield ',';
    // Inside the same wrapper it gets the same indentation.
    yield inertJson({ skills: [skill] }).slice(OPENING.length, -CLOSING.length);
  }
  yield `${skills.length > 0 ? '\n  ' : ''}${after}\n`;
}
