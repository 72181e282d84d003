import { sum } from '../../util/collections.js';
import * as md from '../markdown/nodes.js';

/** Rendered Markdown, and its size with the line break that joins it to the next piece. */
interface Piece {
  text: string;
  bytes: number;
}

/** A part of a scorecard, which can be cut short after any of its entries. */
export interface Part {
  /** What its entries are, for the notice of what was left out. */
  name: string;
  entries: number;
  /** Its first entries. The count is at least 1. */
  render: (count: number) => md.Blocks;
}

interface FittedPart extends Piece {
  count: number;
}

/** The most that a part may take of the room that is left, until the later ones have had theirs. */
const FIRST_SHARE = 0.6;
const FIRST_TRY = 32;
/** The search for how many entries fit stops when it is this close. */
const PRECISION = 1.05;

/** A part with an entry for each of these items. */
export function partOf<Item>(
  name: string,
  items: readonly Item[],
  render: (shown: Item[]) => md.Blocks,
): Part {
  return { name, entries: items.length, render: (count) => render(items.slice(0, count)) };
}

/** The first items as they are, and any others in a fold. */
export function foldedAfter<Item>(
  most: number,
  items: readonly Item[],
  render: (some: Item[]) => md.Blocks,
  summaryOf: (folded: Item[]) => string,
): md.Blocks {
  const folded = items.slice(most);
  return [
    render(items.slice(0, most)),
    folded.length > 0 && md.details(summaryOf(folded), render(folded)),
  ];
}

export function pieceOf(...content: md.Blocks[]): Piece {
  const text = md.serialise(content);
  return { text, bytes: text ? Buffer.byteLength(text) + 1 : 0 };
}

export function assemble(pieces: readonly Piece[]): string {
  return pieces.flatMap(({ text }) => text || []).join('\n');
}

export function sizeOf(pieces: Iterable<Piece>): number {
  return sum(Array.from(pieces, ({ bytes }) => bytes));
}

/** The pieces of the first items, for as many as there is room. Later ones are never rendered. */
export function firstThatFit<Item>(
  items: readonly Item[],
  room: number,
  render: (item: Item) => Piece,
): Piece[] {
  const pieces: Piece[] = [];
  for (const item of items) {
    const piece = render(item);
    if ((room -= piece.bytes) < 0) break;
    pieces.push(piece);
  }
  return pieces;
}

/** As much of each part as there is room for. Earlier parts get more, and none starves the rest. */
export function fitParts(parts: readonly Part[], room: number): Map<Part, FittedPart> {
  const fitted = new Map<Part, FittedPart>();
  for (const share of [FIRST_SHARE, 1]) {
    for (const part of parts) {
      const sofar = fitted.get(part) ?? { text: '', bytes: 0, count: 0 };
      const grown = grow(part, sofar, sofar.bytes + room * share);
      room -= grown.bytes - sofar.bytes;
      fitted.set(part, grown);
    }
  }
  return fitted;
}

/** Doubles the count and then bisects, so that a huge part is never rendered whole. */
function grow(part: Part, start: FittedPart, room: number): FittedPart {
  let best = start;
  let tooMany = Infinity;
  while (best.count < part.entries && tooMany > Math.max(best.count + 1, best.count * PRECISION)) {
    const doubled = room === Infinity ? Infinity : Math.max(FIRST_TRY, best.count * 2);
    const count =
      tooMany === Infinity
        ? Math.min(doubled, part.entries)
        : Math.floor((best.count + tooMany) / 2);
    const piece = pieceOf(part.render(count));
    if (piece.bytes <= room) best = { ...piece, count };
    else tooMany = count;
  }
  return best;
}
