import fc from 'fast-check';

const FRAGMENTS = [
  ...['@', 'octocat', '@octocat', '@acme/team', '#', '1', '#12', 'GH-3', 'acme/repo#4', 'a@b.co'],
  ...[
    'https://evil.test/x',
    'www.evil.test',
    '[x](https://evil.test)',
    '![x](y)',
    '[^1]',
    '[x]: y',
  ],
  ...[
    ':tada:',
    ':',
    '$',
    '$x^2$',
    '$$',
    '&#64;octocat',
    '&lt;',
    '*',
    '**',
    '_',
    '~~',
    '!',
    '[',
    ']',
  ],
  ...['<img src=x onerror=alert(1)>', '</details>', '</summary>', '</script>', '<', '>', '"', "'"],
  ...['<!-- skill-scorecard -->', '<!--', '-->', '|', '\\|', '\\', '\n| a | b |\n| - | - |\n'],
  ...[
    '`',
    '``',
    '```',
    '\n```\n',
    '\n```suggestion\n',
    '~~~',
    '# ',
    '- ',
    '1. ',
    '---',
    '> [!NOTE]',
  ],
  ...[
    '::',
    '::error::x',
    '\n::stop-commands::x',
    '\r  ::set-output',
    '##',
    '##[error]x',
    '#\u200B#[',
  ],
  ...['\u001B[2J', '\u001B]8;;x\u0007', '\u009B', '\u202E', '\u2066', '\u0000', '\u0085', '\u2028'],
  ...[
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    ' ',
    '    ',
    '\u00A0',
    '\uFEFF',
    '\uD800',
    '\u{E0041}',
    '技能',
    '😀',
  ],
];

/** Text made of what Markdown, GitHub, a terminal or a runner would act on. */
export const hostileText = fc
  .array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...FRAGMENTS) },
      fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
    ),
    {
      minLength: 1,
      maxLength: 8,
    },
  )
  .map((parts) => parts.join(''));

/** Whatever in some output a terminal or a runner would obey, or a reader could not see. */
export function commandsIn(output) {
  const acting = /^\s*::|##\[|[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\u200B\u2028\u2029\u{E0041}]/gmu;
  return output.match(acting) ?? [];
}
