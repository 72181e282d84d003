import { checkedFilesOf } from '../analysis/checked-files.js';
import { isSentTo } from '../analysis/references/documents.js';
import { unusedFixturesOf } from '../analysis/references/fixtures.js';
import { markdownFilesOf, type MarkdownFile } from '../skill/markdown/file.js';
import { hasText, type BundledFile, type Skill, type TextFile } from '../skill/skill.js';
import { below, isMarkdown } from '../util/paths.js';
import { quote } from '../util/text.js';
import { notAssessed, type Detection, type Observation } from './detector.js';

/** What `observe` finds in each of a skill's texts. A file that was not read is never a pass. */
export function inEveryText(
  skill: Skill,
  observe: (file: TextFile) => Observation[],
  { withFixtures = false } = {},
): Detection {
  const isRead = (file: BundledFile) => withFixtures || !unusedFixturesOf(skill).has(file);
  const files = [...skill.files.filter(isRead), ...skill.outsideFiles];
  const observations = observeEach([skill, ...files.filter(hasText)], observe);
  return observations.length > 0 ? observations : unlessUnread(files);
}

/**
 * What `observe` finds in the SKILL.md and each bundled Markdown file. A file that was not read or
 * not parsed is never a pass. A file whose text does not match `containing` is left unparsed.
 */
export function inEveryMarkdownFile(
  skill: Skill,
  observe: (file: MarkdownFile) => Observation[],
  containing = /^/,
): Detection {
  const files = markdownFilesOf(skill).filter(({ text }) => text.search(containing) >= 0);
  const observations = observeEach(files, observe);
  if (observations.length > 0) return observations;
  const { path = '', refusal } = files.find((file) => file.refusal) ?? {};
  return refusal
    ? notAssessed(`${quote(below(skill.folder, path))} was not parsed. ${refusal.message}`)
    : unlessUnread(skill.files.filter((file) => isMarkdown(file.path)));
}

/** Like `inEveryMarkdownFile`, without the test data and records that nobody would correct. */
export function inCheckedFiles(
  skill: Skill,
  observe: (file: MarkdownFile) => Observation[],
  containing?: RegExp,
): Detection {
  const checked = new Set(checkedFilesOf(skill));
  return inEveryMarkdownFile(skill, (file) => (checked.has(file) ? observe(file) : []), containing);
}

/** Like `inCheckedFiles`, without the pages that no agent is sent to, whose paths mislead nobody. */
export const inReachedPages: typeof inCheckedFiles = (skill, observe, containing) =>
  inCheckedFiles(skill, (file) => (isSentTo(skill, file.path) ? observe(file) : []), containing);

function observeEach<File extends TextFile>(
  files: readonly File[],
  observe: (file: File) => Observation[],
) {
  return files.flatMap((file) => observe(file).map((each) => ({ ...each, path: file.path })));
}

export function unlessUnread(files: readonly BundledFile[]): Detection {
  const { relativePath = '', unread } = files.find((file) => file.unread) ?? {};
  return unread ? notAssessed(`${quote(relativePath)} was not read: ${unread}.`) : [];
}
