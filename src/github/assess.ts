import type { Configuration } from '../config/configuration.js';
import { createEnricher } from '../review/enricher.js';
import type { Report } from '../review/report.js';
import { review } from '../review/review.js';
import { rangeOf, type ReviewRange } from './range.js';
import type { ActionRun } from './run.js';
import { settingsFor } from './settings.js';

/** A finished review. Nothing has been written yet. */
export interface ReviewOutcome {
  /** `passed` is the gate's own verdict, whatever the label says. */
  report: Report;
  configuration: Configuration;
  range: ReviewRange;
  /** The label that lets a failed gate pass. */
  overriddenBy?: string;
}

export function passes({ report, overriddenBy }: ReviewOutcome): boolean {
  return report.passed || overriddenBy !== undefined;
}

export async function assess(run: ActionRun, { asksModel = true } = {}): Promise<ReviewOutcome> {
  const { runner, target } = run;
  const range = await rangeOf(run);
  const { source, settingsSource, base, pull } = range;
  const { configuration, notes, findings } = await settingsFor(run, range);

  const request = {
    configuration,
    cwd: runner.workspace,
    env: runner.env,
    apiKey: runner.input('model-api-key'),
    isBaseUrlGiven: runner.input('model-base-url') !== undefined,
    isFork: pull?.isFork,
    // A push has already been made, so its own overrides stand.
    base: base && target.kind !== 'push' ? { ...base, source: settingsSource } : undefined,
  };
  const model = asksModel ? await createEnricher(request) : undefined;
  const scored = await review({ source, configuration, base, enrich: model?.enrich });
  const reviewed = model ? model.finish(scored) : scored;
  const report = {
    ...reviewed,
    passed: reviewed.passed && findings.length === 0,
    findings: [...findings, ...reviewed.findings],
    notes: [...reviewed.notes, ...notes],
  };
  return { report, configuration, range };
}
