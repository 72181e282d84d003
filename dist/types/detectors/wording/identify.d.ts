import { type Language } from './language.js';
/**
 * The language of a text, or undefined when it is none that has phrase lists. Text too terse to
 * tell is taken to be in the language of `context`, the text around it, or to be unknown if that is null.
 */
export declare function identifyLanguage(text: string, context?: string | null): Language | undefined;
