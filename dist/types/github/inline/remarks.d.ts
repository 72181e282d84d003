import type { Report, SkillResult } from '../../report/report.js';
import type { Finding } from '../../rubric/scorecard.js';
import type { Own } from '../conversation.js';
import { type Marker } from '../markers.js';
/** A finding as the pull request's conversation knows it. */
export interface Remark {
    skill: SkillResult;
    finding: Finding;
    /** The same from push to push. */
    key: string;
    /** Made by a model, so its absence means nothing in a run that no model answered. */
    isOpinion: boolean;
    /** Our comment on it, from an earlier run. */
    comment?: Own;
}
export interface Matched {
    remarks: Remark[];
    /** Our comments whose findings are gone. */
    fixed: Own[];
}
/** Pairs the report's findings with the comments that earlier runs made on them. */
export declare function matchComments(report: Report, comments: readonly Own[]): Matched;
export declare function markerOf({ skill, finding, isOpinion }: Remark, suggests: boolean): Marker;
