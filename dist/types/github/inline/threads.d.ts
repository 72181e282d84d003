import type { Conversation, Own } from '../conversation.js';
/**
 * The mutations that resolve the threads of fixed findings, and reopen those that we resolved for
 * findings that are back.
 */
export declare function threadMutations(conversation: Conversation, fixed: readonly Own[], returned: readonly Own[]): Promise<string[]>;
