import type { ModelMark } from '../../report/report.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Mark } from './questions.js';
import { type Discard } from './verdicts.js';
export declare function checkedMarks({ skill, rubric, assessments }: Scored, marks: Record<string, Mark>, discard: Discard): ModelMark[];
