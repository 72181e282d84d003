import { lineFix, type Fix } from '../../skill/edits.js';
import { markdownOf, type MarkdownFile } from '../../skill/markdown/file.js';
import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';

/** A word that may be the name of a skill. Whether such a skill exists is not looked at. */
export interface SkillMention {
  name: string;
  /** What stands before the colon in `plugin:name`. */
  plugin: string | undefined;
  line: number;
  /** Where `name` starts in its line, from 0. */
  column: number;
  /**
   * What shows it to be a skill, surest first:
   * - `called`: it is given to the Skill tool.
   * - `named`: it is set in code or bold, beside the word "skill".
   * - `listed`: it is in a column, or opens an item under a heading, that is about skills.
   * - `command`: it is written as `/name`, `$name` or `plugin:name`, as other things are too.
   * - `possible`: it is only set in code or bold, or only stands before the word "skill".
   */
  form: 'called' | 'named' | 'listed' | 'command' | 'possible';
}

const NAME = String.raw`(?:(?<plugin>[a-z][a-z\d-]{0,63}):)?(?<name>[a-z\d][a-z\d-]{0,62}[a-z\d])`;
const ENDS_THERE = String.raw`(?![\w/-]|[.:][\w*<{])`;
/** A plain word is no candidate: it needs a mark before it, a sigil, a plugin or a hyphen. */
const STANDS_OUT = String.raw`(?:(?<=[\x60*"'(])|(?=[/$]|[a-z\d]{1,64}[:-]))`;
const CANDIDATE = new RegExp(
  String.raw`(?<![\w./:@$-])${STANDS_OUT}(?<sigil>[/$])?${NAME}${ENDS_THERE}`,
  'g',
);
const MARK = '[`*"\'“”[\\]]';
const TOOL_BEFORE = new RegExp(
  String.raw`(?:\bSkill\((?:\{? ?(?:skill|name|command) ?[:=] ?)?|\b[Ss]kill${MARK}{0,2} tool(?: with| to (?:invoke|load|run|call)(?: the)?|:) (?:skill: ?)?)${MARK}{0,3}$`,
);
const TOOL_AFTER = new RegExp(
  String.raw`^${MARK}{0,3}(?: skill)? \(?(?:with|via|using|through) the ${MARK}{0,2}Skill${MARK}{0,2} tool`,
);
const WORD_BEFORE = /(?:\b(?:sub-)?skill|技能)[:：]?\*{0,2} ?[`*]{1,3}$/i;
const WORD_AFTER = new RegExp(String.raw`^${MARK}{0,3}(?: (?:sub-)?skill(?![\w/-])| ?技能)`, 'i');
const ITEM_START = /^\s{0,8}(?:[-*+]|\d{1,3}[.)]) [`*]{0,3}$/;
const SKILLS_HEADING =
  /^\W{0,4}(?:related|sibling|companion|other|complementary) skills\W{0,2}$|^相关技能$/i;
const SKILLS_COLUMN = /^\W{0,4}(?:\w{1,12} )?skills?(?: to \w{1,12})?\W{0,4}$|^\s?技能\s?$/i;
const EMPHASIS = ['`', '**'];
const NEAR = 60;

/** The words of a Markdown file that may name skills, in order. Frontmatter and code are read too. */
export const skillMentionsIn = oncePer((text: TextFile): SkillMention[] => {
  const file = markdownOf(text);
  const lists = skillListsOf(file);
  return file.lines.flatMap((line, index) => mentionsOn(line, index + 1, lists.get(index + 1)));
});

/** How a line lists skills: as an item under a heading, or in these columns of a table. */
type Listing = 'item' | ReadonlySet<number>;

function mentionsOn(text: string, line: number, listing: Listing | undefined): SkillMention[] {
  const mentions: SkillMention[] = [];
  let [cell, counted] = [text.trimStart().startsWith('|') ? -1 : 0, 0];
  for (const match of text.matchAll(CANDIDATE)) {
    const { sigil, plugin, name = '' } = match.groups ?? {};
    const end = match.index + match[0].length;
    const isMarked =
      EMPHASIS.some((mark) => text.endsWith(mark, match.index)) &&
      EMPHASIS.some((mark) => text.startsWith(mark, end));
    const isQuoted = /["'(]/.test(text.charAt(match.index - 1));
    if (!isMarked && !isQuoted && !sigil && !plugin && !name.includes('-')) continue;
    for (; counted < match.index; counted++) if (text[counted] === '|') cell++;
    const before = text.slice(Math.max(0, match.index - NEAR), match.index);
    const after = text.slice(end, end + NEAR);
    const isListed = listing === 'item' ? ITEM_START.test(before) : listing?.has(cell);
    const isBesideWord = WORD_BEFORE.test(before) || WORD_AFTER.test(after);
    let form: SkillMention['form'] | undefined;
    if (TOOL_BEFORE.test(before) || TOOL_AFTER.test(after)) form = 'called';
    else if (isBesideWord && isMarked) form = 'named';
    else if (isListed && isMarked) form = 'listed';
    else if (plugin || (sigil && !before.endsWith('<'))) form = 'command';
    else if (isMarked || (isBesideWord && name.includes('-'))) form = 'possible';
    if (form) mentions.push({ name, plugin, line, column: end - name.length, form });
  }
  return mentions;
}

function skillListsOf({ outline }: MarkdownFile): Map<number, Listing> {
  const lists = new Map<number, Listing>();
  let columns = new Set<number>();
  for (const { kind, text, line, item, section } of outline.passages) {
    if (kind === 'table-header') {
      const cells = text.split(' | ');
      columns = new Set(cells.flatMap((cell, index) => (SKILLS_COLUMN.test(cell) ? index : [])));
    } else if (kind === 'table-row') lists.set(line, columns);
    else if (item && SKILLS_HEADING.test(section.title)) lists.set(line, 'item');
  }
  return lists;
}

/** The fix that gives each of the mentions on one line its new name. */
export function renamingFix(
  { lines }: MarkdownFile,
  line: number,
  mentions: readonly SkillMention[],
  newNameOf: (name: string) => string,
): Fix {
  let text = lines[line - 1] ?? '';
  for (const { name, column } of mentions.toSorted((left, right) => right.column - left.column))
    text = text.slice(0, column) + newNameOf(name) + text.slice(column + name.length);
  return lineFix(line, text);
}
