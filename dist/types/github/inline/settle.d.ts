import type { Conversation } from '../conversation.js';
import type { Matched } from './remarks.js';
/** Marks the comments whose findings are fixed, and restores those whose findings are back. */
export declare function settleComments(conversation: Conversation, matched: Matched): Promise<void>;
