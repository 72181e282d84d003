import { uniqueBy } from '../../util/collections.js';

/** Something that a skill lets or tells an agent do, and the place that shows it. */
export interface Capability {
  value: string;
  /** From the root. */
  path: string;
  line: number;
}

/** The first of each value. */
export function distinct<Found extends Capability>(found: readonly Found[]): Found[] {
  return uniqueBy(found, ({ value }) => value);
}
