import type { Hit } from './texts.js';
export interface Text {
    text: string;
}
type Keywords = () => readonly string[];
/**
 * A search for the stretches within `reach` of any keyword, merged so that no text is read twice.
 * Keywords match in any case, and have at least two characters.
 */
export declare function nearKeywords(keywords: Keywords, reach: number): (file: Text) => Hit[];
export {};
