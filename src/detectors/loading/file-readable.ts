import * as z from 'zod';
import { defineDetector } from '../detector.js';

export const fileReadable = defineDetector({
  id: 'file-readable',
  options: z.strictObject({}),
  detect: ({ refusal }) => (refusal ? [{ message: refusal.message, line: refusal.line }] : []),
});
