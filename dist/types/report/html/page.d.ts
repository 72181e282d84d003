/** HTML that we wrote. Only `html` makes it, so a plain string can never pass for it. */
export interface Markup {
    readonly markup: string;
}
export type Content = string | number | Markup | false | null | undefined | readonly Content[];
/** A template whose values are text, in an element or a quoted attribute, unless they are Markup. */
export declare function html(parts: TemplateStringsArray, ...values: Content[]): Markup;
export interface Page {
    title: string;
    body: Markup;
    /** Follows page.css. Give `new URL('./x.css', import.meta.url)`, which the bundler copies. */
    styles: URL;
    /** Runs as a module. The policy allows no other script, and no `style` attribute. */
    script?: URL;
    /** For the script, as JSON in the element `#data`. */
    data?: unknown;
}
/** One self-contained page, whose policy lets it load nothing and send nothing. */
export declare function renderPage({ title, body, styles, script, data }: Page): string;
