import type * as Yaml from 'yaml';
export interface Layout {
    /** Given up for quotes where the text cannot be written in it. */
    style: Yaml.Scalar.Type;
    /** The column to wrap at. One line when absent. */
    width?: number;
}
/** A field as YAML that parsers of both 1.1 and 1.2 read back as the same text. */
export declare function writeField(key: string, text: string, { style, width }: Layout): string;
