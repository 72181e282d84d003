import * as z from 'zod';
import { DEFAULT_RUBRIC } from '../rubric/load.js';
import { SEVERITIES } from '../rubric/schema.js';
import { modelSettings } from './model-settings.js';
import { filePath, flag, globs, hosts, list, threshold } from './values.js';

export const DEFAULT_CONFIG_PATH = '.github/skill-scorecard.yml';
export const DEFAULT_CONFIG_PATHS = [DEFAULT_CONFIG_PATH, '.github/skill-scorecard.yaml'];

/** The config file's keys. The action's inputs and the command line's flags share their names. */
export const settingsSchema = z.strictObject({
  version: z
    .preprocess((value) => (value === '1' ? 1 : value), z.literal(1))
    .default(1)
    .describe('The version of this format.'),
  rubric: list.default([DEFAULT_RUBRIC]).describe('Rubric ids or YAML paths. The first gates.'),
  threshold: threshold.optional().describe('The lowest passing grade, or a percentage.'),
  gate: z
    .enum(['threshold', 'regressions', 'off'])
    .default('threshold')
    .describe('What makes the check fail.'),
  language: z.enum(['en', 'zh']).default('en').describe('For rubrics that have a translation.'),
  agents: list.default([]).describe('The agents that the skills are written for.'),
  include: globs.default([]).describe('Score only the skills that match. Empty means all.'),
  exclude: globs.default([]).describe('Skip the skills that match.'),
  'default-excludes': flag.default(true).describe('Skip test fixtures and templates.'),
  thresholds: z
    .array(z.strictObject({ path: globs, threshold }))
    .default([])
    .describe('Thresholds by path. The last that matches wins.'),
  rules: z
    .record(z.string(), z.enum([...SEVERITIES, 'off']))
    .default({})
    .describe("Severities by rule id, in place of the rubric's."),
  waivers: z
    .array(
      z.strictObject({
        path: globs,
        rule: z.string(),
        match: z
          .string()
          .refine((text) => text.trim() !== '', 'must not be empty')
          .optional()
          .describe('Only the findings whose evidence or message contains this text.'),
        reason: z.preprocess(
          (value) => (value === null ? '' : value),
          z.string().trim().min(1, 'say why the finding is accepted'),
        ),
      }),
    )
    .default([])
    .describe('Findings that are accepted, and why.'),
  'allowed-hosts': hosts
    .optional()
    .describe('The hosts that a change may begin to contact. A name allows its subdomains.'),
  'version-bump': flag
    .default(false)
    .describe("A changed skill's version, or its plugin's, must rise."),
  index: filePath.optional().describe('A file that must name every skill, and none that is gone.'),
  'status-name': z
    .string()
    .min(1, 'must not be empty')
    .default('skill-scorecard')
    .describe("The commit status's context."),
  comment: flag.default(true).describe('Post the scorecard and the review.'),
  'check-run': flag.default(false).describe('Add a check run with every annotation.'),
  'sarif-file': z.string().optional().describe('Where to write a SARIF report.'),
  ...modelSettings,
});

export type Settings = z.infer<typeof settingsSchema>;

/** The models that run scenarios, and the one that grades them. No agents means no model is set. */
export function scenarioModels(settings: Settings): { agents: string[]; grader: string } {
  const { model, 'scenario-models': named, 'scenario-grader': grader } = settings;
  const agents = named.length > 0 || !model ? [...new Set(named)] : [model];
  return { agents, grader: grader ?? model ?? agents[0] ?? '' };
}
