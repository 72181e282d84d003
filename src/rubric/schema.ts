import * as z from 'zod';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const id = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'use lower-case letters, digits and hyphens');
export const points = z.number().nonnegative();

export const criterionSchema = z.strictObject({
  id,
  dimension: id,
  title: z.string().describe('The change to make, as a short imperative.'),
  why: z.string().describe('Why it matters, in a sentence or two.'),
  advice: z.string().optional().describe('What to write instead, where no fix can be computed.'),
  source: z.string().optional().describe('Where the rule comes from.'),
  method: z.string().optional().describe('How it is decided, for the documentation.'),
  detector: id.optional().describe('Without one, only a model can assess the criterion.'),
  options: z.record(z.string(), z.unknown()).optional(),
  question: z.string().optional().describe('What a model is asked, where judgement is needed.'),
  estimated: z.boolean().optional().describe('The detector stands in for judgement.'),
  drifts: z
    .boolean()
    .optional()
    .describe(
      "Its cost moves a little with any edit. It is outside its severity's `maxCost`, and under `gate: regressions` its findings never fail an existing skill.",
    ),
  listed: z
    .boolean()
    .optional()
    .describe('When false, it is never among the changes that gain most, since it names no text.'),
  weightIfUnassessed: points
    .optional()
    .describe('When it cannot be assessed, it costs what a finding of this weight does.'),
  severity: z.enum(SEVERITIES),
  cost: points.optional().describe("Points off its dimension. Defaults to the severity's cost."),
  per: z
    .enum(['skill', 'occurrence'])
    .optional()
    .describe('Whether the cost is charged once (the default), or for each finding by its weight.'),
  maxCost: points.optional(),
  capDimension: points.optional(),
  capDimensions: z
    .record(id, points)
    .optional()
    .describe(
      "The most that each of these dimensions gets, for one fault that several of them judge. A model's points replace it.",
    ),
  capTotal: points.optional(),
  fatal: z
    .boolean()
    .optional()
    .describe('The skill would not load, so it fails under every rubric.'),
  capIfRefused: points
    .optional()
    .describe(
      'If an agent in the `agents` setting refuses the skill for this, the finding is a fatal error and the total is held to this.',
    ),
  yieldsTo: z
    .array(id)
    .optional()
    .describe('Criteria that charge the same defect. A finding on the lines of theirs is dropped.'),
  translations: z
    .record(
      z.string(),
      z.strictObject({
        title: z.string(),
        why: z.string(),
        advice: z.string().optional(),
        message: z.string().describe("May name the finding's values, as in {count}."),
      }),
    )
    .optional(),
});

const dimensionSchema = z.strictObject({
  id,
  name: z.string(),
  max: z.number().positive(),
  about: z.string().optional(),
  question: z.string().optional().describe('What a model is asked in order to choose a band.'),
  bands: z.array(z.strictObject({ min: points, max: points, meaning: z.string() })).optional(),
  translations: z.record(z.string(), z.strictObject({ name: z.string() })).optional(),
});

const gradeSchema = z.strictObject({
  name: z.string(),
  percent: z.number().min(0).max(100).describe('The lowest percentage that earns it.'),
  meaning: z.string().optional(),
  translations: z
    .record(z.string(), z.strictObject({ name: z.string(), meaning: z.string().optional() }))
    .optional(),
});

const severitySchema = z.strictObject({
  label: z.string().optional().describe("The rubric's own word for it."),
  cost: points.optional(),
  per: criterionSchema.shape.per,
  maxCost: points.optional().describe('The most that all findings of this severity cost together.'),
  capTotal: points.optional().describe('The highest total with a finding of this severity.'),
});

export const rubricSchema = z.strictObject({
  version: z.literal(1).default(1).describe('The version of this format.'),
  id,
  name: z.string(),
  about: z.string().optional(),
  credit: z.string().optional(),
  scale: z.number().positive().describe('The highest total.'),
  decimals: z.int().min(0).max(2).default(0),
  threshold: z.string(),
  leastGain: points
    .default(0)
    .describe('Info that gains fewer points than this is not among the changes that gain most.'),
  infoIfInstalled: z
    .array(id)
    .optional()
    .describe(
      'Dimensions whose warnings are shown as info in a skill that `skills-lock.json` lists.',
    ),
  unassessed: z
    .enum(['left-out', 'zero'])
    .default('left-out')
    .describe('What becomes of a dimension in which nothing was assessed.'),
  grades: z.array(gradeSchema).min(1).describe('Best first. The last starts at 0.'),
  severities: z.partialRecord(z.enum(SEVERITIES), severitySchema).default({}),
  dimensions: z.array(dimensionSchema).min(1),
  criteria: z.array(criterionSchema),
  measures: z
    .record(id, z.record(z.string(), z.unknown()))
    .default({})
    .describe('The measures that its report shows, each with its options.'),
  layout: id.optional().describe('Its own Markdown report. Without one, the scorecard is used.'),
  report: z.record(z.string(), z.unknown()).default({}).describe("The layout's labels and bands."),
  interpretations: z
    .array(z.string())
    .default([])
    .describe('What was decided where the published text is silent or contradicts itself.'),
});

export type CriterionData = z.infer<typeof criterionSchema>;
export type Dimension = z.infer<typeof dimensionSchema>;
export type RubricData = z.infer<typeof rubricSchema>;
