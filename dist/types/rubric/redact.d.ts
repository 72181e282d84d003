import type { Text } from '../detectors/safety/scan/keywords.js';
export interface Redactor {
    /** The text with every secret replaced. */
    mask(text: string): string;
    /** The start of the text, up to its first secret. */
    cut(text: string): string;
    reveals(text: string): boolean;
}
/** Replaces the secret part of every credential in a text. Its lines stay where they are. */
export declare function maskCredentials(text: string): string;
/** Knows the credentials of these files, so it finds them even out of their context. */
export declare function redactorFor(files: readonly Text[]): Redactor;
