const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/gu;
// Emoji, and scripts such as Persian and Hindi, are spelt with joiners and selectors.
const JOINER_IN_WORD =
  /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Lo}\p{M}])[\uFE0E\uFE0F\p{Join_Control}]/uy;
const SHORT_ESCAPES: Record<string, string> = { '\t': '\t', '\n': '\\n', '\r': '\\r' };

/** One line, with control, bidirectional and invisible characters shown as escapes. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character, index: number) => {
    JOINER_IN_WORD.lastIndex = index;
    return JOINER_IN_WORD.test(text)
      ? character
      : (SHORT_ESCAPES[character] ?? escapeOf(character));
  });
}

/**
 * One line that is safe in a terminal and in a runner's log. A runner obeys `::` at the start of a
 * line and `##[` anywhere, so pass whole lines: two harmless parts can make a command.
 */
export function inert(text: string): string {
  return visible(text)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/, '$1\\::');
}

/** JSON that is safe in a terminal and in a runner's log, and parses to the same value. */
export function inertJson(value: unknown, indent = 2): string {
  const escaped = (found: string) =>
    found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const json = JSON.stringify(value, undefined, indent).replaceAll('##[', '#\\u0023[');
  // Inside a string, JSON has escaped any line feed already. The others are its layout.
  return json.replace(INVISIBLE, (found) => (found === '\n' ? found : escaped(found)));
}

function escapeOf(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return digits.length > 4 ? `\\u{${digits}}` : `\\u${digits.padStart(4, '0')}`;
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
