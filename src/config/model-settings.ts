import { z } from 'zod';

export const modelSettings = {
  model: z.string().optional().describe('The second opinion, as provider/model-id.'),
  'model-base-url': z.url().optional().describe("The provider's endpoint, if not its usual one."),
};
