import { UsageError } from '../util/errors.js';
import type { EnricherRequest, ModelEnricher } from './model-session.js';
import { scenarioModels } from '../config/settings.js';

const FORK_NOTE =
  'No model was asked, because this pull request comes from a fork. Set `model-forks: true` to allow it.';

/** Undefined when no model is set, and then nothing of the AI SDK is loaded. */
export async function createEnricher(request: EnricherRequest): Promise<ModelEnricher | undefined> {
  const { settings } = request.configuration;
  const { agents, grader } = scenarioModels(settings);
  if (settings.scenarios && agents.length === 0)
    throw new UsageError('scenarios: there is no agent to run them; set model or scenario-models');
  const models = [settings.model ?? [], settings.scenarios ? [...agents, grader] : []].flat();
  if (models.length === 0) return undefined;
  if (request.isFork && !settings['model-forks']) {
    return {
      enrich: ({ result }) => Promise.resolve(result),
      finish: (report) =>
        report.skills.length > 0 ? { ...report, notes: [...report.notes, FORK_NOTE] } : report,
    };
  }
  return (await import('./model-session.js')).openSession(request, models);
}
