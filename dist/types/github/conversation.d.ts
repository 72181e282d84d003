import { type GitHub } from '../source/github-client.js';
import { type Kind, type Marker, type Markers } from './markers.js';
interface Posted {
    id: number;
    node_id?: string;
    body?: string | null;
    user?: {
        login: string;
    } | null;
    html_url?: string;
    /** Null once an inline comment is outdated. */
    line?: number | null;
    start_line?: number | null;
}
/** Something that this use of the action posted. Its body is without the marker. */
export interface Own extends Posted {
    body: string;
    marker: Marker;
}
export interface Conversation {
    github: GitHub;
    number: number;
    markers: Markers;
    /** Fetches our posts of one kind, oldest first. */
    list(kind: Kind): Promise<Own[]>;
}
export declare function conversationOf(github: GitHub, number: number, statusName: string): Conversation;
export {};
