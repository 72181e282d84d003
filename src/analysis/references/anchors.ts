import GithubSlugger, { slug } from 'github-slugger';
import { outlineThroughTags, type MarkdownFile } from '../../skill/markdown/file.js';
import { oncePer } from '../../util/collections.js';
import { digitsOf, nearest } from '../../util/text.js';
import { decoded } from '../../util/paths.js';

const WRITTEN_ANCHOR = /\b(?:id|name)=["']?([^\s"'>]{1,200})|\{ ?#([\w:.-]{1,200}) ?\}/g;
/** Places that every page has: its top, a line, a piece of text, a footnote. */
const BUILT_IN = /^(?:top$|readme$|l\d+|:~:|fn(?:ref)?[-:]|$)/;
const SHORTEST_GUESSED = 6;
const SHORTEST_RENUMBERED = 10;
const MOST_COMPARED = 300;

/** The anchors that GitHub gives a file's headings. */
export const headingAnchorsOf = oncePer((file: MarkdownFile): string[] => {
  const slugger = new GithubSlugger();
  const headings = outlineThroughTags(file).passages.filter(({ kind }) => kind === 'heading');
  return headings.map(({ text }) => slugger.slug(text));
});

const anchorsOf = oncePer((file: MarkdownFile): Set<string> => {
  const written = Array.from(file.text.matchAll(WRITTEN_ANCHOR), ([, id, custom]) => id ?? custom);
  const inHtml = Array.from(
    file.text.matchAll(/<h[1-6]\b[^<>]{0,200}>([^<]{1,200})</g),
    ([, title = '']) => slug(title.trim()),
  );
  return new Set(
    [...headingAnchorsOf(file), ...inHtml, ...written].map((each = '') => comparable(each)),
  );
});

/** Whether a link's fragment, without its `#`, leads somewhere in the file. */
export function hasAnchor(file: MarkdownFile, fragment: string): boolean {
  const wanted = comparable(fragment);
  return BUILT_IN.test(wanted) || anchorsOf(file).has(wanted);
}

/** The one heading that a dead fragment, or the text of its link, evidently means. */
export function nearestAnchor(
  file: MarkdownFile,
  fragment: string,
  label = '',
): string | undefined {
  const anchors = headingAnchorsOf(file).slice(0, MOST_COMPARED);
  const only = (isMeant: (anchor: string) => boolean) => {
    const [first, second] = anchors.filter(isMeant);
    return second === undefined ? first : undefined;
  };
  const written = comparable(fragment);
  const [words, labelWords] = [wordsOf(written), wordsOf(slug(label))];
  // `8.1 General` is not `4.2 General`, though a longer title survives being renumbered.
  const number = /^\d+/.exec(written)?.[0];
  if (number && words.length < SHORTEST_RENUMBERED)
    return only((each) => each.startsWith(number) && wordsByAnchor(file).get(each) === words);
  const same =
    only((each) => wordsByAnchor(file).get(each) === words) ??
    only((each) => wordsByAnchor(file).get(each) === labelWords);
  if (same !== undefined || words.length < SHORTEST_GUESSED) return same;
  return (
    only((each) => `-${each}-`.includes(`-${written}-`)) ??
    nearest(
      written,
      anchors.filter((each) => digitsOf(each) === digitsOf(written)),
    )
  );
}

const wordsByAnchor = oncePer(
  (file: MarkdownFile) => new Map(headingAnchorsOf(file).map((each) => [each, wordsOf(each)])),
);

/** Without punctuation or a section's number, which are what authors get wrong. */
function wordsOf(anchor: string): string {
  return anchor.replace(/^[\d-]+(?=\D)/, '').replace(/[^\p{L}\p{N}]/gu, '') || anchor;
}

/** Renderers differ on the invisible half of an emoji. */
function comparable(fragment: string): string {
  return decoded(fragment)
    .toLowerCase()
    .replace(/^user-content-|\uFE0F|\u200D/g, '');
}
