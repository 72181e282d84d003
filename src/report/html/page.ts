import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { escapeHtml, inertJson, visible } from '../inert.js';
import { spansOf } from '../phrases.js';

/** HTML that we wrote. Only `html` makes it, so a plain string is never mistaken for it. */
export interface Markup {
  readonly markup: string;
}

export type Content = string | number | Markup | false | null | undefined | readonly Content[];

/** A template whose values are text, in an element or a quoted attribute, unless they are Markup. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { markup: parts.map((part, index) => part + markupOf(values[index])).join('') };
}

/** Text in which backticks mark code, such as a finding's message. */
export function withCode(text: string): Content {
  return spansOf(text).map(({ value, isCode }) => (isCode ? html`<code>${value}</code>` : value));
}

const IMPORTS = /^import \{[\w\s,]+\} from '[^']+';$/gm;

interface Page {
  title: string;
  body: Markup;
  /** Follows page.css. Give `new URL('./x.css', import.meta.url)`, which the bundler copies. */
  styles: URL;
  /**
   * Joined into one module, so each follows those that it imports from, and their names must differ.
   * The policy allows no other script, and no `style` attribute.
   */
  scripts: URL[];
  /** For the script, as JSON in the element `#data`. */
  data?: unknown;
}

/** One self-contained page, whose policy lets it load nothing and send nothing. */
export function renderPage({ title, body, styles, scripts, data }: Page): string {
  const css = read(new URL('./page.css', import.meta.url)) + read(styles);
  const code = scripts.map(read).join('\n').replace(IMPORTS, '');
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(css)}`,
    `script-src ${hashOf(code)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const json = data !== undefined && inertJson(data, 0).replaceAll('<', '\\u003c');
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${markupOf(title)}</title>`,
    `<style>${css}</style>`,
    '</head>',
    '<body>',
    body.markup,
    ...(json ? [`<script type="application/json" id="data">${json}</script>`] : []),
    `<script type="module">${code}</script>`,
    '</body>',
    '</html>\n',
  ].join('\n');
}

function markupOf(content: Content): string {
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  if (typeof content !== 'string') {
    return 'markup' in content ? content.markup : content.map(markupOf).join('');
  }
  // The page may be printed to a runner's log, where `::` and `##[` are commands.
  return escapeHtml(content.split(/\r?\n/).map(visible).join('\n'))
    .replaceAll('::', '&#58;:')
    .replaceAll('[', '&#91;');
}

// A browser hashes the text after turning CRLF into LF, and git may have checked out either.
function read(file: URL): string {
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

function hashOf(text: string): string {
  return `'sha256-${hash('sha256', text, 'base64')}'`;
}
