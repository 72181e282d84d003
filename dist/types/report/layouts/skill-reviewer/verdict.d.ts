import type { Disclosure } from '../../../detectors/layout/disclosure.js';
import type { Scorecard } from '../../../rubric/scorecard.js';
import type { SkillResult } from '../../report.js';
import type { Settings } from './settings.js';
export interface Verdict {
    recommendation: 'Approve' | 'Improve' | 'Refactor';
    followUp: string[];
}
export declare function verdictOf({ loadErrors }: SkillResult, card: Scorecard, disclosure: Disclosure | undefined, { approveFrom, refactorUnder, foundations, followUp }: Settings): Verdict;
