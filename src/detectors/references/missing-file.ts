import * as z from 'zod';
import { missingFilesIn, type MissingFile } from '../../analysis/references/missing-files.js';
import { STANDINGS } from '../../analysis/references/reference-context.js';
import { referencesOf } from '../../analysis/references/references.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../util/paths.js';
import { plural, quote } from '../../util/text.js';
import { defineDetector, UNKNOWN_FILES, type Observation } from '../detector.js';
import { inReachedPages } from '../each-file.js';
import { fixOfLine, pathFor } from './replace-path.js';

const REMEDY = {
  needed: 'Correct the path, add the file, or remove what depends on it.',
  linked: 'Correct the link, or remove it.',
  likely: 'Add the file, correct the path, or say where the file comes from.',
  mentioned: "Add the file, or say that it is optional or in the user's project.",
};

export const missingFile = defineDetector({
  id: 'missing-file',
  options: z.strictObject({
    standings: z.array(z.enum(STANDINGS)),
    /** Also follows the references of bundled Markdown files. */
    bundled: z.boolean().default(false),
  }),
  detect(skill, { standings, bundled }, context) {
    if (!skill.hasFolder) return referencesOf(skill).length > 0 ? UNKNOWN_FILES : [];
    const observe = (file: MarkdownFile) => {
      const missing = missingFilesIn(skill, file, context).filter(({ standing }) =>
        standings.includes(standing),
      );
      const replacements = missing.map(({ reference, meant, isSamePath, mayWorkInstalled }) => {
        const wanted = meant && !mayWorkInstalled ? pathFor(skill, reference, meant) : undefined;
        return { line: reference.line, written: reference.target, wanted, safe: isSamePath };
      });
      // A bundled page that lost its folder of images has one fault, however many it shows.
      // In the SKILL.md, each line that depends on the folder is reported.
      const groups = groupBy(missing, (each) => {
        if (each.meant) return each;
        const cause = causeOfAbsence(skill, each.reference.path);
        return file === skill ? `${each.reference.line} ${cause}` : cause;
      });
      return [...groups.values()].flatMap(([each, ...others]): Observation | [] => {
        if (!each) return [];
        const more = ` The same goes for ${plural(others.length, 'more path')} into that folder.`;
        const { target, line, path } = each.reference;
        return {
          message: messageOf(skill, each) + (others.length > 0 ? more : ''),
          line,
          evidence: target,
          identity: target,
          values: { target },
          fix:
            each.meant && !each.mayWorkInstalled ? fixOfLine(file, line, replacements) : undefined,
          cause: each.meant ? `moved to ${folderOf(each.meant)}` : causeOfAbsence(skill, path),
        };
      });
    };
    return bundled ? inReachedPages(skill, observe) : observe(skill);
  },
});

function messageOf(skill: Skill, { reference, standing, meant, isSamePath }: MissingFile): string {
  const written = quote(reference.target, 120);
  if (!meant) {
    const folder = quote(`${nameOf(folderOf(reference.path))}/`);
    const where = reference.form === 'listed' ? ` in ${folder}` : '';
    return `${written} does not exist${where}. ${REMEDY[standing]}`;
  }
  const wanted = quote(pathFor(skill, reference, meant), 160);
  if (isSamePath) return `${written} is not found on Linux, where case matters. Write ${wanted}.`;
  return isWithin(skill.folder, meant)
    ? `${written} does not exist. Did you mean ${wanted}?`
    : `${written} does not exist, but ${quote(meant, 160)} does. Did you mean ${wanted}?`;
}

/** A folder that is gone is one mistake, and so is one file that many places name. */
function causeOfAbsence(skill: Skill, path: string): string {
  return skill.exists(folderOf(path)) ? path : folderOf(path);
}
