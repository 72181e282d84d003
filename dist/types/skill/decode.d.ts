export interface DecodedText {
    /** With LF line endings and no byte order mark, however the file was saved. */
    text: string;
    hasByteOrderMark: boolean;
}
/** Reads a SKILL.md, or refuses it when agents could not read it either. */
export declare function decodeSkillFile(bytes: Uint8Array): DecodedText;
/** The text of a bundled file, or nothing if it is binary. */
export declare function decodeBundledFile(bytes: Uint8Array): string | undefined;
/** Text that encodes back to the same bytes, or nothing if they are not UTF-8 text. */
export declare function exactUtf8(bytes: Uint8Array): string | undefined;
