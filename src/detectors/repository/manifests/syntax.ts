import { lineNumberAt } from '../../../analysis/lines.js';
import { parseManifest } from '../../../analysis/manifests/parse.js';
import { commaFaultAt } from '../../../analysis/scripts/data-syntax.js';
import type { TextFile } from '../../../skill/skill.js';
import { pastingFaultIn } from '../../../util/pasting.js';
import { nameOf } from '../../../util/paths.js';
import { quote } from '../../../util/text.js';
import { defineRepositoryDetector, type RepositoryObservation } from '../../repository-detector.js';
import { placeIn, replacing } from '../text-edits.js';
import { liveManifests, readsManifests } from './reading.js';

/** By the parsers' names for their errors. */
const ADVICE: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing after the key.',
  CloseBraceExpected: 'A closing `}` is missing.',
  CloseBracketExpected: 'A closing `]` is missing.',
  ValueExpected: 'A value is missing.',
  EndOfFileExpected: 'There is more text after the last closing bracket.',
  InvalidCommentToken: 'JSON has no comments; remove this one.',
  InvalidEscapeCharacter: 'Write a backslash in a string twice.',
  InvalidCharacter: 'A string holds a tab or another control character; escape it.',
  UnexpectedEndOfString: 'A string is not closed on its line.',
  TooDeep: 'It is nested too deeply to read.',
  BLOCK_AS_IMPLICIT_KEY: 'Put a value that holds `: ` in quotes, and indent its keys alike.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_DQ_ESCAPE: 'Between double quotes, write a backslash twice.',
  MULTIPLE_DOCS: 'It holds a second document; remove the `---`.',
};
const JSON_ADVICE = 'Put keys and text in straight double quotes.';
const YAML_ADVICE = 'Check the quotes and the indentation here.';

export const manifestSyntax = defineRepositoryDetector({
  ...readsManifests,
  id: 'manifest-syntax',
  detect: (view) => liveManifests(view).flatMap(({ file }) => syntaxFaultOf(file) ?? []),
});

function syntaxFaultOf(file: TextFile): RepositoryObservation | undefined {
  const { error } = parseManifest(file);
  if (!error) return undefined;
  const { path, text } = file;
  const isJson = path.endsWith('.json');
  const fault = (offset: number, advice: string) => ({
    ...placeIn(file, Math.min(offset, text.length - 1)),
    message: `${quote(nameOf(path))} is not valid ${isJson ? 'JSON' : 'YAML'}. ${advice}`,
    identity: 'syntax',
  });
  if (text.startsWith('<<<<<<<', error.offset))
    return fault(error.offset, 'A merge conflict is left in it.');
  if (!text.trim()) return fault(0, 'It is empty.');
  const pasted = pastingFaultIn(text.split('\n')[lineNumberAt(file, error.offset) - 1]);
  if (pasted) return fault(error.offset, pasted);
  if (!isJson) return fault(error.offset, ADVICE[error.code] ?? YAML_ADVICE);

  const { comma, offset = 0 } = commaFaultAt(text, error) ?? {};
  if (comma === 'trailing') {
    const fix = replacing(file, { offset, length: 1 }, '', { safe: true });
    return { ...fault(offset, 'Remove the comma after the last item.'), fix };
  }
  if (comma === 'missing') {
    // A missing bracket looks the same, so the comma is a guess.
    const fix = replacing(file, { offset, length: 0 }, ',');
    return { ...fault(offset, 'A comma is missing at the end of this line.'), fix };
  }
  return fault(error.offset, ADVICE[error.code] ?? JSON_ADVICE);
}
