import { posix } from 'node:path';
import { oncePer } from '../../collections.js';
import type { Skill } from '../../skill/skill.js';

export interface Reference {
  target: string;
  line: number;
  /** The path from the root, when something is there. */
  resolved: string | undefined;
}

export const referencesOf = oncePer((skill: Skill): Reference[] =>
  skill.outline.links.map(({ value, line }) => {
    const path = posix.join(skill.folder, value.split('#')[0] ?? '');
    return { target: value, line, resolved: skill.exists(path) ? path : undefined };
  }),
);
