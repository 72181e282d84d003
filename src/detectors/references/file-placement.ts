import * as z from 'zod';
import { groupBy } from '../../util/collections.js';
import { listOf, quote } from '../../util/text.js';
import { defineDetector, notApplicable, UNKNOWN_FILES } from '../detector.js';
import { anyPattern } from '../options.js';

/** Bundled files that should not be there, or not under that name. */
export const filePlacement = defineDetector({
  id: 'file-placement',
  options: z
    .strictObject({
      /** Regular expressions for a path from the skill's folder. Files that share a match count once. */
      paths: anyPattern.optional(),
      /** Exact paths from the skill's folder, in any case. */
      names: z.array(z.string().toLowerCase()).optional(),
      except: anyPattern.optional(),
      /** What is wrong and what to do. `{file}` stands for the match. */
      message: z.string(),
      /** One finding for each file, rather than one that lists them. */
      each: z.boolean().default(true),
      /** Leaves alone a skill whose folder is the whole repository. */
      exceptAtRoot: z.boolean().default(false),
    })
    .refine(({ paths, names }) => paths ?? names, 'needs "paths" or "names"'),
  detect({ files, folder, hasFolder }, { paths, names, except, message, each, exceptAtRoot }) {
    if (!hasFolder) return UNKNOWN_FILES;
    if (exceptAtRoot && folder === '')
      return notApplicable("The skill's folder is the whole repository.");
    const matches = files.flatMap(({ relativePath }) => {
      if (except?.test(relativePath)) return [];
      if (names?.includes(relativePath.toLowerCase())) return relativePath;
      const match = paths?.exec(relativePath);
      return match ? relativePath.slice(0, match.index + match[0].length) : [];
    });
    return [...groupBy(new Set(matches), (path) => (each ? path : undefined))].map(
      ([identity, group]) => {
        const file = listOf(group.map((path) => quote(path)));
        return { message: message.replace('{file}', () => file), identity, values: { file } };
      },
    );
  },
});
