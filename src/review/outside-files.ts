import { followedIn, placesOf, type Followed } from '../analysis/references/followed.js';
import { readFiles } from '../skill/bundled.js';
import { decodeBundledFile } from '../skill/decode.js';
import { inBatches, type Repository } from '../skill/repository.js';
import type { SourceFile } from '../source/source.js';
import { isMarkdown } from '../util/paths.js';
import { uniqueBy } from '../util/collections.js';

/** How many Markdown files in a row are followed beyond the SKILL.md. */
const MOST_STEPS = 3;
const MOST_FILES = 200;

/**
 * For each skill, the Markdown files and scripts beyond its folder that it sends the agent to. What
 * the SKILL.md says to read counts; from there on, only what is to be followed or run does.
 */
export async function outsideFilesOf(
  { source, discovery, catalogue }: Repository,
  paths: readonly string[],
): Promise<Map<string, SourceFile[]>> {
  const listed = new Map(source.files.map((file) => [file.path, file]));
  const find = (path: string) => listed.get(path) ?? source.find?.(path);
  const wanted = new Set(paths);
  const skills = catalogue.skills.filter(({ path }) => wanted.has(path));
  const reached = new Map(skills.map(({ path }) => [path, new Map<string, SourceFile>()]));
  let pending: { skill: string; file: SourceFile }[] = [];

  const visit = (skill: string, from: string, followed: readonly Followed[]) => {
    const files = reached.get(skill);
    for (const { target } of followed) {
      const places = new Set([...placesOf(target, from), ...placesOf(target, skill)]);
      const place = [...places].find(find);
      const file = place === undefined ? undefined : find(place);
      // Another skill has a review of its own.
      if (!files || !file || files.has(file.path) || discovery.skills.has(file.path)) continue;
      files.set(file.path, file);
      if (isMarkdown(file.path) && files.size < MOST_FILES) pending.push({ skill, file });
    }
  };
  for (const { path, text } of skills) visit(path, path, followedIn(text));

  const orders = new Map<string, Followed[]>();
  for (let step = 0; step < MOST_STEPS && pending.length > 0; step++) {
    const documents = pending;
    pending = [];
    const unread = documents.map(({ file }) => file).filter(({ path }) => !orders.has(path));
    const distinct = uniqueBy(unread, ({ path }) => path);
    for (const batch of inBatches(distinct, (file) => [file])) {
      for (const [path, bytes] of await readFiles(source, batch, () => true)) {
        const followed = followedIn(decodeBundledFile(bytes, true) ?? '');
        orders.set(
          path,
          followed.filter(({ action }) => action !== 'read'),
        );
      }
    }
    for (const { skill, file } of documents) visit(skill, file.path, orders.get(file.path) ?? []);
  }
  return new Map(
    [...reached].map(([skill, files]) => [
      skill,
      [...files.values()].filter(({ path }) => discovery.ownerOf(path) !== skill),
    ]),
  );
}
