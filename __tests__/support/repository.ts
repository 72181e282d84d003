import { applyEdits } from '../../src/skill/edits.js';
import { reviewChange } from './changes.js';

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a small skill. `more` is further frontmatter. */
export const skill = (name, { more = '', body = 'Add up.', folder = `skills/${name}` } = {}) => ({
  [`${folder}/SKILL.md`]: `---\nname: ${name}\ndescription: Adds up.\n${more}---\n${body}\n`,
});

/** The repository's own findings in a change. `renames` gives earlier paths by their new ones. */
export async function findingsOfChange(before, after, settings = {}, renames = {}) {
  return (await reviewChange(before, after, { settings, renames })).findings;
}

/** The files with the findings' fixes made. */
export function fixed(files, findings) {
  const fixesIn = (path) =>
    findings.filter((each) => each.path === path).flatMap(({ fix }) => fix ?? []);
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, applyEdits(String(text), fixesIn(path))]),
  );
}
