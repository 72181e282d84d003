import * as context from './context/index.js';
import * as conventions from './conventions/index.js';
import type { Detector, Measure } from './detector.js';
import * as discovery from './discovery/index.js';
import * as expertise from './expertise/index.js';
import * as instructions from './instructions/index.js';
import * as layout from './layout/index.js';
import * as loading from './loading/index.js';
import * as policy from './policy/index.js';
import * as robustness from './robustness/index.js';
import * as safety from './safety/index.js';
import * as style from './style/index.js';

const subjects = [
  loading,
  discovery,
  instructions,
  context,
  robustness,
  safety,
  conventions,
  expertise,
  layout,
  policy,
  style,
];
const everything = subjects.flatMap((subject) => Object.values<Detector | Measure>(subject));

export const detectors = new Map(
  everything.filter((each) => 'detect' in each).map((each) => [each.id, each]),
);

export const measures = new Map(
  everything.filter((each) => 'measure' in each).map((each) => [each.id, each]),
);
