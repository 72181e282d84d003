import type { Detector, Measure } from './detector.js';
import * as all from './index.js';

const everything = Object.values<Detector | Measure>(all);

export const detectors = new Map(
  everything.filter((each) => 'detect' in each).map((each) => [each.id, each]),
);

export const measures = new Map(
  everything.filter((each) => 'measure' in each).map((each) => [each.id, each]),
);
