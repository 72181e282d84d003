// Part of the JSON report: kinds and fields may be added, never renamed or removed.

/** The kinds of effect under each question that they answer, in the order in which they are listed. */
export const EFFECT_KINDS = {
  use: ['name', 'description', 'invocation', 'competitor'],
  capability: [
    'tool',
    'hook',
    'load-command',
    'script',
    'binary',
    'host',
    'package',
    'secret',
    'destructive-command',
  ],
  drop: ['prohibition', 'confirmation', 'section'],
  cost: ['tokens-always', 'tokens-on-trigger'],
} as const;

export type EffectGroup = keyof typeof EFFECT_KINDS;
export type EffectKind = (typeof EFFECT_KINDS)[EffectGroup][number];

/** One thing that a change does to the agent. It is a fact for the reviewer, and costs no points. */
export interface Effect {
  kind: EffectKind;
  change: 'added' | 'removed' | 'modified';
  /** What it is now or, when it is removed, what it was. A count of tokens is written in digits. */
  value: string;
  /** When the effect is `removed`, the path and the line are the base's. */
  path: string;
  line: number;
  /** What a `modified` value was. A script or a binary has none. */
  before?: string;
  /** Whether a package is named with one exact version. */
  pinned?: boolean;
}
