import MarkdownIt from 'markdown-it';
import type Token from 'markdown-it/lib/token.mjs';
import { once } from '../../collections.js';
import { LIMITS } from '../limits.js';

/** An inline token, with where it starts in the text of its block. */
export type PlacedToken = Token & { offset?: number };

const tokenizer = once(() => {
  // markdown-it drops what lies past its nesting limit, so that is set beyond ours: a list level
  // counts twice there, and going past ours is then seen and refused.
  const options = { html: true, maxNesting: LIMITS.nesting * 2 + 8 };
  const markdown = new MarkdownIt(options);
  markdown.normalizeLink = markdown.normalizeLinkText = (url) => url;
  markdown.validateLink = () => true;
  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token: PlacedToken = super.push(type, tag, nesting);
      token.offset = this.pos;
      return token;
    }
  };
  return markdown;
});

export function tokenize(markdown: string): Token[] {
  return tokenizer().parse(markdown, {});
}
