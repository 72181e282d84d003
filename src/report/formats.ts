import type { Rubric } from '../rubric/rubric.js';
import type { Report } from './report.js';

export const FORMATS = ['text', 'markdown', 'json', 'sarif', 'html'] as const;
export type Format = (typeof FORMATS)[number];

/** What a format needs besides the report. */
export interface View {
  rubrics: readonly Rubric[];
  colour?: boolean;
  columns?: number;
}

export function formatReport(format: Format, report: Report, view: View): Promise<string> {
  if (format !== 'json')
    throw new Error(`${format} output for ${view.rubrics.length} rubrics is not built yet`);
  return Promise.resolve(`${JSON.stringify(report, undefined, 2)}\n`);
}
