import { posix } from 'node:path';
import { UsageError } from '../../errors.js';
import type { BundledFile, Skill } from '../../skill/skill.js';

/** The text of a skill's file, by its path from the skill's folder. Nothing else can be named. */
export function attachmentOf(skill: Pick<Skill, 'files'>, path: string): string | undefined {
  const wanted = posix.normalize(path.replaceAll('\\', '/'));
  return skill.files.find(({ relativePath }) => relativePath === wanted)?.text;
}

export function textOf({ path, text, unread = 'it is not UTF-8 text' }: BundledFile): string {
  if (text === undefined) throw new UsageError(`${path}: cannot be read: ${unread}`);
  return text;
}
