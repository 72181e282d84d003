import type { Rubric } from '../rubric/rubric.js';
import type { Report } from './report.js';
import { renderScorecard } from './scorecard.js';

export function renderMarkdown(report: Report, rubrics: readonly Rubric[]): string {
  return renderScorecard(report, { rubrics, maxBytes: Infinity });
}
