import { defineDetector } from '../detector.js';

export const fileReadable = defineDetector({
  id: 'file-readable',
  detect: ({ refusal }) => (refusal ? [{ message: refusal.message, line: refusal.line }] : []),
});
