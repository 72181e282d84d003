import type * as z from 'zod';
import type { Rubric } from '../../rubric/rubric.js';
/** Reads a rubric's `report` block as a layout needs it, checking it once. */
export declare function reportSettings<Settings>(schema: z.ZodType<Settings>): (rubric: Rubric) => Settings;
