import matter from 'gray-matter';
import { readBlock } from './frontmatter/block.js';
import { locateBlock } from './frontmatter/opening.js';
import type { Frontmatter, Reading } from './frontmatter/types.js';

export type { Field, Frontmatter, FrontmatterProblem } from './frontmatter/types.js';

export function parseFrontmatter(text: string): Frontmatter {
  const { yaml, line, endLine, problems } = locateBlock(text);
  // gray-matter runs `---js` as code and accepts `---x` as a fence, so it is given only a block
  // that has been checked, between plain fences. Without options, it would also cache failures.
  const engines = { yaml: () => readBlock(yaml, line) };
  const reading: Partial<Reading> = matter(`---\n${yaml.trim()}\n---`, { engines }).data;
  return {
    fields: new Map(reading.fields?.map((field) => [field.key, field])),
    endLine,
    problems: [...problems, ...(reading.problems ?? [])],
  };
}

/** Whether a field that seems absent may only be lost in frontmatter that could not be read. */
export function isUnread({ fields, problems }: Frontmatter, key: string): boolean {
  return !fields.has(key) && problems.some(({ hidesFields }) => hidesFields);
}
