import { isInCode, isPastBrokenFence } from '../../analysis/checked-files.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { hasAnchor, nearestAnchor } from '../../analysis/references/anchors.js';
import { isInQuotation } from '../../analysis/references/optional-files.js';
import { isSample } from '../../analysis/references/path-kinds.js';
import { locate } from '../../analysis/references/references.js';
import type { Departures } from '../../analysis/siblings/departures.js';
import { markdownOf, type MarkdownFile } from '../../skill/markdown/file.js';
import { hasText, type Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { below, decoded, folderOf, isMarkdown } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inReachedPages } from '../each-file.js';
import { fixOfLine } from './replace-path.js';

const WITH_FRAGMENT = /^([^#:?]*)#([^{}<>$*/=]+)$/;
const MOST_IN_A_FILE = 100;

export const deadAnchor = defineDetector({
  id: 'dead-anchor',
  detect: (skill, _options, { departures }) =>
    inReachedPages(skill, (file) => deadAnchorsIn(skill, file, departures), /[^\s#]#|: #/),
});

const pagesOf = oncePer((skill: Skill) => {
  const others = [...skill.files, ...skill.outsideFiles].filter(hasText);
  return new Map(
    [skill, ...others]
      .filter(({ path }) => isMarkdown(path))
      .map((file) => [file.path, markdownOf(file)]),
  );
});

function deadAnchorsIn(skill: Skill, file: MarkdownFile, departures?: Departures): Observation[] {
  // A template, like a quoted example, links to sections that its user will write.
  if (isSample(below(skill.folder, file.path))) return [];
  const all = file.outline.links.flatMap((link) => {
    const [, target, fragment] = WITH_FRAGMENT.exec(link.value) ?? [];
    if (target === undefined || !fragment) return [];
    const path = target ? locate(skill, target, folderOf(file.path)).path : file.path;
    const [anchor, edited] = [decoded(fragment).toLowerCase(), departures?.anchors.get(path)];
    // Another skill's file is known only when the change under review takes this heading from it.
    const foreign = edited?.lost.has(anchor) ? edited.page : undefined;
    const page = target ? (pagesOf(skill).get(path) ?? foreign) : file;
    if (!page || page.refusal || isPastBrokenFence(page, Infinity) || hasAnchor(page, fragment))
      return [];
    const isShown =
      isInCode(file, link.line) || isInQuotation(link) || hasPhrase(fragment, 'stand-in-anchor');
    return isShown ? [] : { ...link, target, fragment, page, successor: edited?.lost.get(anchor) };
  });
  const dead = all.slice(0, MOST_IN_A_FILE).map(({ passage, offset, end, value, ...each }) => {
    const { successor, page, target, fragment } = each;
    const meant = successor ?? nearestAnchor(page, fragment, passage.text.slice(offset, end));
    return { ...each, meant, written: value, wanted: meant && `${target}#${meant}` };
  });
  // Unlisted links would take the place of the fixed ones, so every trial of a fix would fail.
  const isFixable = all.length <= MOST_IN_A_FILE;
  return dead.map(({ line, written, meant, target, fragment, page }) => {
    const remedy = meant
      ? `Did you mean ${quote(`#${meant}`, 120)}?`
      : 'Link to a heading that is there, or remove the link.';
    return {
      message: `${target ? quote(target) : 'This file'} has no heading for ${quote(`#${fragment}`, 120)}. ${remedy}`,
      line,
      evidence: written,
      fix: meant && isFixable ? fixOfLine(file, line, dead) : undefined,
      cause: page.path,
      // Renderers disagree on the hyphen that a heading's emoji leaves behind.
      isMarginal: meant?.replaceAll('\uFE0F', '').replace(/^-|-$/g, '') === decoded(fragment),
    };
  });
}
