export type Style = 'plain' | 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan';
/** Makes lines for a terminal. All text goes through it, so that none can be a command. */
export interface Pen {
    /** Keep what it returns apart with spaces: two parts that touch could make a command. */
    paint(style: Style, text: string): string;
    /** Indented text, wrapped to the terminal. Without a terminal it stays one line, for grep. */
    prose(indent: number, text: string, style?: Style): string[];
}
export declare function penFor(colour: boolean, columns: number | undefined): Pen;
