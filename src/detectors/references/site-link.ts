import { isInCode } from '../../analysis/checked-files.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { isSample, isSystemFolder } from '../../analysis/references/path-kinds.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { below } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, UNKNOWN_FILES, type Observation } from '../detector.js';
import { inReachedPages } from '../each-file.js';

/** Two parts or more, since `/pricing` is more often a sample of the user's own site. */
const FROM_SITE_ROOT = /^\/([\w.-]+)\/[\w./-]+(?:[#?].*)?$/;
/** A pasted page has dozens, and a few show the fault. */
const MOST_IN_A_FILE = 3;

export const siteLink = defineDetector({
  id: 'site-link',
  detect(skill) {
    if (skill.hasFolder)
      return inReachedPages(skill, (file) => siteLinksIn(skill, file), /\]\(\/|\]: \//);
    return skill.outline.links.some(({ value }) => FROM_SITE_ROOT.test(value)) ? UNKNOWN_FILES : [];
  },
});

function siteLinksIn(skill: Skill, file: MarkdownFile): Observation[] {
  if (isSample(below(skill.folder, file.path))) return [];
  const links = file.outline.links.slice(0, 1000).filter(({ value, line, passage, offset }) => {
    const top = FROM_SITE_ROOT.exec(value)?.[1];
    if (!top || isSystemFolder(top) || skill.exists(top) !== false) return false;
    const before = passage.text.slice(Math.max(0, offset - 200), offset);
    const isShown = hasPhrase(before, 'illustration') || /["“]/.test(before);
    return !isShown && !isInCode(file, line) && !hasPhrase(value, 'stand-in-path');
  });
  const all =
    links.length > MOST_IN_A_FILE ? `, in all ${links.length} such links of this file` : '';
  return links.slice(0, MOST_IN_A_FILE).map(({ value, line }) => ({
    message: `${quote(value, 120)} starts at the root of a site that it does not name. Write the whole address${all}.`,
    line,
    evidence: value,
    cause: skill.path,
  }));
}
