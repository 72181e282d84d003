import * as z from 'zod';
import { commandSearch } from '../../analysis/safety/commands.js';
import { defineDetector } from '../detector.js';
import { inEveryText } from '../each-file.js';
import { placeOf } from './observations.js';

/** Mixed like encoded bytes, which no word or path is. */
const PAYLOAD = /(?=[a-z+/]{0,40}\d)(?=[\d+/]{0,40}[a-z])[a-z\d+/]{20}|[a-z\d+/]{10}=[="' ]/i;
const NEAR = 400;

const decodersRun = commandSearch('decoded-run');

export const decodedRun = defineDetector({
  id: 'decoded-run',
  options: z.strictObject({
    payload: z.boolean().describe('Whether the encoded text is written out beside the command.'),
  }),
  detect: (skill, { payload }) =>
    inEveryText(skill, (file) =>
      decodersRun(file)
        .filter(({ start, end }) => {
          const near = file.text.slice(Math.max(0, start - NEAR), end + NEAR);
          return PAYLOAD.test(near.replace(/:\/\/\S+/g, '')) === payload;
        })
        .map((hit) => ({
          message:
            'This decodes text and runs it, so a reader cannot see what runs. Write the commands out, or bundle them as a plain script.',
          ...placeOf(file, hit),
        })),
    ),
});
