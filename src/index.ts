// The library: the same pipeline that the action and the command line run.

export { loadConfiguration } from './config/configuration.js';
export type { Configuration, ConfigurationRequest } from './config/configuration.js';
export type { Settings } from './config/settings.js';
export { UsageError } from './util/errors.js';
export { formatReport } from './report/formats.js';
export type { Format } from './report/formats.js';
export type { View } from './report/terminal/report.js';
export type { Effect } from './review/effects/effect.js';
export type { Report, SkillResult } from './review/report.js';
export { review, reviewText } from './review/review.js';
export type { ReviewRequest } from './review/request.js';
export type { DimensionScore, Finding, Scorecard } from './rubric/scorecard.js';
export type { Fix } from './skill/edits.js';
export { folderSource } from './source/folder.js';
export type { Change, Source, SourceFile } from './source/source.js';
export { memorySource } from './source/tree.js';
