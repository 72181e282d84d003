import type { Rubric } from '../../rubric/rubric.js';
import type { Layout } from './layout.js';

const layouts = new Map<string, Layout>([]);

/** Undefined for a rubric that has no report of its own. */
export function layoutOf({ layout = '' }: Pick<Rubric, 'layout'>): Layout | undefined {
  return layouts.get(layout);
}
