import * as z from 'zod';

// Shared, since building a schema for each use would show in the start-up time.
export const noOptions = z.strictObject({});
export const positiveInt = z.int().positive();
export const fraction = z.number().min(0).max(1);
