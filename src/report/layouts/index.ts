import type { Rubric } from '../../rubric/rubric.js';
import { evaluatingSkillsLayout } from './evaluating-skills.js';
import type { Layout } from './layout.js';
import { skillReviewerLayout } from './skill-reviewer.js';

const layouts = new Map<string, Layout>([
  ['evaluating-skills', evaluatingSkillsLayout],
  ['skill-reviewer', skillReviewerLayout],
]);

/** Undefined for a rubric that has no report of its own. */
export function layoutOf({ layout = '' }: Pick<Rubric, 'layout'>): Layout | undefined {
  return layouts.get(layout);
}
