import type { Conversation, Own } from './conversation.js';
type ScorecardComment = Pick<Own, 'id' | 'body' | 'html_url'>;
/** Our scorecard. Two runs at once can each post one, so any after the first are deleted. */
export declare function findScorecard(conversation: Conversation): Promise<Own | undefined>;
/** Edits the scorecard in place, or posts it if there is none. */
export declare function writeScorecard(conversation: Conversation, earlier: ScorecardComment | undefined, markdown: string): Promise<ScorecardComment>;
export {};
