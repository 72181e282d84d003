import { hash } from 'node:crypto';

/** Hidden fields at the end of a body. Anyone can paste them, so the author is checked too. */
export type Marker = Record<string, string | undefined>;

export type PostKind = 'scorecard' | 'review' | 'finding';

export interface Markers {
  add(kind: PostKind, body: string, marker?: Marker): string;
  /** Undefined unless the body ends with a marker of this kind, from this use of the action. */
  read(
    kind: PostKind,
    body: string | null | undefined,
  ): { body: string; marker: Marker } | undefined;
}

const OPENING = '<!-- skill-scorecard:v1 ';
const CLOSING = ' -->';

/** Two uses of the action on one pull request keep apart by their status names. */
export function markersOf(statusName: string): Markers {
  const use = digest(statusName);
  return {
    add(kind, body, marker = {}) {
      const fields = Object.entries<string | undefined>({ use, ...marker }).flatMap(
        ([key, value]) => (value ? [`${key}=${value}`] : []),
      );
      return `${body.trimEnd()}\n\n${OPENING}${[kind, ...fields].join(' ')}${CLOSING}`;
    },
    read(kind, body) {
      const text = body?.trimEnd() ?? '';
      const start = text.lastIndexOf('\n') + 1;
      const opening = `${OPENING}${kind} `;
      if (!text.startsWith(opening, start) || !text.endsWith(CLOSING)) return undefined;
      const fields = text.slice(start + opening.length, -CLOSING.length).split(' ');
      const marker = Object.fromEntries(fields.map((field) => field.split('='))) as Marker;
      return marker.use === use ? { body: text.slice(0, start).trimEnd(), marker } : undefined;
    },
  };
}

/** Stands for users' text in a marker, where the text itself could close the comment. */
export function digest(text: string): string {
  return hash('sha256', text).slice(0, 10);
}
