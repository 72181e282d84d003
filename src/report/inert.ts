const UNSEEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/gu;
// Emoji, and scripts such as Persian and Hindi, are spelt with joiners and selectors.
const SPELLING =
  /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Lo}\p{M}])[\uFE0E\uFE0F\p{Join_Control}]/uy;
const ASCII = /[\0-\x7E]+/g;
const BEYOND_ASCII = /[\x7F-\uFFFF]+/g;
const SHORT_ESCAPES: Record<string, string> = { '\t': '\t', '\n': '\\n', '\r': '\\r' };

/** One line, with control, bidirectional and invisible characters shown as escapes. */
export function visible(text: string): string {
  if (!/[^\x20-\x7E]/.test(text)) return text;
  return text.replace(UNSEEN, (character, index: number) => {
    SPELLING.lastIndex = index;
    return SPELLING.test(text) ? character : (SHORT_ESCAPES[character] ?? escapeOf(character));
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

/** JSON that is as safe, and parses to the same value. */
export function inertJson(value: unknown, indent = 2): string {
  const escaped = (found: string) =>
    found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const json = JSON.stringify(value, undefined, indent).replaceAll('##[', '#\\u0023[');
  // Replacing would copy the whole, and most has nothing to replace.
  if (json.replace(ASCII, '').search(UNSEEN) < 0) return json;
  return json.replace(BEYOND_ASCII, (run) => run.replace(UNSEEN, escaped));
}

function escapeOf(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return digits.length > 4 ? `\\u{${digits}}` : `\\u${digits.padStart(4, '0')}`;
}
