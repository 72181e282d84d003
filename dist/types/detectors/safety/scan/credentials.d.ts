import { type Text } from './keywords.js';
export interface Credential {
    /** What it is, such as "GitHub token". */
    name: string;
    certain: boolean;
    /** Where it starts, with its public prefix or the name that it is assigned to. */
    start: number;
    secret: string;
    secretStart: number;
}
/** The credentials in a text, in order. Placeholders and documented samples are left out. */
export declare const credentialsOf: (subject: Text) => Credential[];
