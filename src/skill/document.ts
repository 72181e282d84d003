import { UNREADABLE, type Source, type SourceFile } from '../source/source.js';
import { oncePer } from '../util/collections.js';
import { folderOf } from '../util/paths.js';
import { formatNumber, onOneLine, quote } from '../util/text.js';
import { decodeSkillFile } from './decode.js';
import { parseFrontmatter, type Frontmatter } from './frontmatter.js';
import { LIMITS, Refusal } from './limits.js';
import { standInCause } from './stand-ins.js';

/** A SKILL.md read as far as its frontmatter: all that is needed of a neighbouring skill. */
export interface SkillDocument {
  /** From the root of the source. */
  path: string;
  folder: string;
  /** With LF line endings and no byte order mark. */
  text: string;
  hasByteOrderMark: boolean;
  frontmatter: Frontmatter;
  /** The text after the frontmatter. It starts on line `frontmatter.endLine + 1`. */
  body: string;
  name: string | undefined;
  /** Trimmed, with white space collapsed, so that reflowing it changes nothing. */
  description: string | undefined;
  /** Set when the file cannot be scored. The other fields are then empty. */
  refusal?: Refusal;
}

/** The document of a listed file. `bytes` is absent when it is empty or was not read. */
export function documentOf(
  source: Source,
  file: SourceFile,
  bytes: Uint8Array = new Uint8Array(),
): SkillDocument {
  const { path, size } = file;
  const cause = file.unreadable ?? standInCause(path, bytes, source);
  if (cause === UNREADABLE.outsideSkill) {
    const problem = `${quote(folderOf(path), 120)} is a symbolic link that leads out of the repository, so what agents would load through it cannot be reviewed. Commit the files in its place, or add it to \`exclude\`.`;
    return refusedDocument(path, new Refusal(problem));
  }
  if (cause) return refusedDocument(path, new Refusal(`The file was not read: ${cause}.`));
  if (size > LIMITS.textBytes) return refusedDocument(path, oversize('The file', size));
  return readDocument(path, bytes);
}

export function readDocument(path: string, bytes: Uint8Array): SkillDocument {
  try {
    if (bytes.length > LIMITS.textBytes) throw oversize('The file', bytes.length);
    const { text, hasByteOrderMark } = decodeSkillFile(bytes);
    const frontmatter = parseFrontmatter(text);
    const description = textOf(frontmatter, 'description');
    return {
      path,
      folder: folderOf(path),
      text,
      hasByteOrderMark,
      frontmatter,
      body: afterLine(text, frontmatter.endLine),
      name: textOf(frontmatter, 'name'),
      description: description && onOneLine(description),
    };
  } catch (error) {
    if (error instanceof Refusal) return refusedDocument(path, error);
    throw error;
  }
}

/** The document of a file that has been read as text. */
export const documentIn = oncePer(({ path, text }: { path: string; text: string }) =>
  readDocument(path, Buffer.from(text)),
);

function refusedDocument(path: string, refusal: Refusal): SkillDocument {
  return {
    path,
    folder: folderOf(path),
    text: '',
    hasByteOrderMark: false,
    frontmatter: { fields: new Map(), endLine: 0, problems: [] },
    body: '',
    name: undefined,
    description: undefined,
    refusal,
  };
}

export function oversize(subject: string, size: number): Refusal {
  return new Refusal(
    `${subject} is ${formatNumber(size)} bytes, over the limit of 1 MiB for a Markdown file. Split it up.`,
  );
}

function afterLine(text: string, line: number): string {
  let offset = 0;
  for (let passed = 0; passed < line; passed++)
    offset = text.indexOf('\n', offset) + 1 || text.length;
  return text.slice(offset);
}

/** A number or boolean counts as the text it was written as; another rule reports its type. */
function textOf({ fields }: Frontmatter, key: string): string | undefined {
  const { value, source } = fields.get(key) ?? {};
  if (typeof value === 'number' || typeof value === 'boolean') return source;
  return typeof value === 'string' ? value.trim() || undefined : undefined;
}
