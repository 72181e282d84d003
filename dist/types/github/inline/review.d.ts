import type { Assessment } from '../assess.js';
import type { Conversation } from '../conversation.js';
import { type Plan } from './plan.js';
import { type Remark } from './remarks.js';
export declare function prepareReview(conversation: Conversation, { range, source }: Assessment, remarks: readonly Remark[], hasReviewed: boolean): Promise<Plan>;
/** Posts one review. It is all or nothing: GitHub refuses the whole for one bad anchor. */
export declare function postReview(conversation: Conversation, commit: string, plan: Plan): Promise<void>;
/** The body of the comment on a finding, with its marker. */
export declare function bodyOf({ markers }: Conversation, remark: Remark, suggest: boolean): string;
