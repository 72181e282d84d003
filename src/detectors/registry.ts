import * as context from './context/index.js';
import type { Detector, Measure } from './detector.js';
import * as discovery from './discovery/index.js';
import * as instructions from './instructions/index.js';
import * as loading from './loading/index.js';
import * as robustness from './robustness/index.js';
import * as safety from './safety/index.js';

const subjects = [loading, discovery, instructions, context, robustness, safety];
const everything = subjects.flatMap((subject) => Object.values<Detector | Measure>(subject));

export const detectors = new Map(
  everything.filter((each) => 'detect' in each).map((each) => [each.id, each]),
);

export const measures = new Map(
  everything.filter((each) => 'measure' in each).map((each) => [each.id, each]),
);
