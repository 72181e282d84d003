import MarkdownIt from 'markdown-it';
import type Token from 'markdown-it/lib/token.mjs';
import { once } from '../../collections.js';
import { LIMITS } from '../limits.js';

/** An inline token, with an offset, in the text of its block, on the line where it starts. */
export type PlacedToken = Token & { offset?: number };

const MARKUP = /[\n\\`*_~[<&]/;

const tokenizer = once(() => {
  // markdown-it drops what lies past its nesting limit, so that is set beyond ours: a list level
  // counts twice there, and going past ours is then seen and refused.
  const options = { html: true, maxNesting: LIMITS.nesting * 2 + 8 };
  const markdown = new MarkdownIt(options);
  markdown.normalizeLink = markdown.normalizeLinkText = (url) => url;
  markdown.validateLink = () => true;
  // A megabyte of lists closes a million blocks, and one token for each kind says as much.
  const closers = new Map<string, Token>();
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token = super.push(type, tag, nesting);
      if (nesting !== -1) return token;
      const shared = closers.get(type) ?? token;
      closers.set(type, shared);
      return (this.tokens[this.tokens.length - 1] = shared);
    }
  };
  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token: PlacedToken = super.push(type, tag, nesting);
      token.offset = this.pos;
      return token;
    }

    override pushPending(): Token {
      const token: PlacedToken = super.pushPending();
      token.offset = this.pos;
      return token;
    }
  };
  // On GitHub `[^1]: notes.md` is a footnote, so `[^1]` is no link to that file.
  markdown.core.ruler.before('inline', 'footnotes', ({ env }: { env: { references?: object } }) => {
    if (!env.references) return;
    const references = Object.entries(env.references);
    env.references = Object.fromEntries(references.filter(([label]) => !label.startsWith('^')));
  });
  // Half of all blocks are one line without markup, which needs no inline pass.
  markdown.core.ruler.at('inline', ({ tokens, env }) => {
    for (const { type, content, children } of tokens) {
      if (type === 'inline' && children && MARKUP.test(content))
        markdown.inline.parse(content, markdown, env, children);
    }
  });
  markdown.disable(['linkify', 'replacements', 'smartquotes']);
  return markdown;
});

/** Resolves backslash escapes and entities. */
export function unescape(text: string): string {
  return tokenizer().utils.unescapeAll(text);
}

/** An inline token is left without children when its text has no markup. */
export function tokenize(markdown: string): Token[] {
  return tokenizer().parse(markdown, {});
}
